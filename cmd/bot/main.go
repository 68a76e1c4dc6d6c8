// Bot has scripted agents, or a program of your own, play Snake.
//
//	bot play --agent cell --board 30x30 --games 1-100
//	bot play --exec "python3 mine.py"
//	bot play --exec "python3 mine.py" --server URL --competition ID
//	bot bench [--board 30x30] [--games 1-100] [--json]
//
// It exits with 0 on success, 2 on a usage error and otherwise 1. See docs/bots.md.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/external"
	"github.com/snakeproof/snakeproof/internal/x/version"
)

const (
	exitOK = iota
	exitFailed
	exitUsage
)

type commands struct {
	Play  playCommand  `cmd:"" help:"Print one replay a line, in game order, and optionally submit each to a service."`
	Bench benchCommand `cmd:"" help:"Measure the agents or your own program, and set them beside the published figures."`

	Version kong.VersionFlag `help:"Print the version."`
}

// console is where a command writes: its product to out, and remarks to err.
// The programs of --exec write to err too, several at once.
type console struct{ out, err io.Writer }

func main() {
	os.Exit(run(context.Background(), os.Args[1:], console{os.Stdout, os.Stderr}))
}

func run(ctx context.Context, args []string, c console) int {
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("bot"),
		kong.Description("Scripted players of Snake."),
		kong.Vars{
			"agents":     strings.Join(bot.Names(), ", "),
			"apple_laps": strconv.Itoa(external.DefaultAppleLaps),
			"version":    "bot " + version.String(),
		},
		kong.Writers(c.out, c.err),
		kong.Exit(func(int) { helped = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command, err := parser.Parse(args)
	if helped {
		return exitOK
	}
	if err != nil {
		fmt.Fprintf(c.err, "bot: %s\nRun \"bot --help\" for usage.\n", hideTokens(err.Error(), args))
		return exitUsage
	}
	if err := command.Run(c); err != nil {
		fmt.Fprintf(c.err, "bot: %s\n", printable(hideTokens(err.Error(), args)))
		return exitFailed
	}
	return exitOK
}
