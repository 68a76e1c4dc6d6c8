package httpapi_test

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
)

var (
	small  = engine.Board{Width: 12, Height: 12}
	medium = engine.Board{Width: 16, Height: 16}
)

// sample is the format's own example, in canonical form.
const sample = `{"version":1,"board":"12x12","game":914,"clock":"steady","inputs":"R7D6","claim":{"score":4,"outcome":"wall"}}`

var sampleResult = engine.Result{Score: 4, Length: 4, Apples: 1, Ticks: 13, LastAppleTick: 8, Outcome: engine.Wall}

// plan describes a run too short for any flag. By default it is game 914 on the small board.
type plan struct {
	board  engine.Board
	game   uint32
	clock  replay.Clock
	laps   int // wasted on a 2x2 square first, at four ticks each
	apples int
}

func eat(apples int) replay.Replay { return plan{apples: apples}.play() }

// play heads straight for each apple, and leaves the run unfinished at the last.
// That traps the snake on one deal in a thousand, and tickets deal at random, so it then breaks ties another way.
func (p plan) play() replay.Replay {
	var recorder *replay.Recorder
	for i := range lap {
		if recorder = p.record(slices.Concat(lap[i:], lap[:i])); !recorder.Game().Over() {
			break
		}
	}
	return recorder.Replay()
}

var lap = []engine.Direction{engine.Right, engine.Down, engine.Left, engine.Up}

// record plays the plan, taking the earliest of the preferred directions among equally good ones.
func (p plan) record(preferred []engine.Direction) *replay.Recorder {
	recorder, err := replay.NewRecorder(cmp.Or(p.board, small), cmp.Or(p.game, 914), cmp.Or(p.clock, replay.Steady))
	if err != nil {
		panic(err)
	}
	move := func(d engine.Direction) {
		recorder.Press(d)
		recorder.Tick()
	}
	for _, d := range slices.Repeat(lap, p.laps) {
		move(d)
	}
	for g := recorder.Game(); !g.Over() && (g.Ticks() == 0 || g.Result().Apples < p.apples); {
		apple, _ := g.Apple()
		cost := func(d engine.Direction) int {
			next := g.Head().Step(d)
			if !g.Board().Contains(next) || g.Occupied(next) {
				return g.Board().Cells()
			}
			return max(next.X-apple.X, apple.X-next.X) + max(next.Y-apple.Y, apple.Y-next.Y)
		}
		move(slices.MinFunc(preferred, func(a, b engine.Direction) int { return cost(a) - cost(b) }))
	}
	return recorder
}

func playTime(r replay.Replay) time.Duration {
	return time.Duration(r.Inputs.Ticks()) * r.Clock.Interval()
}

func overclaimed(r replay.Replay) replay.Replay {
	r.Claim = replay.Claim{Score: new(9999)}
	return r
}

// extended returns a run with more log after its own, and no claim.
func extended(t *testing.T, r replay.Replay, more string) replay.Replay {
	t.Helper()
	r.Inputs, r.Claim = try(replay.ParseLog(r.Inputs.String()+more)).must(t), replay.Claim{}
	return r
}

// toured is a run that keeps to one closed tour, and so is flagged once it is long.
func toured(t *testing.T, game uint32, length int) replay.Replay {
	t.Helper()
	return try(bot.Play("fixed", small, game, bot.Options{StopAtLength: length})).must(t)
}

func parsed(t *testing.T, text string) replay.Replay {
	t.Helper()
	r, _, err := replay.Parse([]byte(text))
	return try(r, err).must(t)
}
