package picture

import (
	"fmt"
	"strconv"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A playback moves forward through a run by the engine's fast path.
type playback struct {
	game       *engine.Game
	appleTicks []int

	// last is where the simulation stops, which for a rejected run may be before its log does.
	last     engine.Result
	rejected bool

	log     string // what has not been read
	pending int    // ticks that have been read but not played
}

func newPlayback(r replay.Replay) (*playback, error) {
	report := r.Verify()
	if report.Verdict == replay.Invalid {
		return nil, fmt.Errorf("drawing an invalid replay: %s", report.Detail)
	}
	game, err := r.NewGame()
	if err != nil {
		return nil, err
	}
	return &playback{
		game: game, last: report.Result, rejected: report.Verdict == replay.Rejected, log: r.Inputs.String(),
	}, nil
}

// seek plays on to a tick that is no later than the last.
func (p *playback) seek(tick int) {
	ahead := tick - p.game.Ticks()
	if ahead > p.pending {
		p.play(strconv.Itoa(p.pending))
		var whole string
		whole, p.pending, p.log = cutAtTick(p.log, ahead-p.pending)
		p.play(whole)
		ahead = tick - p.game.Ticks()
	}
	p.pending -= ahead
	p.play(strconv.Itoa(ahead))
}

func (p *playback) play(log string) {
	appleTicks, _ := p.game.Play(log) // No tick up to the last is refused.
	p.appleTicks = append(p.appleTicks, appleTicks...)
}

// cutAtTick splits a canonical log around the count that holds its nth tick.
func cutAtTick(log string, n int) (before string, count int, after string) {
	start := 0
	for i := range len(log) {
		if digit := log[i] - '0'; digit <= 9 {
			count = count*10 + int(digit)
			continue
		}
		if count >= n {
			return log[:start], count, log[i:]
		}
		n, count, start = n-count, 0, i+1
	}
	return log[:start], count, ""
}
