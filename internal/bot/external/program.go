// Package external has another program play Snake, through the line protocol of docs/bots.md.
package external

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// DefaultAppleLaps is how many laps of the board a program may take to reach an apple. A cycle needs only one.
const DefaultAppleLaps = 20

// A Program is a bot that is started once for each game. Several games may be played at once.
type Program struct {
	Command      string        // run by the system's shell
	Env          []string      // nil for this process's environment
	Stderr       io.Writer     // must be safe for concurrent use
	MoveTimeout  time.Duration // for each answer; the first includes starting up
	AppleTimeout int           // in ticks; 0 means DefaultAppleLaps
}

// Play has the program play one game, and returns the replay with a full claim. If the program fails,
// the replay so far comes with the error. Either way, every process that it started has been killed.
func (p Program) Play(ctx context.Context, board engine.Board, rules engine.Rules, game uint32) (replay.Replay, error) {
	recorder, err := replay.Replay{Board: board, Rules: rules, Game: game, Clock: replay.Steady}.NewRecorder()
	if err != nil {
		return replay.Replay{}, err
	}
	process, err := start(ctx, p)
	if err != nil {
		return replay.Replay{}, fmt.Errorf("starting %q: %w", p.Command, err)
	}
	defer process.stop()

	if err := p.steer(process, recorder); err != nil {
		return recorder.Replay(), fmt.Errorf("game %d, tick %d: %q %w", game, recorder.Game().Ticks()+1, p.Command, err)
	}
	process.finish()
	return recorder.Replay(), nil
}

// steer plays until the game ends. Its errors read on from the program's name.
func (p Program) steer(process *process, recorder *replay.Recorder) error {
	g := recorder.Game()
	appleTimeout := cmp.Or(p.AppleTimeout, DefaultAppleLaps*g.Board().Cells())
	positions := newEncoder(g)
	for !g.Over() {
		if g.Ticks()-g.Result().LastAppleTick >= appleTimeout {
			return fmt.Errorf("ate no apple in %d ticks, so it seems to be going round in circles; "+
				"--apple-timeout allows more", appleTimeout)
		}
		answer, err := process.ask(positions.line())
		if err != nil {
			return err
		}
		move, err := parseMove(answer)
		if err != nil {
			return err
		}
		if move != g.Heading() {
			recorder.Press(move)
		}
		if !g.Started() { // Going straight on, or a refused reversal, must start the clock too.
			recorder.Press(g.Heading())
		}
		if !recorder.Tick() {
			return fmt.Errorf("did not finish within the %d ticks that a replay can hold", replay.MaxTicks)
		}
		positions.advance()
	}
	return nil
}
