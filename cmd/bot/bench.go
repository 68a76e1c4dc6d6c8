package main

import (
	"encoding/json"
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
	Agent []string     `placeholder:"NAME" help:"Measure only these: ${agents}."`
	Board engine.Board `default:"30x30" help:"Columns by rows."`
	Games gameRange    `default:"1-100" help:"A game number, or a range."`
	JSON  bool         `help:"Print one JSON object instead of a table."`
}

type report struct {
	Board     engine.Board  `json:"board"`
	FirstGame uint32        `json:"first_game"`
	LastGame  uint32        `json:"last_game"`
	Agents    []measurement `json:"agents"`
	Skipped   []skipped     `json:"skipped"`
}

// skipped is an agent that does not play on the board.
type skipped struct {
	Agent  string `json:"agent"`
	Reason string `json:"reason"`
}

// Validate is called by the parser, which makes its errors usage errors.
func (b *benchCommand) Validate() error {
	for _, agent := range b.Agent {
		if err := bot.Check(agent, b.Board); err != nil {
			return err
		}
	}
	return nil
}

func (b *benchCommand) Run(c console) error {
	r := report{Board: b.Board, FirstGame: b.Games.first, LastGame: b.Games.last, Skipped: []skipped{}}
	agents := b.Agent
	if len(agents) == 0 {
		for _, agent := range bot.Names() {
			if err := bot.Check(agent, b.Board); err != nil {
				r.Skipped = append(r.Skipped, skipped{agent, err.Error()})
			} else {
				agents = append(agents, agent)
			}
		}
	}

	bar := newProgressBar(c.err, int64(len(agents))*b.Games.count())
	for _, agent := range agents {
		m, err := b.measure(agent, bar)
		if err != nil {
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

// measure has the process to itself, so the CPU time that passes is the agent's.
func (b *benchCommand) measure(agent string, bar *progressbar.ProgressBar) (measurement, error) {
	bar.Describe(fmt.Sprintf("%-11s", agent))
	before, err := cpuTime()
	if err != nil {
		return measurement{}, err
	}
	var t tally
	for r, err := range b.Games.play(agent, b.Board, bot.Options{}) {
		if err != nil {
			return measurement{}, err
		}
		t.add(*r.Claim.Ticks, *r.Claim.Length, r.Claim.Outcome)
		_ = bar.Add(1) // A bar that cannot be drawn is no reason to stop.
	}
	after, err := cpuTime()
	return t.measurement(agent, b.Board, after-before), err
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
