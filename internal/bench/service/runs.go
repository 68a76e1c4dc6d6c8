package main

import (
	"fmt"
	"runtime"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/scripted"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/x/parallel"
	"github.com/snakeproof/snakeproof/replay"
)

const ticksOfTypical = 300

var (
	submittedBoard = engine.Board{Width: 12, Height: 12}
	largeBoard     = engine.Board{Width: 30, Height: 30}
)

// playGames returns the canonical replays of the first n games that play keeps.
func playGames(n int, what string, play func(game uint32) (r replay.Replay, keep bool, err error)) ([][]byte, error) {
	type played struct {
		run    []byte
		result engine.Result
		err    error
	}
	games := func(yield func(uint32) bool) {
		for game := uint32(1); yield(game); {
			game++
		}
	}
	runs, ticks, apples := make([][]byte, 0, n), 0, 0
	for p := range parallel.Map(games, runtime.NumCPU(), func(game uint32) played {
		r, keep, err := play(game)
		if err != nil || !keep {
			return played{err: err}
		}
		return played{run: r.Canonical(), result: r.Verify().Result}
	}) {
		if p.err != nil {
			return nil, p.err
		}
		if p.run != nil {
			runs, ticks, apples = append(runs, p.run), ticks+p.result.Ticks, apples+p.result.Apples
		}
		if len(runs) == n {
			break
		}
	}
	fmt.Printf("%d %s, with a mean of %d ticks, %d apples and %d bytes\n", n, what, ticks/n, apples/n, meanSize(runs))
	return runs, nil
}

func meanSize(runs [][]byte) int {
	size := 0
	for _, run := range runs {
		size += len(run)
	}
	return size / len(runs)
}

// typicalRuns are games in which the greedy agent lasts about 300 ticks.
func typicalRuns(n int) ([][]byte, error) { return greedyRuns(n, submittedBoard, ticksOfTypical) }

func greedyRuns(n int, board engine.Board, ticks int) ([][]byte, error) {
	least := ticks * 9 / 10
	return playGames(n, "runs of greedy on "+board.String(), func(game uint32) (replay.Replay, bool, error) {
		r, err := bot.Play("greedy", board, game, bot.Options{StopAtTick: least + int(game)%(ticks*27/100)})
		return r, r.Inputs.Ticks() >= least, err
	})
}

// unflaggedRuns are the whole games of imperfect scripted players that have no flag.
func unflaggedRuns(n int) ([][]byte, error) {
	return playGames(n, "unflagged runs of scripted players", func(game uint32) (replay.Replay, bool, error) {
		player := scripted.New(uint64(game))
		player.Careful = false // careful players last several times as long as a typical run
		r, err := player.Play(submittedBoard, game)
		if err != nil {
			return r, false, err
		}
		report, found := evidence.Examine(r)
		return r, report.Result.Apples > 0 && len(found.Flags()) == 0, nil
	})
}

func wins(n int, agent string, board engine.Board) ([][]byte, error) {
	return playGames(n, "wins of "+agent+" on "+board.String(), func(game uint32) (replay.Replay, bool, error) {
		r, err := bot.Play(agent, board, game, bot.Options{})
		return r, true, err
	})
}
