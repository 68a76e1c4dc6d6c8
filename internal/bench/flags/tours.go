package main

import (
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

// A winner is a bot that can fill the board. It plays up to the given length.
type winner struct {
	name string
	play func(board engine.Board, game uint32, length int) (replay.Replay, error)
}

func winners() []winner {
	var all []winner
	for _, name := range bot.Names() {
		if name == "greedy" {
			continue
		}
		all = append(all, winner{name, func(board engine.Board, game uint32, length int) (replay.Replay, error) {
			return bot.Play(name, board, game, bot.Options{StopAtLength: length})
		}})
	}
	for _, b := range lookalike.Bots() {
		all = append(all, winner{"lookalike: " + b.Name, b.Play})
	}
	return all
}

// A catch sums up some games of one bot, leaving reaction aside.
type catch struct {
	flagged, cycle int
	weakest        float64 // the least that a game's strongest sign reached, in thresholds
}

func (w winner) catch(board engine.Board, games, length int) (catch, error) {
	findings, err := examine(games, func(i int) (replay.Replay, error) { return w.play(board, uint32(i+1), length) })
	if err != nil {
		return catch{}, fmt.Errorf("%s on %s: %w", w.name, board, err)
	}
	c := catch{weakest: math.Inf(1)}
	for _, f := range findings {
		strongest := 0.0
		for _, r := range f.Readings() {
			if r.Name != evidence.FlagReaction && r.Name != evidence.FlagForesight {
				strongest = max(strongest, r.Value/r.Threshold)
			}
		}
		if strongest >= 1 {
			c.flagged++
		}
		if f.has(evidence.FlagCycle) {
			c.cycle++
		}
		c.weakest = min(c.weakest, strongest)
	}
	return c, nil
}

type tours struct {
	Boards []engine.Board `default:"12x12,16x16,20x20,30x30" help:"Boards to play on."`
	Games  int            `default:"20" help:"Games for each bot on each board."`
}

func (o tours) Run(out io.Writer) error {
	const leastPercentAtHalf = 95
	var misses []error
	for _, board := range o.Boards {
		t := newTable(out, fmt.Sprintf("Bots on %s, games 1 to %d", board, o.Games),
			"bot", "flagged", "as cycle", "flagged at half", "as cycle", "weakest at half")
		for _, w := range winners() {
			full, err := w.catch(board, o.Games, board.Cells())
			if err != nil {
				return err
			}
			half, err := w.catch(board, o.Games, board.Cells()/2)
			if err != nil {
				return err
			}
			t.row(w.name, full.flagged, full.cycle, half.flagged, half.cycle, fmt.Sprintf("%.2f x threshold", half.weakest))
			if full.flagged < o.Games || 100*half.flagged < leastPercentAtHalf*o.Games {
				misses = append(misses, fmt.Errorf("%s on %s is flagged too seldom", w.name, board))
			}
		}
		if err := t.Flush(); err != nil {
			return err
		}
	}
	return errors.Join(misses...)
}
