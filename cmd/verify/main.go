// Verify checks Snake replays against the rules, explains, compares and submits them, and reads and checks a
// service's players, leaderboards, receipts and public log. See docs/auditing.md, or run `verify --help`.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
)

// status is an exit status. Of several, the highest stands.
type status int

const (
	allWell status = iota
	differs        // a rejection, a leaderboard that differs, an unsound log, a receipt that does not match
	invalid        // something cannot be read, or the usage is wrong
)

// streams are a process's standard ones.
type streams struct {
	in       io.Reader
	out, err io.Writer
	// terminal is where to draw a progress bar, or nil.
	terminal io.Writer
}

func main() {
	std := streams{in: os.Stdin, out: os.Stdout, err: os.Stderr, terminal: console.Terminal(os.Stderr)}
	os.Exit(int(run(context.Background(), os.Args[1:], std)))
}

func run(ctx context.Context, args []string, std streams) status {
	cmd, err := parse(args, std)
	if err != nil {
		return fail(std, err)
	}
	if cmd == nil {
		return allWell
	}
	out := console.Open(std.out, std.terminal)
	result, err := cmd.run(ctx, std, out)
	if closeErr := out.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return fail(std, err)
	}
	return result
}

func fail(std streams, err error) status {
	if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" {
		err = fmt.Errorf("%w; start the service, or name another with --server or SNAKEPROOF_SERVER", err)
	}
	fmt.Fprintln(std.err, "verify:", console.Escape(err.Error()))
	return invalid
}
