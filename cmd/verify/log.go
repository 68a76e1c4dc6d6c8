package main

import (
	"context"
	"fmt"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
)

type logCommand struct {
	Trust trust  `embed:""`
	URL   string `arg:"" help:"The service's address."`
}

func (*logCommand) Help() string {
	return "Check the signature and every hash of a service's public log. " +
		"With --state, read only what is new, and check that the past is unchanged."
}

func (c *logCommand) run(ctx context.Context, _ streams, out *console.Console) (status, error) {
	service, err := remote.ParseService(c.URL)
	if err != nil {
		return invalid, err
	}
	log, err := c.Trust.follower(service)
	if err != nil {
		return invalid, err
	}
	pinned, earlier := log.Key, log.Latest
	log.Next = earlier.N
	log.Progress = showLogProgress(out)

	accepted := map[string]bool{}
	err = log.Update(ctx, func(index int64, e *event.Event) error {
		if e.Type == event.RunAccepted {
			if accepted[e.RunID] {
				return logclient.Unsound("entry %d accepts run %s again", index, e.RunID)
			}
			accepted[e.RunID] = true
		}
		return nil
	})
	switch {
	case logclient.IsUnsound(err):
		return c.Trust.reportUnsound(out, err)
	case err != nil:
		return invalid, fmt.Errorf("the log could not be checked: %w", err)
	}
	if err := c.Trust.save(log); err != nil {
		return invalid, err
	}

	latest := log.Latest
	fmt.Fprintf(out, "%s: sound: %s, and %d read now\n",
		console.Escape(latest.Origin), count(int(latest.N), "entry", "entries"), latest.N-earlier.N)
	if earlier.Origin != "" {
		fmt.Fprintf(out, "  it extends the checkpoint of %s that was saved before\n",
			count(int(earlier.N), "entry", "entries"))
	}
	if earlier.Origin != "" && earlier.Origin != latest.Origin {
		fmt.Fprintf(out, "  it has a new origin, as it does when its database is copied; it was %s\n",
			console.Escape(earlier.Origin))
	}
	how := "pinned"
	if pinned.IsZero() {
		how = "taken on trust, as this is its first use"
	} else if pinned != log.Key {
		how = "new, and signed by the pinned key"
	}
	fmt.Fprintf(out, "  key (%s): %s\n", how, console.Escape(log.Key.Named(latest.Origin)))
	if c.Trust.State == "" {
		fmt.Fprintln(out, "  To notice a rewritten history, keep a state file: verify log --state FILE URL")
	}
	return allWell, nil
}

func showLogProgress(out *console.Console) func(done, total int64) {
	return func(done, total int64) { showProgress(out)("log entries", done, total) }
}

func showProgress(out *console.Console) func(noun string, done, total int64) {
	return func(noun string, done, total int64) {
		out.Show(console.Progress{Count: int(done), Noun: noun, Done: done, Total: total})
	}
}
