package replay

import (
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

// Interval returns the time from one tick to the next.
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
	Game   uint32
	Clock  Clock
	Inputs Log
	Claim  Claim

	// AppleCells is a hint for an audit: where the client placed each apple, in
	// order. It has no effect on the verdict, and is not in the canonical form.
	AppleCells []engine.Cell
}

// Version returns the earliest version of the rules that can describe the replay.
func (r Replay) Version() int { return 1 }

// Canonical returns the form of the replay that is stored and hashed. Documents
// that read as the same replay have the same canonical form.
func (r Replay) Canonical() []byte {
	const otherFields, perAppleTick = 256, 9
	b := make([]byte, 0, otherFields+len(r.Inputs.text)+perAppleTick*len(r.Claim.AppleTicks))
	b = strconv.AppendQuote(append(b, `{"version":1,"board":`...), r.Board.String())
	b = strconv.AppendUint(append(b, `,"game":`...), uint64(r.Game), 10)
	b = strconv.AppendQuote(append(b, `,"clock":`...), string(r.Clock.orSteady()))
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
	switch clock := r.Clock.orSteady(); {
	case r.Board.Validate() != nil:
		return wrongField("board", wantBoard, r.Board.String())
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
