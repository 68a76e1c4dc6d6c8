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
	common
	Version versionFlag `help:"Print the version."`
	Sources []string    `arg:"" name:"source" help:"A file, a folder, a run's id or URL, or - for standard input."`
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

	verify submit FILE...     send replays to the service, and print their ranks
	verify leaderboard MODE   print the top of a leaderboard, and check it against the public log
	verify player NAME        show a player's ranks and latest runs
	verify audit SOURCE       explain a run, and why it was rejected
	verify compare A B        say which run was first, and how much path they share
	verify log                check the service's public log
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

func newVerdictLine(from origin, report replay.Report, warnings []string) verdictLine {
	return verdictLine{from, report.Verdict, report.Code, report.Detail, report.Result, warnings}
}

func (c *verifyCommand) examine(from origin, loaded batch.Loaded) (replay.Verdict, []byte, error) {
	line := newVerdictLine(from, loaded.Verify(), loaded.Warnings)
	if !c.JSON {
		return line.Verdict, line.describe(), nil
	}
	text, err := console.JSON(line)
	return line.Verdict, text, err
}

func (c *verifyCommand) run(ctx context.Context, std streams, out *console.Console) (status, error) {
	counts, err := examineAll(ctx, c.Server, c.Sources, std, out, c.examine)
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
