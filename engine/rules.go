package engine

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"time"
)

// MaxGrowth is the most cells that an apple can add.
const MaxGrowth = 16

const (
	maxPoints = 10_000
	minTickMS = 10
	maxTickMS = 1000
)

// Rules says how a game differs from version 1, which is the zero value.
//
// Rules in [Rules.Canonical] form can be compared with ==, used as a map's key, and
// written with [json.Marshal], which gives the rules object of a canonical replay.
type Rules struct {
	// Snake is the opening snake.
	Snake Opening `json:"snake,omitzero"`
	// Wrap lets the head leave by one edge and come back at the opposite one.
	Wrap bool `json:"wrap,omitzero"`
	// Growth is the cells that an apple adds, from 1 to 16, one on each tick. 0 stands for 1.
	Growth int `json:"growth,omitzero"`
	// GrowLate puts an apple's first new cell off to the tick after it is eaten.
	GrowLate bool `json:"grow_late,omitzero"`
	// SolidTail makes the tail's cell fatal even when the tail is leaving it.
	SolidTail bool `json:"solid_tail,omitzero"`
	// Points is what each apple is worth, from 1 to 10,000. With 0, it is worth the new length.
	Points int `json:"points,omitzero"`
	// TickMS is the length of a tick, from 10 to 1,000. With 0, each run chooses a clock.
	// It has no effect on the simulation.
	TickMS int `json:"tick_ms,omitzero"`
}

// UnmarshalJSON implements [json.Unmarshaler]. It refuses an unknown key, since to ignore a
// rule would change the result.
func (r *Rules) UnmarshalJSON(data []byte) error {
	type fields Rules // This type has no UnmarshalJSON to call again.
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode((*fields)(r))
}

// A RuleError says that a rule has a value which it does not take.
type RuleError struct {
	Key  string // as in JSON, such as "growth"
	Want string // what it takes, such as "a whole number from 1 to 16"
}

func (e *RuleError) Error() string { return "rules." + e.Key + " takes " + e.Want }

// Validate returns an error unless the board is valid and the rules can be played on it.
// For a fault of the rules, that is a *[RuleError].
func (r Rules) Validate(board Board) error {
	return cmp.Or(
		board.Validate(),
		r.Snake.fit(board),
		checkRange("growth", r.Growth, 1, MaxGrowth),
		checkRange("points", r.Points, 1, maxPoints),
		checkRange("tick_ms", r.TickMS, minTickMS, maxTickMS),
	)
}

// checkRange lets 0 pass, which is a rule that is not set.
func checkRange(key string, value, least, most int) error {
	if value != 0 && (value < least || value > most) {
		return &RuleError{key, fmt.Sprintf("a whole number from %d to %d", least, most)}
	}
	return nil
}

// Canonical returns the rules with a zero in place of each value that only spells out its default.
func (r Rules) Canonical(board Board) Rules {
	if r.Snake != (Opening{}) && r.Snake == defaultOpening(board) {
		r.Snake = Opening{}
	}
	if r.Growth == 1 {
		r.Growth = 0
	}
	return r
}

// Version returns the earliest version of the rules that has these rules on this board: 1 or 2.
func (r Rules) Version(board Board) int {
	if r.Canonical(board) == (Rules{}) && max(board.Width, board.Height) <= maxSideInVersion1 {
		return 1
	}
	return 2
}

// A Difference is a key on which two games differ, with the value of each as JSON.
type Difference struct{ Key, Got, Want string }

// String returns the difference in words, such as "wrap is true, not false".
func (d Difference) String() string { return d.Key + " is " + d.Got + ", not " + d.Want }

// Diff returns the keys on which r differs from want, in canonical order. It returns none if
// they are the same rules on that board, however each is spelt.
func (r Rules) Diff(want Rules, board Board) (differences []Difference) {
	if r == want {
		return nil
	}
	wanted := want.settings(board)
	for i, got := range r.settings(board) {
		if got != wanted[i] {
			differences = append(differences, Difference{got.key, got.json(), wanted[i].json()})
		}
	}
	return differences
}

// A setting is a rule's key and the value in effect, or nil for a default that no value can spell.
type setting struct {
	key   string
	value any
}

func (s setting) json() string {
	text, _ := json.Marshal(s.value) // No rule's value can fail to marshal.
	return string(text)
}

func (r Rules) settings(board Board) []setting {
	ifSet := func(n int) any {
		if n == 0 {
			return nil
		}
		return n
	}
	return []setting{
		{"snake", r.Opening(board)}, {"wrap", r.Wrap}, {"growth", r.growth()}, {"grow_late", r.GrowLate},
		{"solid_tail", r.SolidTail}, {"points", ifSet(r.Points)}, {"tick_ms", ifSet(r.TickMS)},
	}
}

// Opening returns the snake that a game opens with: Snake, or else version 1's.
func (r Rules) Opening(board Board) Opening {
	if r.Snake == (Opening{}) {
		return defaultOpening(board)
	}
	return r.Snake
}

// Interval returns the time from one tick to the next, or 0 if the rules leave that to a run's clock.
func (r Rules) Interval() time.Duration { return time.Duration(r.TickMS) * time.Millisecond }

func (r Rules) growth() int { return max(r.Growth, 1) }

// Length returns the snake's length after some apples, cells still owed included.
func (r Rules) Length(apples int) int {
	return cmp.Or(r.Snake.Len(), openingLength) + r.growth()*apples
}

// Score returns the score after some apples. More apples always score more.
func (r Rules) Score(apples int) int {
	if r.Points != 0 {
		return r.Points * apples
	}
	return apples * (r.Length(1) + r.Length(apples)) / 2
}

// MaxApples returns a number of apples that no run exceeds. With a growth of 1 and no repeat in
// the opening, every win has that many. Otherwise a win has fewer unless it ends with cells owed,
// and only the luckiest apples would let it reach the bound.
func (r Rules) MaxApples(board Board) int {
	// Each apple takes up a free cell on the tick that eats it, or else on the next. So only a last
	// apple that is eaten while the one before is still owed can be had for nothing.
	repeats := r.Snake.repeats()
	free := board.Cells() - (r.Length(0) - repeats)
	if r.GrowLate && repeats == 0 {
		return free + 1
	}
	return free
}

// MaxLength returns the length after [Rules.MaxApples], which can exceed the board's cells.
func (r Rules) MaxLength(board Board) int { return r.Length(r.MaxApples(board)) }

// MaxScore returns the score after [Rules.MaxApples]. It always fits 31 bits.
func (r Rules) MaxScore(board Board) int { return r.Score(r.MaxApples(board)) }
