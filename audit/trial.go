package audit

import (
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

// play runs the log as a faulty client would have. It gives up at the first tick
// that contradicts the claim, and when the budget runs out.
func (d *diagnosis) play(v variant) (playout, bool) {
	log := timelineOf(d.replay.Inputs, &d.budget)
	if v.rewrite != nil {
		log = v.rewrite(log)
	}
	if claimed := d.replay.Claim.Ticks; d.budget < 0 || log.ticks == 0 || claimed != nil && *claimed != log.ticks {
		return playout{}, false
	}
	m := newModel(d.replay.Board, d.replay.Game, v)
	t := trial{diagnosis: d, model: m}
	if !t.checkApple() || !t.follow(log) {
		return playout{}, false
	}
	return playout{result: m.result(), apples: m.apples, simulated: true, headings: t.headings}, true
}

// trial is one run of a model, checked against the claim as it goes.
type trial struct {
	*diagnosis
	model    *model
	due      int // the tick by which the claim needs the next apple
	headings []engine.Direction
}

// follow reports whether the model got to the end of the log.
func (t *trial) follow(log timeline) bool {
	for p := range log.presses {
		if p.after >= log.ticks {
			break
		}
		if !t.playUntil(p.after) {
			return false
		}
		t.model.press(p.key)
	}
	return t.playUntil(log.ticks) && t.budget >= 0
}

func (t *trial) playUntil(tick int) bool {
	m := t.model
	for m.ticks < tick {
		if t.budget--; t.budget < 0 || !m.tick() {
			return false
		}
		if m.rewrite != nil {
			t.headings = append(t.headings, m.heading)
		}
		if m.lastAppleTick == m.ticks && !t.checkApple() || m.ticks >= t.due {
			return false
		}
	}
	return true
}

// checkApple is called at the opening and after each apple. It reports whether the
// claim may still hold, and notes when the next apple is due.
func (t *trial) checkApple() bool {
	m, claim, hint := t.model, t.replay.Claim, t.replay.AppleCells
	t.budget -= m.board.Cells() / 16 // about what the search for a free cell costs

	exceeds := func(actual int, claimed *int) bool { return claimed != nil && actual > *claimed }
	r := m.result()
	if exceeds(r.Score, claim.Score) || exceeds(r.Length, claim.Length) ||
		exceeds(r.Apples, claim.Apples) || exceeds(r.LastAppleTick, claim.LastAppleTick) {
		return false
	}
	if claim.AppleTicks != nil && m.eaten > 0 &&
		(m.eaten > len(claim.AppleTicks) || claim.AppleTicks[m.eaten-1] != m.ticks) {
		return false
	}
	if t.trustsHint() && m.eaten < min(len(hint), len(m.apples)) && hint[m.eaten] != m.apples[m.eaten].cell {
		return false
	}

	switch {
	case m.eaten < len(claim.AppleTicks):
		t.due = claim.AppleTicks[m.eaten]
	case claim.LastAppleTick != nil && *claim.LastAppleTick > m.ticks:
		t.due = *claim.LastAppleTick
	default:
		t.due = math.MaxInt
	}
	return true
}
