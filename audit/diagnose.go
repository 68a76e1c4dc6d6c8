package audit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// trialBudget is the work that all the trials of one audit may do together, in
// ticks and presses. It is a few milliseconds' worth, and enough to follow a full
// 30x30 tour to its end. Most trials cost little, as they fail at the first apple.
const trialBudget = 500_000

// diagnosis is the search for a bug that explains one rejected replay.
type diagnosis struct {
	replay replay.Replay
	report replay.Report
	rules  *trace
	budget int // what is left; below 0, a trial was cut short
}

// A match is a bug that reproduces the claim.
type match struct {
	*bug
	playout    playout
	priority   priority
	fitsHint   bool
	conclusive bool
}

// explain names a bug only if it alone reproduces the claim, and could hardly have
// done so by chance. A wrong cause would send the client's author astray.
func (d *diagnosis) explain() (cause *Cause, detail string) {
	subject := "claim"
	if d.replay.Claim.IsZero() {
		if len(d.replay.AppleCells) == 0 {
			return nil, "With no claim to reproduce, no client bug can be named."
		}
		subject = "run"
	}
	matches := d.bestMatches()
	switch {
	case len(matches) == 1 && matches[0].conclusive:
		m := matches[0]
		if m.cause != unnamed {
			cause = new(m.cause)
		}
		return cause, "The " + subject + " holds if " + m.condition + "." +
			describeFork(d.replay, m.playout.headings) + d.advise(m)
	case d.budget < 0:
		return nil, "The run is so long that some of the usual client bugs were not tried; send a shorter one." +
			d.askForMore()
	case len(matches) > 0:
		return nil, "The " + subject + " says too little to be sure of a bug" + listCandidates(matches) +
			". A run with more apples would say more." + d.askForMore()
	}
	return nil, "None of the usual client bugs reproduces the " + subject + "." + d.askForMore()
}

// traits completes "Your game", for one that needs each rule.
var traits = map[string]string{
	"snake": "has its own opening", "wrap": "wraps", "growth": "has its own growth", "grow_late": "grows late",
	"solid_tail": "has a solid tail", "points": "has its own score",
}

// advise gives the cure. Where other rules would make the claim true, that is the line to add to them.
func (d *diagnosis) advise(m match) string {
	if m.playout.rules == nil {
		return " To fix it, " + m.cure + "."
	}
	rule := m.playout.rules.Diff(d.replay.Rules, d.replay.Board)[0] // The replay's own rules do not give the claim.
	trait := traits[rule.Key]
	if rule.Got == "false" {
		trait = "lacks that rule"
	}
	advice := fmt.Sprintf(" If so, your game %s: set %q: %s in the rules", trait, rule.Key, rule.Got)
	if m.playout.owedLeftOut {
		advice += ", and " + lengthCure
	}
	if d.rules.game.Rules() == (engine.Rules{}) {
		return advice + ". To play by the default rules instead, " + m.cure + "."
	}
	return advice + ". If the rules are as you meant them, make your game follow them."
}

// bestMatches tries every bug, and keeps the matches that no other outranks.
func (d *diagnosis) bestMatches() []match {
	var matches []match
	for i := range knownBugs {
		if m, ok := d.try(&knownBugs[i]); ok {
			matches = append(matches, m)
		}
	}
	if len(matches) == 0 {
		return nil
	}
	best := slices.MaxFunc(matches, compareMatches)
	matches = slices.DeleteFunc(matches, func(m match) bool { return compareMatches(m, best) < 0 })
	for _, m := range slices.Clone(matches) {
		matches = slices.DeleteFunc(matches, func(other match) bool { return slices.Contains(m.outranks, other.cause) })
	}
	if d.budget < 0 { // A bug that was not tried might have matched too.
		m := &matches[0]
		m.conclusive = m.conclusive && m.priority != lastResort &&
			(!m.playout.simulated || d.chance(m.playout) <= negligible)
	}
	return matches
}

func compareMatches(a, b match) int {
	return cmp.Or(cmp.Compare(a.priority, b.priority), compareBools(a.fitsHint, b.fitsHint))
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// try returns the best of a bug's forms that reproduce the claim.
func (d *diagnosis) try(b *bug) (best match, found bool) {
	if b.possible != nil && !b.possible(d) {
		return match{}, false
	}
	convincing := b.convincing
	if convincing == nil {
		convincing = saysEnough
	}
	for i, form := range slices.Concat(b.forms, b.rareForms) {
		p, ok := form(d)
		if !ok || !p.reproduces(d.replay.Claim) {
			continue
		}
		m := match{bug: b, playout: p, priority: b.priority, fitsHint: p.firstMisplaced(d.replay.AppleCells) < 0}
		if !m.fitsHint && d.trustsHint() || d.passesOverApples(p) {
			continue
		}
		if i >= len(b.forms) {
			m.priority = rare
		}
		m.conclusive = convincing(d, p)
		if !found || cmp.Or(compareMatches(m, best), compareBools(m.conclusive, best.conclusive)) > 0 {
			best, found = m, true
		}
		if best.fitsHint && best.conclusive {
			break
		}
	}
	return best, found
}

// trustsHint reports whether apple_cells may rule a bug out. A claim with a few
// apple ticks outweighs it, as the hint may have a bug of its own, such as [y,x].
func (d *diagnosis) trustsHint() bool { return len(d.replay.Claim.AppleTicks) < fewApples }

// listCandidates is silent about a claim that fits many bugs.
func listCandidates(matches []match) string {
	if len(matches) > 2 {
		return ""
	}
	var conditions []string
	for _, m := range matches {
		conditions = append(conditions, m.condition)
	}
	return ". It would hold if " + strings.Join(conditions, "; or if ")
}

// askForMore names what the client left out that could have told bugs apart.
func (d *diagnosis) askForMore() string {
	switch {
	case d.replay.Claim.IsZero():
		return " With a claim beside apple_cells, an audit can check the client's result too."
	case len(d.replay.AppleCells) == 0:
		return " With apple_cells beside the claim, an audit can check the client's apples too."
	}
	return ""
}
