package audit

import "github.com/snakeproof/snakeproof/engine"

// variant says how a faulty client differs from the rules. The zero value does not.
type variant struct {
	rewrite func(timeline) timeline // from the log to what the client played
	opening func(engine.Board) engine.Cell
	place   func(*model) engine.Cell
	score   func(apples, length int) int
	// eatsOn has the tick of each apple that is placed nowhere.
	eatsOn []int

	growsLate, tailIsFatal, wallsWrap bool
}

func played(variants ...variant) []form {
	forms := make([]form, len(variants))
	for i, v := range variants {
		forms[i] = func(d *diagnosis) (playout, bool) { return d.play(v) }
	}
	return forms
}

func rewritten(rewrites ...func(timeline) timeline) (forms []form) {
	for _, rewrite := range rewrites {
		forms = append(forms, played(variant{rewrite: rewrite})...)
	}
	return forms
}

func placed(ways ...func(*model) engine.Cell) (forms []form) {
	for _, place := range ways {
		forms = append(forms, played(variant{place: place})...)
	}
	return forms
}

// lateGrowthForms covers what a length that lags behind may do to the score, and
// to the count of apples in the draw.
func lateGrowthForms() (forms []form) {
	countedByLength := func(m *model) engine.Cell {
		return m.freeCell(scale(draw(m.game, uint32(m.length-openingLength)), m.free()))
	}
	for _, place := range []func(*model) engine.Cell{placeByRules, countedByLength} {
		for _, score := range []func(apples, length int) int{scoreOfApples, scoreOfLength, scoreBeforeGrowth} {
			forms = append(forms, played(variant{growsLate: true, place: place, score: score})...)
		}
	}
	return forms
}

func scoreOfApples(apples, _ int) int { return engine.Score(openingLength + apples) }

func scoreOfLength(_, length int) int { return engine.Score(length) }

func scoreBeforeGrowth(apples, length int) int { return scoreOfApples(apples, length) - apples }

// clientsApples puts each apple where the hint has it or, past the hint's end,
// wherever the head is on its claimed tick.
func clientsApples(d *diagnosis) (playout, bool) {
	hint, ticks := d.replay.AppleCells, d.replay.Claim.AppleTicks
	if len(hint) == 0 && ticks == nil {
		return playout{}, false
	}
	return d.play(variant{eatsOn: ticks, place: func(m *model) engine.Cell {
		if m.eaten < len(hint) {
			return hint[m.eaten]
		}
		return nowhere
	}})
}
