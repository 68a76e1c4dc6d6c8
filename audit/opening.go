package audit

import (
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

// Where the head starts by the rules, and the ways to get that wrong.

func openingByRules(b engine.Board) engine.Cell { return engine.Cell{X: b.Width / 3, Y: b.Height / 2} }

func centre(b engine.Board) engine.Cell { return engine.Cell{X: b.Width / 2, Y: b.Height / 2} }

func centreRoundedDown(b engine.Board) engine.Cell {
	return engine.Cell{X: (b.Width - 1) / 2, Y: (b.Height - 1) / 2}
}

func bodyCentred(b engine.Board) engine.Cell { return centre(b).Step(engine.Right) }

// openingsOffByOne covers wrong rounding, and coordinates that count from 1.
func openingsOffByOne() (forms []form) {
	for _, by := range []engine.Cell{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}, {X: -1, Y: -1}, {X: 1, Y: 1}} {
		forms = append(forms, func(d *diagnosis) (playout, bool) {
			head := openingByRules(d.replay.Board)
			return d.playFrom(engine.Cell{X: head.X + by.X, Y: head.Y + by.Y})
		})
	}
	return forms
}

// openingFromFirstApple works out where the snake must start to reach the first
// apple on its claimed tick. That apple's cell depends only on whether the snake
// comes before it in reading order, and so moves it on by some cells.
func openingFromFirstApple(cellsBefore int) form {
	return func(d *diagnosis) (playout, bool) {
		b, log := d.replay.Board, timelineOf(d.replay.Inputs, &d.budget)
		log.ticks = min(log.ticks, d.replay.Claim.AppleTicks[0])
		m := newModel(b, d.replay.Game, variant{wallsWrap: true, place: func(*model) engine.Cell { return nowhere }})
		if t := (trial{diagnosis: d, model: m, due: math.MaxInt}); !t.follow(log) {
			return playout{}, false
		}
		apple, start := m.index()+cellsBefore, openingByRules(b)
		return d.playFrom(engine.Cell{
			X: wrap(start.X+apple%b.Width-m.head.X, b.Width),
			Y: wrap(start.Y+apple/b.Width-m.head.Y, b.Height),
		})
	}
}

// playFrom tries an opening, unless the snake does not fit or it is tried elsewhere.
func (d *diagnosis) playFrom(head engine.Cell) (playout, bool) {
	b := d.replay.Board
	if head.X < openingLength-1 || head == openingByRules(b) ||
		head == centre(b) || head == centreRoundedDown(b) || head == bodyCentred(b) {
		return playout{}, false
	}
	return d.play(variant{opening: func(engine.Board) engine.Cell { return head }})
}
