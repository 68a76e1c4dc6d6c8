package scenario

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
	Small  = engine.Board{Width: 12, Height: 12}
	Medium = engine.Board{Width: 16, Height: 16}
)

// Sample is the format's own example, in canonical form.
const Sample = `{"version":1,"board":"12x12","game":914,"clock":"steady","inputs":"R7D6",` +
	`"claim":{"score":4,"outcome":"wall"}}`

var SampleResult = engine.Result{Score: 4, Length: 4, Apples: 1, Ticks: 13, LastAppleTick: 8, Outcome: engine.Wall}

// Plan describes a run too short for any flag. By default it is game 914 on the small board.
type Plan struct {
	Board  engine.Board
	Rules  engine.Rules
	Game   uint32
	Clock  replay.Clock
	Laps   int // wasted on a 2x2 square first, at four ticks each
	Apples int
}

func Eat(apples int) replay.Replay { return Plan{Apples: apples}.Play() }

// Play heads straight for each apple, and leaves the run unfinished at the last.
// That traps the snake on one deal in a thousand, and tickets deal at random, so it then breaks ties another way.
func (p Plan) Play() replay.Replay {
	var recorder *replay.Recorder
	for i := range Lap {
		if recorder = p.Record(slices.Concat(Lap[i:], Lap[:i])); !recorder.Game().Over() {
			break
		}
	}
	return recorder.Replay()
}

var Lap = []engine.Direction{engine.Right, engine.Down, engine.Left, engine.Up}

// Record plays the plan, taking the earliest of the preferred directions among equally good ones.
func (p Plan) Record(preferred []engine.Direction) *replay.Recorder {
	setup := replay.Replay{
		Board: cmp.Or(p.Board, Small), Rules: p.Rules, Game: cmp.Or(p.Game, 914), Clock: cmp.Or(p.Clock, replay.Steady),
	}
	recorder, err := setup.NewRecorder()
	if err != nil {
		panic(err)
	}
	move := func(d engine.Direction) {
		recorder.Press(d)
		recorder.Tick()
	}
	for _, d := range slices.Repeat(Lap, p.Laps) {
		move(d)
	}
	for g := recorder.Game(); !g.Over() && (g.Ticks() == 0 || g.Result().Apples < p.Apples); {
		apple, _ := g.Apple()
		cost := func(d engine.Direction) int {
			next := g.Step(g.Head(), d)
			if !g.Board().Contains(next) || g.Occupied(next) {
				return g.Board().Cells()
			}
			return max(next.X-apple.X, apple.X-next.X) + max(next.Y-apple.Y, apple.Y-next.Y)
		}
		move(slices.MinFunc(preferred, func(a, b engine.Direction) int { return cost(a) - cost(b) }))
	}
	return recorder
}

func PlayTime(r replay.Replay) time.Duration {
	return time.Duration(r.Inputs.Ticks()) * r.Interval()
}

func Overclaimed(r replay.Replay) replay.Replay {
	r.Claim = replay.Claim{Score: new(9999)}
	return r
}

// Extended returns a run with more log after its own, and no claim.
func Extended(t *testing.T, r replay.Replay, more string) replay.Replay {
	t.Helper()
	r.Inputs, r.Claim = Try(replay.ParseLog(r.Inputs.String()+more)).Must(t), replay.Claim{}
	return r
}

// Toured is a run that keeps to one closed tour, and so is flagged once it is long.
func Toured(t *testing.T, game uint32, length int) replay.Replay {
	t.Helper()
	return Try(bot.Play("fixed", Small, game, bot.Options{StopAtLength: length})).Must(t)
}

func Parsed(t *testing.T, text string) replay.Replay {
	t.Helper()
	r, _, err := replay.Parse([]byte(text))
	return Try(r, err).Must(t)
}
