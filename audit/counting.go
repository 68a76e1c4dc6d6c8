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

// scoredAt is a client whose apples are each worth some points or, for 0, the new length.
func scoredAt(points int) form {
	return func(d *diagnosis) (playout, bool) {
		p, ok := d.byRules()
		p.rules = new(d.replay.Rules)
		p.rules.Points = points
		p.result.Score = p.rules.Score(p.result.Apples)
		return p, ok && p.rules.Validate(d.replay.Board) == nil
	}
}

// scoredAsClaimed shares the claimed score among the apples. Any score can be shared among very
// few, so then it must come to a round number.
func scoredAsClaimed(d *diagnosis) (playout, bool) {
	score, apples := d.replay.Claim.Score, len(d.rules.apples)
	if score == nil || apples == 0 || apples < fewApples && *score/apples%5 != 0 {
		return playout{}, false
	}
	return scoredAt(max(*score/apples, 1))(d)
}

func scoreOldLength(result *engine.Result, rules engine.Rules) {
	if rules.Points == 0 {
		result.Score -= result.Length - rules.Length(0)
	}
}

func oldLengthScored(d *diagnosis) (playout, bool) {
	p, ok := d.byRules()
	scoreOldLength(&p.result, d.replay.Rules)
	return p, ok
}

func owedUncounted(d *diagnosis) (playout, bool) {
	p, ok := d.byRules()
	p.leaveOutOwed(d.rules.game, d.replay.Claim)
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
