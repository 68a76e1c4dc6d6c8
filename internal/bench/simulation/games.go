package main

import (
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
)

var board = engine.Board{Width: 30, Height: 30}

// game is one run, in the form that each timed job takes.
type game struct {
	setup    replay.Replay // its board and number
	document []byte        // for verify
	log      string        // for our engine
	moves    headings      // for the baseline
	result   engine.Result
}

type batch []game

// playBatch plays an agent's games 1 to count.
func playBatch(agent string, count int) (batch, error) {
	games := make(batch, count)
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i := range games {
		group.Go(func() error {
			r, err := bot.Play(agent, board, uint32(i+1), bot.Options{})
			if err != nil {
				return err
			}
			g := game{
				setup:    replay.Replay{Board: r.Board, Game: r.Game},
				document: r.Canonical(), log: r.Inputs.String(),
			}
			if g.result = r.Verify(&g.moves).Result; g.result.Length < board.Cells() {
				return fmt.Errorf("game %d ended at length %d, short of a full board", r.Game, g.result.Length)
			}
			games[i] = g
			return nil
		})
	}
	return games, group.Wait()
}

// file returns the replays, one on each line.
func (b batch) file() (lines []byte) {
	for _, g := range b {
		lines = append(append(lines, g.document...), '\n')
	}
	return lines
}

// runOurs parses each log and simulates it.
func (b batch) runOurs() error {
	for _, g := range b {
		var err error
		if g.setup.Inputs, err = replay.ParseLog(g.log); err != nil {
			return err
		}
		if report := g.setup.Verify(); report.Verdict != replay.Verified || report.Result != g.result {
			return fmt.Errorf("game %d came out as %+v, not %+v", g.setup.Game, report, g.result)
		}
	}
	return nil
}

func (b batch) runBaseline() error {
	for _, g := range b {
		if ticks, apples := playPlainly(g.setup, g.moves); ticks != g.result.Ticks || apples != g.result.Apples {
			return fmt.Errorf("the baseline ends game %d on tick %d with %d apples, not as %+v",
				g.setup.Game, ticks, apples, g.result)
		}
	}
	return nil
}
