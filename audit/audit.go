// Package audit gives the account of a replay: each apple, each refused press,
// how and where the run ended and, for a rejected run, where the client parted
// from the rules and which of the usual bugs would explain it.
//
// It is pure, and has no rules of its own. It watches the verification of
// package replay, and tries a suspected bug by rewriting the log or rescoring.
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
	// Warnings is for the caller to fill, with those from reading the replay.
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
	witness := &witness{apples: []Apple{}, refused: []Refusal{}}
	report := r.Verify(append([]replay.Observer{witness}, observers...)...)
	audit := Audit{
		Verdict:      report.Verdict,
		Code:         report.Code,
		Detail:       report.Detail,
		Result:       report.Result,
		Apples:       witness.apples,
		Refused:      witness.refused,
		RefusedTotal: witness.refusedTotal,
		End:          witness.end(r),
		Flags:        []Flag{},
	}
	if report.Verdict == replay.Rejected {
		audit.Divergence = diverge(r, report, witness.apples)
	}
	return audit
}
