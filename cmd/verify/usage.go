package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/batch"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
)

// A command is a kong grammar that can run.
type command interface {
	Help() string
	run(ctx context.Context, std streams, out *console.Console) (status, error)
}

// common has the flags of every command.
type common struct {
	JSON   bool          `help:"Print JSON: one object, or one line for each replay."`
	Server remote.Server `embed:""`
}

// words returns where to write a report for people, which with --json is nowhere.
func (c common) words(out io.Writer) io.Writer {
	if c.JSON {
		return io.Discard
	}
	return out
}

// printJSON does nothing without --json.
func (c common) printJSON(out io.Writer, report any) error {
	if !c.JSON {
		return nil
	}
	line, err := console.JSON(report)
	if err == nil {
		_, err = out.Write(line)
	}
	return err
}

// parse returns the command that args ask for, or nil once it has printed help.
func parse(args []string, std streams) (command, error) {
	cmd, word, args := choose(args)
	name := strings.TrimSpace("verify " + word)
	helped := false
	parser, err := kong.New(cmd,
		kong.Name(name),
		kong.Writers(std.out, std.err),
		kong.Exit(func(int) { helped = true }),
		kong.KindMapper(reflect.String, kong.MapperFunc(keepBytes)),
	)
	if err != nil {
		return nil, err
	}
	if _, err = parser.Parse(args); helped {
		return nil, nil
	}
	if err == nil {
		return cmd, nil
	}
	if _, statErr := os.Stat(word); statErr == nil {
		return nil, fmt.Errorf("%w; see `%s --help`, or write ./%s to verify the file or folder of that name",
			err, name, word)
	}
	return nil, fmt.Errorf("%w; see `%s --help`", err, name)
}

// choose takes a subcommand's word out of args. Kong's own default command would
// reserve one more word, which could be the name of someone's folder.
func choose(args []string) (cmd command, word string, rest []string) {
	previous := ""
	at := slices.IndexFunc(args, func(arg string) bool {
		isValue := previous == "--server"
		previous = arg
		return !isValue && (arg == "--" || arg == batch.Stdin || !strings.HasPrefix(arg, "-"))
	})
	if at >= 0 {
		subcommands := map[string]command{
			"audit": &auditCommand{}, "compare": &compareCommand{}, "leaderboard": &leaderboardCommand{},
			"log": &logCommand{}, "player": &playerCommand{}, "receipt": &receiptCommand{}, "submit": &submitCommand{},
		}
		if cmd, ok := subcommands[args[at]]; ok {
			return cmd, args[at], slices.Concat(args[:at], args[at+1:])
		}
	}
	return &verifyCommand{}, "", args
}

// keepBytes reads an argument as it is. Kong would pass it through JSON, which
// spoils a file name that is not UTF-8.
func keepBytes(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	if err != nil {
		return err
	}
	target.SetString(token.String())
	return nil
}
