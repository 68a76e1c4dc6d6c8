package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
)

type benchCommand struct {
	Agent  []string      `placeholder:"NAME" help:"Measure only these: ${agents}."`
	Exec   []string      `placeholder:"COMMAND" sep:"none" help:"Measure your own program. Repeat it to compare several."`
	Mode   mode          `name:"board" aliases:"mode" default:"30x30" help:"Columns by rows, or a mode's name."`
	Games  gameRange     `default:"1-100" help:"A game number, or a range."`
	JSON   bool          `help:"Print one JSON object instead of a table."`
	Server string        `placeholder:"URL" help:"The service that has the mode, if not the local one."`
	Limits programLimits `embed:""`
}

type report struct {
	Mode      string        `json:"mode,omitempty"`
	Board     engine.Board  `json:"board"`
	FirstGame uint32        `json:"first_game"`
	LastGame  uint32        `json:"last_game"`
	Agents    []measurement `json:"agents"`
	Skipped   []skipped     `json:"skipped"`
}

// skipped is an agent that does not play the mode.
type skipped struct {
	Agent  string `json:"agent"`
	Reason string `json:"reason"`
}

// Validate is called by the parser, which makes its errors usage errors.
func (b *benchCommand) Validate() error {
	for _, agent := range b.Agent {
		if err := b.Mode.check(agent); err != nil {
			return err
		}
	}
	return b.Limits.check(b.Exec...)
}

// players returns those that the flags name, or else every agent that plays the mode.
func (b *benchCommand) players(c console) (players []player, left []skipped) {
	left = []skipped{}
	agents := b.Agent
	if len(agents)+len(b.Exec) == 0 {
		agents = bot.Names()
	}
	for _, agent := range agents {
		if err := b.Mode.check(agent); err != nil {
			left = append(left, skipped{agent, err.Error()})
		} else {
			players = append(players, builtIn(agent, 0))
		}
	}
	for _, command := range b.Exec {
		players = append(players, b.Limits.program(command, c.err))
	}
	return players, left
}

func (b *benchCommand) Run(ctx context.Context, c console) error {
	if err := b.Mode.lookUp(ctx, b.Server); err != nil {
		return err
	}
	players, left := b.players(c)
	if len(players) == 0 || len(b.Agent) > 0 && len(left) > 0 {
		return errors.New(left[0].Reason)
	}
	r := report{Mode: b.Mode.name, Board: b.Mode.board, FirstGame: b.Games.first, LastGame: b.Games.last, Skipped: left}
	bar := newProgressBar(c.err, int64(len(players))*b.Games.count())
	for _, p := range players {
		m, err := b.measure(ctx, p, bar)
		if err != nil {
			_ = bar.Clear() // The error needs the line.
			return err
		}
		r.Agents = append(r.Agents, m)
	}
	if b.JSON {
		return json.NewEncoder(c.out).Encode(r)
	}
	_, err := io.WriteString(c.out, r.table())
	return err
}

// measure has the process to itself, so the CPU time that passes is the player's.
func (b *benchCommand) measure(ctx context.Context, p player, bar *progressbar.ProgressBar) (measurement, error) {
	bar.Describe(fmt.Sprintf("%-11s", printable(p.name)))
	before, err := cpuTime()
	if err != nil {
		return measurement{}, err
	}
	var t tally
	for r, err := range b.Games.play(ctx, p, b.Mode) {
		if err != nil {
			return measurement{}, err
		}
		t.add(*r.Claim.Ticks, *r.Claim.Length, r.Claim.Outcome)
		_ = bar.Add(1) // A bar that cannot be drawn is no reason to stop.
	}
	after, err := cpuTime()
	return t.measurement(p.name, b.Mode, after-before), err
}

// newProgressBar returns a bar that draws only on a terminal, and clears itself when full.
func newProgressBar(w io.Writer, games int64) *progressbar.ProgressBar {
	file, isFile := w.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		w = io.Discard
	}
	return progressbar.NewOptions64(games,
		progressbar.OptionSetWriter(w),
		progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(false), // The agents' speeds differ too much.
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}
