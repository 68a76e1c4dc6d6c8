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
	setup    replay.Replay // its board, rules and number
	document []byte        // for verify
	log      string        // for our engine
	moves    headings      // for the baseline
	result   engine.Result
}

type batch []game

// A player plays the game with the given number to its end.
type player func(number uint32) (replay.Replay, error)

func agent(name string) player {
	return func(number uint32) (replay.Replay, error) { return bot.Play(name, board, number, bot.Options{}) }
}

// spiral plays under every rule that bears on the simulation, and crosses an edge on nearly every row.
func spiral(number uint32) (replay.Replay, error) {
	snake, _ := engine.NewOpening(engine.Cell{}, engine.Cell{}) // This opening is valid.
	rules := engine.Rules{Snake: snake, Wrap: true, Growth: 3, GrowLate: true, SolidTail: true, Points: 10}
	recorder, err := replay.Replay{Board: board, Rules: rules, Game: number}.NewRecorder()
	if err != nil {
		return replay.Replay{}, err
	}
	for !recorder.Game().Over() {
		recorder.Press(engine.Right)
		for range board.Width - 1 {
			recorder.Tick()
		}
		recorder.Press(engine.Down)
		recorder.Tick()
	}
	return recorder.Replay(), nil
}

// playBatch plays games 1 to count.
func playBatch(play player, count int) (batch, error) {
	games := make(batch, count)
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i := range games {
		group.Go(func() error {
			r, err := play(uint32(i + 1))
			if err != nil {
				return err
			}
			g := game{
				setup:    replay.Replay{Board: r.Board, Rules: r.Rules, Game: r.Game},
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
