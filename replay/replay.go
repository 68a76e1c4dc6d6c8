package replay

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/snakeproof/snakeproof/engine"
)

// The limits of one replay. Past one, it is refused as [TooLarge].
const (
	MaxBytes = 16 << 20 // as UTF-8, after decompression
	MaxTicks = 10_000_000
	maxDepth = 32
)

// Clock is the pace at which a run was played. It has no effect on the result.
// The zero value stands for [Steady].
type Clock string

// The clocks.
const (
	Steady Clock = "steady"
	Blitz  Clock = "blitz"
)

// Interval returns the time from one tick to the next. For a run, see [Replay.Interval].
func (c Clock) Interval() time.Duration {
	if c == Blitz {
		return 60 * time.Millisecond
	}
	return 120 * time.Millisecond
}

func (c Clock) orSteady() Clock {
	if c == "" {
		return Steady
	}
	return c
}

// Replay is all that decides a run, and what its client claims came of it.
type Replay struct {
	Board  engine.Board
	Rules  engine.Rules
	Game   uint32
	Clock  Clock // not used if the rules have a TickMS
	Inputs Log
	Claim  Claim

	// AppleCells is a hint for an audit: where the client placed each apple, in
	// order. It has no effect on the verdict, and is not in the canonical form.
	AppleCells []engine.Cell
}

// NewGame returns the opening position of the replay's game, under the replay's rules.
func (r Replay) NewGame() (*engine.Game, error) { return r.Rules.NewGame(r.Board, r.Game) }

// Interval returns the time from one tick to the next, by the rules or else by the clock.
func (r Replay) Interval() time.Duration { return cmp.Or(r.Rules.Interval(), r.Clock.Interval()) }

// Version returns the version of the canonical form: 1 whenever that can say the same, and otherwise 2.
func (r Replay) Version() int {
	rules, _ := r.canonicalRules()
	return rules.Version(r.Board)
}

// Diff returns the keys on which the replay differs from a mode's board and rules, or none if it
// was played by them. Unlike [engine.Rules.Diff], it knows that a clock and the tick_ms of the
// same length say the same.
func (r Replay) Diff(board engine.Board, rules engine.Rules) []engine.Difference {
	if r.Board != board {
		return []engine.Difference{{Key: "board", Got: `"` + r.Board.String() + `"`, Want: `"` + board.String() + `"`}}
	}
	own, _ := r.canonicalRules()
	if rules.TickMS != 0 {
		own.TickMS = int(r.Interval().Milliseconds())
	}
	return own.Diff(rules, board)
}

// canonicalRules returns the rules with no default spelt out, and the clock. A tick as long as a
// clock's becomes that clock. With any other there is none.
func (r Replay) canonicalRules() (engine.Rules, Clock) {
	rules := r.Rules.Canonical(r.Board)
	if rules.TickMS == 0 {
		return rules, r.Clock.orSteady()
	}
	for _, clock := range [...]Clock{Steady, Blitz} {
		if rules.Interval() == clock.Interval() {
			rules.TickMS = 0
			return rules, clock
		}
	}
	return rules, ""
}

// Canonical returns the form of the replay that is stored and hashed. Documents
// that read as the same replay have the same canonical form.
func (r Replay) Canonical() []byte {
	const otherFields, perAppleTick = 256, 9
	rules, clock := r.canonicalRules()
	b := make([]byte, 0, otherFields+len(r.Inputs.text)+perAppleTick*len(r.Claim.AppleTicks))
	b = strconv.AppendInt(append(b, `{"version":`...), int64(rules.Version(r.Board)), 10)
	b = strconv.AppendQuote(append(b, `,"board":`...), r.Board.String())
	if rules != (engine.Rules{}) {
		text, _ := json.Marshal(rules) // No rule's value can fail to marshal.
		b = append(append(b, `,"rules":`...), text...)
	}
	b = strconv.AppendUint(append(b, `,"game":`...), uint64(r.Game), 10)
	if clock != "" {
		b = strconv.AppendQuote(append(b, `,"clock":`...), string(clock))
	}
	b = append(append(append(b, `,"inputs":"`...), r.Inputs.text...), '"')
	return append(r.Claim.appendMember(b), '}')
}

// MarshalJSON returns the canonical form.
func (r Replay) MarshalJSON() ([]byte, error) { return r.Canonical(), nil }

// UnmarshalJSON reads a replay as [Parse] does, and drops the warnings.
func (r *Replay) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	parsed, _, err := Parse(data)
	if err == nil {
		*r = parsed
	}
	return err
}

// checkSetup holds a replay that was put together in Go to what the reader
// demands of the fields that are chosen before a run.
func (r Replay) checkSetup() *Error {
	switch clock, wrongRule := r.Clock.orSteady(), r.Rules.Validate(r.Board); {
	case r.Board.Validate() != nil:
		return wrongField("board", wantBoard, r.Board.String())
	case wrongRule != nil:
		return refuse(InvalidField, "%s", wrongRule)
	case r.Game == 0:
		return wrongField("game", wantGame, "0")
	case clock != Steady && clock != Blitz:
		return wrongField("clock", wantClock, quote([]byte(clock)))
	}
	return nil
}

// check does the same for the whole replay.
func (r Replay) check() *Error {
	if err := r.checkSetup(); err != nil {
		return err
	}
	if err := r.Claim.check(r.Board); err != nil {
		return err
	}
	return r.Inputs.check()
}
