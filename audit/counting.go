package audit

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A client with one of these bugs plays by the rules and only reports wrongly, so
// its forms start from the rules' own run and need no simulation.

// byRules returns the rules' run, and whether it took the whole log.
func (d *diagnosis) byRules() (playout, bool) {
	return d.rules.playout(), d.report.Code == replay.ClaimMismatch
}

func flatScore(points int) form {
	return func(d *diagnosis) (playout, bool) {
		p, ok := d.byRules()
		p.result.Score = points * p.result.Apples
		return p, ok
	}
}

func oldLengthScored(d *diagnosis) (playout, bool) {
	p, ok := d.byRules()
	p.result.Score -= p.result.Apples
	return p, ok
}

// appleTicksFromZero is a client that counts a tick after playing it, so that its
// total is right.
func appleTicksFromZero(d *diagnosis) (playout, bool) {
	p, ok := d.byRules()
	for i := range p.eaten() {
		p.apples[i].eatenOn--
		p.result.LastAppleTick = p.apples[i].eatenOn
	}
	return p, ok
}

func allTicksFromZero(d *diagnosis) (playout, bool) {
	p, ok := appleTicksFromZero(d)
	p.result.Ticks--
	return p, ok
}

func ticksAfterEndIgnored(d *diagnosis) (playout, bool) {
	return d.rules.playout(), d.report.Code == replay.TicksAfterEnd
}

func fatalTickUncounted(d *diagnosis) (playout, bool) {
	p, ok := d.byRules()
	p.result.Ticks--
	return p, ok && p.died()
}

// fatalTickUnlogged is a client whose log stops one tick short, whether or not it
// counts that tick. The turn that led to the crash may be missing too.
func fatalTickUnlogged(unloggedPresses ...engine.Direction) form {
	return func(d *diagnosis) (playout, bool) {
		p, ok := d.byRules()
		game := *d.rules.game
		for _, key := range unloggedPresses {
			game.Press(key)
		}
		if !ok || !game.Tick() {
			return p, false
		}
		p.result.Outcome = game.Result().Outcome
		if claimed := d.replay.Claim.Ticks; claimed != nil && *claimed == game.Ticks() {
			p.result.Ticks = game.Ticks()
		}
		return p, p.died()
	}
}
