// Package audit gives the account of a replay: each apple, each refused press,
// how and where the run ended and, for a rejected run, where the client diverged
// from the rules and which of the usual bugs would explain it.
//
// It is pure, and decides no verdict: that comes from package replay, and the
// account from package engine. It tries each suspected bug by counting the run as a
// faulty client would, or by playing it on the engine with other rules, apples or
// presses. Those trials share a fixed budget of a few milliseconds, however long the run is.
package audit

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Audit is a verdict with the account behind it. Its lists are never nil,
// except for Warnings.
type Audit struct {
	Verdict replay.Verdict `json:"verdict"`
	Code    replay.Code    `json:"code,omitempty"`
	Detail  string         `json:"detail,omitempty"`
	// Result is zero for an invalid replay, which is not simulated.
	Result engine.Result `json:"result,omitzero"`
	// Warnings says so if a run verifies although its apple_cells are not the
	// rules' apples. The caller may add those from reading the replay.
	Warnings []string `json:"warnings,omitempty"`

	Apples []Apple `json:"apples"`
	// Refused holds the first 1,000 of the RefusedTotal refused presses.
	Refused      []Refusal `json:"refused"`
	RefusedTotal int       `json:"refused_total"`
	// End is zero for an invalid replay.
	End End `json:"end,omitzero"`
	// Divergence is nil unless the replay is rejected.
	Divergence *Divergence `json:"divergence"`
	// Flags is for the caller to fill, from observers of its own.
	Flags []Flag `json:"flags"`
}

// Apple is an apple that was eaten.
type Apple struct {
	Tick   int         `json:"tick"`
	Cell   engine.Cell `json:"cell"`
	Points int         `json:"points"`
}

// Refusal is a press whose fate was [engine.Reverse] or [engine.QueueFull].
// It arrived before Tick.
type Refusal struct {
	Tick int              `json:"tick"`
	Key  engine.Direction `json:"key"`
	Fate engine.Fate      `json:"fate"`
}

// End is where the simulation stopped. The result has the tick and the outcome.
type End struct {
	Head    engine.Cell      `json:"head"`
	Heading engine.Direction `json:"heading"`
	// Hit is the cell that the snake died trying to enter, or nil if it did not
	// die. For a wall it lies just off the board.
	Hit *engine.Cell `json:"hit"`
}

// Flag is evidence, not proof, that a run was not a person's own play.
type Flag struct {
	Name   string `json:"name"`
	Detail string `json:"detail"`
}

// Of verifies r and gives its account. The observers watch that one
// verification, and none of the trials behind a [Divergence].
func Of(r replay.Replay, observers ...replay.Observer) Audit {
	report, rules := r.Verify(observers...), &trace{apples: []Apple{}, refused: []Refusal{}}
	if report.Verdict != replay.Invalid {
		rules.follow(r)
	}
	audit := Audit{
		Verdict:      report.Verdict,
		Code:         report.Code,
		Detail:       report.Detail,
		Result:       report.Result,
		Apples:       rules.apples,
		Refused:      rules.refused,
		RefusedTotal: rules.refusedTotal,
		End:          rules.end(),
		Flags:        []Flag{},
	}
	switch report.Verdict {
	case replay.Rejected:
		audit.Divergence = diverge(r, report, rules)
	case replay.Verified:
		if misplaced := compareAppleCells(r.AppleCells, rules); misplaced != "" {
			audit.Warnings = []string{"the run verifies, but " + misplaced}
		}
	}
	return audit
}
