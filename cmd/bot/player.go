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
	play func(ctx context.Context, board engine.Board, rules engine.Rules, game uint32) (replay.Replay, error)
}

func builtIn(agent string, seed uint64) player {
	return player{agent, func(_ context.Context, b engine.Board, rules engine.Rules, game uint32) (replay.Replay, error) {
		return bot.Play(agent, b, game, bot.Options{Rules: rules, Seed: seed})
	}}
}

// programLimits are the flags that go with --exec.
type programLimits struct {
	MoveTimeout  time.Duration `default:"10s" help:"How long the program of --exec may take over one move."`
	AppleTimeout decimal       `placeholder:"TICKS" help:"Ticks allowed for an apple; by default, ${apple_laps} a cell."`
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
	// The program may be someone else's entry, and has no use for the token.
	isToken := func(entry string) bool { return strings.HasPrefix(entry, tokenVariable+"=") }
	return player{command, external.Program{
		Command:      command,
		Env:          slices.DeleteFunc(os.Environ(), isToken),
		Stderr:       stderr,
		MoveTimeout:  l.MoveTimeout,
		AppleTimeout: int(min(l.AppleTimeout, replay.MaxTicks)),
	}.Play}
}
