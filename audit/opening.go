package audit

import (
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// These are the ways to start the snake in a wrong place. Each keeps its shape.

func centre(b engine.Board) engine.Cell { return engine.Cell{X: b.Width / 2, Y: b.Height / 2} }

func centreRoundedDown(b engine.Board) engine.Cell {
	return engine.Cell{X: (b.Width - 1) / 2, Y: (b.Height - 1) / 2}
}

func bodyCentred(b engine.Board) engine.Cell { return centre(b).Step(engine.Right) }

func openingAt(head func(engine.Board) engine.Cell) form {
	return func(d *diagnosis) (playout, bool) { return d.playFrom(head(d.replay.Board)) }
}

// openingsOffByOne covers wrong rounding, and coordinates that count from 1.
func openingsOffByOne() (forms []form) {
	for _, by := range []engine.Cell{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}, {X: -1, Y: -1}, {X: 1, Y: 1}} {
		forms = append(forms, func(d *diagnosis) (playout, bool) {
			head := d.opening()[0]
			return d.playOffCentre(engine.Cell{X: head.X + by.X, Y: head.Y + by.Y})
		})
	}
	return forms
}

// openingFromFirstApple works out where the snake must start to reach the first apple on its
// claimed tick. A snake that comes before that apple in reading order moves it on by its own length.
func openingFromFirstApple(snakeComesFirst bool) form {
	return func(d *diagnosis) (playout, bool) {
		b, rules, log := d.replay.Board, d.replay.Rules, d.timeline()
		rules.Wrap, log.ticks = true, min(log.ticks, d.replay.Claim.AppleTicks[0])
		g, _ := rules.NewGame(b, d.replay.Game) // The replay is valid.
		start, apple := g.Head(), indexByRules(g)
		if snakeComesFirst {
			apple += b.Cells() - g.Free()
		}
		g.SetApple(nowhere)
		if t := (trial{diagnosis: d, game: g, due: math.MaxInt}); !t.follow(log) {
			return playout{}, false
		}
		return d.playOffCentre(engine.Cell{
			X: wrap(start.X+apple%b.Width-g.Head().X, b.Width),
			Y: wrap(start.Y+apple/b.Width-g.Head().Y, b.Height),
		})
	}
}

func (d *diagnosis) opening() []engine.Cell { return d.replay.Rules.Opening(d.replay.Board).Cells() }

// playOffCentre leaves the openings in the centre to the bug that names them.
func (d *diagnosis) playOffCentre(head engine.Cell) (playout, bool) {
	if b := d.replay.Board; slices.Contains([]engine.Cell{centre(b), centreRoundedDown(b), bodyCentred(b)}, head) {
		return playout{}, false
	}
	return d.playFrom(head)
}

func (d *diagnosis) playFrom(head engine.Cell) (playout, bool) {
	cells := d.opening()
	from := cells[0]
	for i, c := range cells {
		cells[i] = engine.Cell{X: c.X + head.X - from.X, Y: c.Y + head.Y - from.Y}
	}
	snake, err := engine.NewOpening(cells...)
	if err != nil {
		return playout{}, false
	}
	return d.play(variant{change: func(r *engine.Rules) { r.Snake = snake }})
}
