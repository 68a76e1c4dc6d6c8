package audit

import (
	"math"
	"slices"
)

// Dozens of forms are tried on each claim, so one may reproduce a thin claim by
// luck. The functions here decide whether a match means something.

// negligible is a chance so small that no one of those forms is likely to meet it.
const negligible = 1e-4

// A few apples in their places are beyond chance, even on the smallest board. A
// path that keeps clear of the walls for many is most likely the client's own.
const fewApples, manyApples = 3, 8

// confirmed returns the apples whose cells the client vouches for: by eating them,
// or by listing them in a hint that fits.
func (d *diagnosis) confirmed(p playout) []placement {
	return p.apples[:max(p.result.Apples, d.hinted(p))]
}

func (d *diagnosis) hinted(p playout) int {
	if p.firstMisplaced(d.replay.AppleCells) >= 0 {
		return 0
	}
	return min(len(d.replay.AppleCells), len(p.apples))
}

// chance bounds the probability that apples placed at random would fit the claim
// and the hint as the playout's do. An apple that is tied to one cell, by the hint
// or by its tick, has one chance in the number of free cells. The others may be
// eaten on any ticks, in order.
func (d *diagnosis) chance(p playout) float64 {
	claim, hinted := d.replay.Claim, d.hinted(p)
	eaten, ticks := p.result.Apples, p.result.Ticks
	untimed := eaten - hinted
	switch {
	case claim.AppleTicks != nil:
		untimed = 0
	case claim.LastAppleTick != nil:
		untimed, ticks = untimed-1, p.result.LastAppleTick-1
	case claim.Score == nil && claim.Length == nil && claim.Apples == nil:
		untimed, eaten = 0, 0
	}
	logChance := logChoose(ticks, max(untimed, 0))
	for i := range max(eaten, hinted) {
		logChance -= math.Log(float64(max(d.replay.Board.Cells()-d.replay.Rules.Length(i), 1)))
	}
	return math.Exp(logChance)
}

func logChoose(n, k int) (sum float64) {
	for i := range k {
		sum += math.Log(float64(n-i) / float64(i+1))
	}
	return sum
}

// passesOverApples reports whether a trial fits a bare count only by missing apples that the rules' snake ate.
// A client that played another game would hardly have eaten more of the rules' apples than of its own.
func (d *diagnosis) passesOverApples(p playout) bool {
	return d.replay.Claim.AppleTicks == nil && d.hinted(p) == 0 && p.result.Apples < len(d.rules.apples)
}

// notOneApple is the test for other points. A score that is out by one apple's worth may only be out by one apple.
func notOneApple(d *diagnosis, p playout) bool {
	gap := p.result.Score - d.report.Result.Score
	return max(gap, -gap) != d.replay.Rules.Points
}

// saysEnough is the test for bugs in counting, logging and moving. The claim must
// tie the snake to a place, by an apple or by a crash, or else count something.
func saysEnough(d *diagnosis, p playout) bool {
	claim := d.replay.Claim
	if claim.IsZero() {
		return false
	}
	return !p.simulated || p.died() && claim.Outcome != "" || d.chance(p) <= 0.1
}

// applesConfirmed is the test for a mistake in the formula. The client must vouch for
// an apple that the mistake moves, or else it may be sound, with an edited claim.
func applesConfirmed(d *diagnosis, p playout) bool {
	return d.chance(p) <= negligible && slices.ContainsFunc(d.confirmed(p), placement.isMoved)
}

func (a placement) isMoved() bool { return a.cell != a.byRules }

// growthConfirmed is the test for another way to grow. That must show in the claimed length, or in
// an apple that the client vouches for and that the replay's rules do not place.
func growthConfirmed(d *diagnosis, p playout) bool {
	claim, confirmed, byRules := d.replay.Claim, d.confirmed(p), d.rules.playout().apples
	sameApples := slices.EqualFunc(confirmed, byRules[:min(len(confirmed), len(byRules))],
		func(a, b placement) bool { return a.cell == b.cell })
	otherLength := claim.Length != nil && *claim.Length != d.replay.Rules.Length(p.result.Apples)
	return otherLength && claim.AppleTicks != nil || !sameApples && d.chance(p) <= negligible
}

// applesUnrelated is the test for random numbers of the client's own. Almost any
// claim holds if apples may lie anywhere, so two things must be shown: that the
// snake moves as the rules say, and that the apples owe nothing to the rules' draw.
func applesUnrelated(d *diagnosis, p playout) bool {
	apples := d.confirmed(p)
	shownByHint := d.hinted(p) >= 2 && p.result.Apples >= 1
	crashed := p.died() && d.replay.Claim.Outcome != ""
	shownByPath := (len(apples) >= fewApples && crashed || len(apples) >= manyApples) && !d.claimsTheRulesFirstApple()
	if !shownByHint && !shownByPath {
		return false
	}
	near := 0
	for _, apple := range apples {
		if apple.isNearTheRules() {
			near++
		}
	}
	return 3*near <= len(apples)
}

// claimsTheRulesFirstApple tells a sound run, with apples added to its claim.
func (d *diagnosis) claimsTheRulesFirstApple() bool {
	return len(d.rules.apples) > 0 && slices.Contains(d.replay.Claim.AppleTicks, d.rules.apples[0].Tick)
}

// isNearTheRules reports whether a small error in the index or the tick could
// account for the apple's cell.
func (a placement) isNearTheRules() bool {
	dx, dy := a.cell.X-a.byRules.X, a.cell.Y-a.byRules.Y
	return dy == 0 || dx == 0 && dy*dy == 1
}
