package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/snakeproof/snakeproof/internal/ledger"
)

type checkCommand struct{}

func (checkCommand) Run(ctx context.Context, e *environment) error {
	checked, err := e.check(ctx)
	if err != nil {
		return exitError{err, exitUsage}
	}
	summary := fmt.Sprintf("Checked %s and %s", plural(checked.Runs, "run", "runs"), plural(checked.Entries, "leaderboard entry", "leaderboard entries"))
	if checked.Differences > 0 {
		fmt.Fprintf(e.out, "%s: %s.\n", summary, plural(checked.Differences, "difference", "differences"))
		return errors.New("the database differs from its replays")
	}
	fmt.Fprintf(e.out, "%s: no differences.\n", summary)
	return nil
}

func (e *environment) check(ctx context.Context) (checked ledger.Checked, err error) {
	config, err := e.ledgerConfig()
	if err != nil {
		return checked, err
	}
	err = e.withLedger(ctx, config, maintaining, func(l *ledger.Ledger) (err error) {
		checked, err = l.Check(ctx, func(difference string) { fmt.Fprintln(e.out, difference) })
		return err
	})
	return checked, err
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
