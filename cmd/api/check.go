package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/service/reconcile"
)

type checkCommand struct{}

func (checkCommand) Run(ctx context.Context, e *environment) error {
	checked, err := e.compare(ctx, (*reconcile.Checker).Check)
	if err != nil {
		return exitError{err, exitUsage}
	}
	if checked.Differences > 0 {
		fmt.Fprintf(e.out, "%s: %s.\n", summarise(checked), plural(checked.Differences, "difference", "differences"))
		return errors.New(`the database differs from its replays; "api rebuild" mends what is derived from the runs`)
	}
	fmt.Fprintf(e.out, "%s: no differences.\n", summarise(checked))
	return nil
}

type rebuildCommand struct{}

func (rebuildCommand) Run(ctx context.Context, e *environment) error {
	checked, err := e.compare(ctx, (*reconcile.Checker).Rebuild)
	if err == nil {
		fmt.Fprintf(e.out, "%s: mended %s.\n", summarise(checked), plural(checked.Differences, "difference", "differences"))
	}
	return err
}

// compare prints each difference that a check or a rebuild finds.
func (e *environment) compare(
	ctx context.Context, run func(*reconcile.Checker, context.Context) (reconcile.Checked, error),
) (checked reconcile.Checked, err error) {
	err = e.maintain(ctx, func(s *service.Service) (err error) {
		checked, err = run(s.Checker(func(difference string) { fmt.Fprintln(e.out, difference) }), ctx)
		return err
	})
	return checked, err
}

func summarise(checked reconcile.Checked) string {
	return fmt.Sprintf("Checked %s and %s",
		plural(checked.Runs, "run", "runs"), plural(checked.Entries, "leaderboard entry", "leaderboard entries"))
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
