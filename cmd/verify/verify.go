package main

import (
	"context"
	"fmt"

	"github.com/alecthomas/kong"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/batch"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/x/version"
	"github.com/snakeproof/snakeproof/replay"
)

type verifyCommand struct {
	JSON    bool        `help:"Print one JSON object for each replay."`
	Version versionFlag `help:"Print the version."`
	Sources []string    `arg:"" name:"source" help:"A file, a folder, a run's URL, or - for standard input."`
}

// versionFlag looks the version up only when it is asked for, which kong's own would do at every start.
type versionFlag bool

// BeforeReset is called by kong.
func (versionFlag) BeforeReset(app *kong.Kong) error { //nolint:unparam // kong needs the result
	fmt.Fprintln(app.Stdout, "verify", version.String())
	app.Exit(0)
	return nil
}

func (*verifyCommand) Help() string {
	return `Simulate Snake replays, and say whether each obeys the rules and its claim is true.

Other commands, each with its own --help:

	verify audit SOURCE       explain a run, and why it was rejected
	verify leaderboard URL    recompute a leaderboard or a competition from the public log
	verify log URL            check a service's public log
	verify receipt --key KEY RECEIPT_FILE REPLAY_FILE
	                          check a service's signed receipt

The exit status is 0 when all is well, 2 when anything is invalid or the usage is wrong, and otherwise 1.`
}

// origin begins each line of JSON.
type origin struct {
	Source string `json:"source"`
	Index  int    `json:"index,omitempty"`
}

func originOf(item batch.Item) origin { return origin{item.Source, item.Document.Index} }

type verdictLine struct {
	origin
	Verdict  replay.Verdict `json:"verdict"`
	Code     replay.Code    `json:"code,omitempty"`
	Detail   string         `json:"detail,omitempty"`
	Result   engine.Result  `json:"result,omitzero"`
	Warnings []string       `json:"warnings,omitempty"`
}

func (c *verifyCommand) examine(from origin, loaded batch.Loaded) (replay.Verdict, []byte, error) {
	report := loaded.Verify()
	if !c.JSON {
		return report.Verdict, describeVerdict(from, report, loaded.Warnings), nil
	}
	line := verdictLine{from, report.Verdict, report.Code, report.Detail, report.Result, loaded.Warnings}
	text, err := console.JSON(line)
	return report.Verdict, text, err
}

func (c *verifyCommand) run(ctx context.Context, std streams, out *console.Console) (status, error) {
	counts, err := examineAll(ctx, c.Sources, std, out, c.examine)
	if err != nil || c.JSON {
		return counts.status(), err
	}
	if counts.total() > 1 {
		fmt.Fprintf(out, "\n%s\n", counts)
	}
	if counts[replay.Rejected] > 0 {
		fmt.Fprintln(out, "To see where a rejected run parts from the rules: verify audit SOURCE")
	}
	return counts.status(), nil
}
