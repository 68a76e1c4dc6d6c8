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
	number   uint32
	document []byte   // for verify
	log      string   // for our engine
	moves    headings // for the baseline
	result   engine.Result
}

type batch []game

// playBatch has an agent win games 1 to count.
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
			g := game{number: r.Game, document: r.Canonical(), log: r.Inputs.String()}
			if g.result = r.Verify(&g.moves).Result; g.result.Outcome != engine.Won {
				return fmt.Errorf("%s did not win game %d", agent, r.Game)
			}
			games[i] = g
			return nil
		})
	}
	return games, group.Wait()
}

func (b batch) ticks() (total int) {
	for _, g := range b {
		total += g.result.Ticks
	}
	return total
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
		inputs, err := replay.ParseLog(g.log)
		if err != nil {
			return err
		}
		report := replay.Replay{Board: board, Game: g.number, Inputs: inputs}.Verify()
		if report.Verdict != replay.Verified || report.Result != g.result {
			return fmt.Errorf("game %d came out as %+v, not %+v", g.number, report, g.result)
		}
	}
	return nil
}

func (b batch) runBaseline() error {
	for _, g := range b {
		if ticks, length := playPlainly(board, g.number, g.moves); ticks != g.result.Ticks || length != g.result.Length {
			return fmt.Errorf("the baseline ends game %d on tick %d at length %d, not as %+v", g.number, ticks, length, g.result)
		}
	}
	return nil
}
