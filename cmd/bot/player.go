package main

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/external"
	"github.com/snakeproof/snakeproof/replay"
)

// A player is a built-in agent or the user's program.
type player struct {
	name string
	// play is safe for concurrent use. With an error it returns whatever was played, which may have no ticks.
	play func(ctx context.Context, board engine.Board, game uint32) (replay.Replay, error)
}

func builtIn(agent string, o bot.Options) player {
	return player{agent, func(_ context.Context, board engine.Board, game uint32) (replay.Replay, error) {
		return bot.Play(agent, board, game, o)
	}}
}

// programLimits are the flags that go with --exec.
type programLimits struct {
	MoveTimeout  time.Duration `default:"10s" help:"How long the program of --exec may take over one move."`
	AppleTimeout decimal       `placeholder:"TICKS" help:"How many ticks it may take to reach an apple. By default, ${apple_laps} for each cell of the board."`
}

func (l programLimits) check(commands ...string) error {
	if l.MoveTimeout <= 0 {
		return errors.New("--move-timeout must be more than 0, such as 10s")
	}
	if slices.ContainsFunc(commands, func(command string) bool { return strings.TrimSpace(command) == "" }) {
		return errors.New(`--exec needs a command, such as "python3 mine.py"`)
	}
	return nil
}

func (l programLimits) program(command string, stderr io.Writer) player {
	return player{command, external.Program{
		Command: command,
		// The program may be someone else's entry, and has no use for the token.
		Env:          slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, tokenVariable+"=") }),
		Stderr:       stderr,
		MoveTimeout:  l.MoveTimeout,
		AppleTimeout: int(min(l.AppleTimeout, replay.MaxTicks)),
	}.Play}
}
