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
	common
	Trust trust  `embed:""`
	URL   string `arg:"" optional:"" help:"The service's address, in place of --server."`
}

type logReport struct {
	Sound  bool   `json:"sound"`
	Origin string `json:"origin,omitempty"`
	Size   int64  `json:"size"`
	Read   int64  `json:"read"`
	Key    string `json:"key,omitempty"`
	// Detail and Proof are those of a log that is unsound.
	Detail string   `json:"detail,omitempty"`
	Proof  []string `json:"proof,omitempty"`
}

func (*logCommand) Help() string {
	return "Check the signature and every hash of a service's public log. " +
		"With --state, read only what is new, and check that the past is unchanged."
}

func (c *logCommand) run(ctx context.Context, _ streams, out *console.Console) (status, error) {
	service, err := c.Server.Open()
	if c.URL != "" {
		service, err = remote.ParseService(c.URL)
	}
	if err != nil {
		return invalid, err
	}
	log, err := c.Trust.follower(service.Client)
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
		return differs, c.printJSON(out, logReport{Detail: err.Error(), Proof: c.Trust.reportUnsound(c.words(out), err)})
	case err != nil:
		return invalid, fmt.Errorf("the log could not be checked: %w", err)
	}
	if err := c.Trust.save(log); err != nil {
		return invalid, err
	}

	latest, w := log.Latest, c.words(out)
	report := logReport{
		Sound: true, Origin: latest.Origin, Size: latest.N, Read: latest.N - earlier.N, Key: log.Key.Named(latest.Origin),
	}
	fmt.Fprintf(w, "%s: sound: %s, and %d read now\n",
		console.Escape(latest.Origin), count(int(latest.N), "entry", "entries"), report.Read)
	if earlier.Origin != "" {
		fmt.Fprintf(w, "  it extends the checkpoint of %s that was saved before\n",
			count(int(earlier.N), "entry", "entries"))
	}
	if earlier.Origin != "" && earlier.Origin != latest.Origin {
		fmt.Fprintf(w, "  it has a new origin, as it does when its database is copied; it was %s\n",
			console.Escape(earlier.Origin))
	}
	how := "pinned"
	if pinned.IsZero() {
		how = "taken on trust, as this is its first use"
	} else if pinned != log.Key {
		how = "new, and signed by the pinned key"
	}
	fmt.Fprintf(w, "  key (%s): %s\n", how, console.Escape(report.Key))
	if c.Trust.State == "" {
		fmt.Fprintln(w, "  To notice a rewritten history, keep a state file: verify log --state FILE [URL]")
	}
	return allWell, c.printJSON(out, report)
}

func showLogProgress(out *console.Console) func(done, total int64) {
	return func(done, total int64) { showProgress(out)("log entries", done, total) }
}

func showProgress(out *console.Console) func(noun string, done, total int64) {
	return func(noun string, done, total int64) {
		out.Show(console.Progress{Count: int(done), Noun: noun, Done: done, Total: total})
	}
}
