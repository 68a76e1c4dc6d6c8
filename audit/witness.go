package audit

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// maxRefused keeps an audit small when a log holds millions of refused presses.
const maxRefused = 1000

// witness is the observer that writes down what happens in a run.
type witness struct {
	game         *engine.Game // nil until the first press
	apples       []Apple
	refused      []Refusal
	refusedTotal int
}

func (w *witness) Pressed(g *engine.Game, key engine.Direction, fate engine.Fate) {
	w.game = g
	if fate != engine.Reverse && fate != engine.QueueFull {
		return
	}
	w.refusedTotal++
	if len(w.refused) < maxRefused {
		w.refused = append(w.refused, Refusal{Tick: g.Ticks() + 1, Key: key, Fate: fate})
	}
}

func (w *witness) Ticked(g *engine.Game) {
	if g.Result().Apples > len(w.apples) {
		points := engine.Score(g.Length()) - engine.Score(g.Length()-1)
		w.apples = append(w.apples, Apple{Tick: g.Ticks(), Cell: g.Head(), Points: points})
	}
}

func (w *witness) end(r replay.Replay) End {
	g := w.game
	if g == nil {
		var err error
		if g, err = engine.New(r.Board, r.Game); err != nil {
			return End{} // the verdict is invalid, and says why
		}
	}
	end := End{Head: g.Head(), Heading: g.Heading()}
	if outcome := g.Result().Outcome; outcome == engine.Wall || outcome == engine.Self {
		end.Hit = new(end.Head.Step(end.Heading))
	}
	return end
}
