package audit

import (
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

// variant says how a faulty client differs from the replay's rules. The zero value does not.
type variant struct {
	rewrite func(timeline) timeline // from the log to what the client played
	change  func(*engine.Rules)
	place   placer
	recount func(*engine.Result, engine.Rules)
}

func played(variants ...variant) (forms []form) {
	for _, v := range variants {
		forms = append(forms, func(d *diagnosis) (playout, bool) { return d.play(v) })
	}
	return forms
}

func rewritten(rewrites ...func(timeline) timeline) (forms []form) {
	for _, rewrite := range rewrites {
		forms = append(forms, played(variant{rewrite: rewrite})...)
	}
	return forms
}

func placed(ways ...placer) (forms []form) {
	for _, place := range ways {
		forms = append(forms, played(variant{place: place})...)
	}
	return forms
}

func ruled(change func(*engine.Rules)) []form { return played(variant{change: change}) }

// play runs the log on the engine as a faulty client would have. It gives up at the first
// tick that contradicts the claim, and when the budget runs out.
func (d *diagnosis) play(v variant) (playout, bool) {
	rules, log := d.replay.Rules, d.timeline()
	if v.change != nil {
		if v.change(&rules); rules.Canonical(d.replay.Board) == d.rules.game.Rules() {
			return playout{}, false
		}
	}
	if v.rewrite != nil {
		log = v.rewrite(log)
	}
	if claimed := d.replay.Claim.Ticks; d.budget < 0 || log.ticks == 0 || claimed != nil && *claimed != log.ticks {
		return playout{}, false
	}
	game, err := rules.NewGame(d.replay.Board, d.replay.Game)
	t := trial{diagnosis: d, variant: v, game: game}
	if err != nil || !t.nextApple() || !t.follow(log) {
		return playout{}, false
	}
	p := playout{result: t.result(), apples: t.apples, simulated: true, headings: t.headings}
	if v.change != nil {
		p.leaveOutOwed(game, d.replay.Claim)
		if v.place == nil && v.recount == nil {
			p.rules = &rules
		}
	}
	return p, true
}

// trial is one run of a variant, checked against the claim as it goes.
type trial struct {
	*diagnosis
	variant
	game     *engine.Game
	apples   []placement
	hidden   bool // the last apple is not on the engine's board, as it is nowhere or under the snake
	due      int  // the tick by which the claim needs the next apple
	headings []engine.Direction
}

// follow reports whether the game got to the end of the log.
func (t *trial) follow(log timeline) bool {
	for p := range log.presses {
		if p.after >= log.ticks {
			break
		}
		if !t.playUntil(p.after) {
			return false
		}
		t.game.Press(p.key)
	}
	return t.playUntil(log.ticks) && t.budget >= 0
}

func (t *trial) playUntil(tick int) bool {
	for g := t.game; g.Ticks() < tick; {
		if t.hidden {
			t.revealApple()
		}
		eaten := g.Apples()
		if t.budget--; t.budget < 0 || !g.Tick() {
			return false
		}
		if t.rewrite != nil {
			t.headings = append(t.headings, g.Heading())
		}
		if g.Apples() > eaten {
			t.apples[eaten].cell, t.apples[eaten].eatenOn = g.Head(), g.Ticks()
			if !t.nextApple() {
				return false
			}
		}
		if g.Ticks() >= t.due {
			return false
		}
	}
	return true
}

// revealApple puts a hidden apple in the snake's way if the next tick is to eat it.
func (t *trial) revealApple() {
	cell, target := t.apples[len(t.apples)-1].cell, t.game.Target()
	if cell == target || cell == nowhere && t.game.Ticks()+1 == t.due {
		t.game.SetApple(target)
	}
}

// nextApple is called at the opening and after each apple. It moves the engine's new apple to
// where the client has it, and reports whether the claim may still hold.
func (t *trial) nextApple() bool {
	g := t.game
	t.budget -= g.Board().Cells() / 64 // This is about what the engine's search for a free cell costs.
	if cell, ok := g.Apple(); ok {
		apple := placement{cell: cell, byRules: cell}
		if t.place != nil {
			t.budget -= g.Board().Cells() / 8
			apple.cell = t.place(g)
			g.SetApple(apple.cell)
			_, ok = g.Apple()
		}
		t.apples, t.hidden = append(t.apples, apple), !ok
	}

	claim, hint, eaten := t.replay.Claim, t.replay.AppleCells, g.Apples()
	switch {
	case eaten < len(claim.AppleTicks):
		t.due = claim.AppleTicks[eaten]
	case claim.LastAppleTick != nil && *claim.LastAppleTick > g.Ticks():
		t.due = *claim.LastAppleTick
	default:
		t.due = math.MaxInt
	}

	exceeds := func(actual int, claimed *int) bool { return claimed != nil && actual > *claimed }
	r := t.result()
	tooMuch := exceeds(r.Score, claim.Score) || exceeds(r.Length-g.Owed(), claim.Length) ||
		exceeds(eaten, claim.Apples) || exceeds(r.LastAppleTick, claim.LastAppleTick)
	mistimed := claim.AppleTicks != nil && eaten > 0 &&
		(eaten > len(claim.AppleTicks) || claim.AppleTicks[eaten-1] != g.Ticks())
	misplaced := t.trustsHint() && eaten < min(len(hint), len(t.apples)) && hint[eaten] != t.apples[eaten].cell
	return !tooMuch && !mistimed && !misplaced
}

func (t *trial) result() engine.Result {
	result := t.game.Result()
	if t.recount != nil {
		t.recount(&result, t.game.Rules())
	}
	return result
}
