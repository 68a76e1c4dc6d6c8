package engine

import (
	"fmt"
	"slices"
)

// Fate is what became of a press. Its text and JSON form is its name in the
// rules, such as "queue_full".
type Fate uint8

// The fates. A refused press is ordinary play, not an error.
const (
	Queued    Fate = iota // joined the back of the queue
	Straight              // the snake would go that way already
	Reverse               // refused: it would turn the snake back on itself
	QueueFull             // refused: two turns are waiting
	AfterEnd              // the run is over
)

var fateNames = [...]string{"queued", "straight", "reverse", "queue_full", "after_end"}

// String returns the fate's name in the rules.
func (f Fate) String() string {
	if f > AfterEnd {
		return fmt.Sprintf("Fate(%d)", uint8(f))
	}
	return fateNames[f]
}

// MarshalText implements [encoding.TextMarshaler].
func (f Fate) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (f *Fate) UnmarshalText(text []byte) error {
	i := slices.Index(fateNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("%.20q is not a fate: write one of %q", text, fateNames)
	}
	*f = Fate(i)
	return nil
}

// Press offers a key to the two-deep queue of turns and returns its fate. The
// first press that is [Queued] or [Straight] starts the clock. Press panics if
// key is not one of the four directions.
func (g *Game) Press(key Direction) (fate Fate) {
	if key > Left {
		panic("engine: Press of an unknown direction")
	}
	if g.Over() {
		return AfterEnd
	}
	g.turns, fate = g.turns.press(key)
	g.started = g.started || fate == Queued || fate == Straight
	return fate
}

// turns is the heading and the queue: the directions of the latest tick and of
// the next two. Where the queue has no entry, the direction before it repeats.
type turns struct{ heading, next, last Direction }

// noHeading is the heading of a snake that opens on one cell. No key is the same as it or
// opposite to it, so any first press is queued. Taken modulo 4, it is Right.
const noHeading = Right + 4

func emptyQueue(heading Direction) turns { return turns{heading, heading, heading} }

func (t turns) isEmpty() bool { return t.next == t.heading }

func (t turns) press(key Direction) (turns, Fate) {
	switch {
	case key == t.last:
		return t, Straight
	case key == t.last.Opposite():
		return t, Reverse
	case t.isEmpty():
		return turns{t.heading, key, key}, Queued
	case t.last == t.next:
		return turns{t.heading, t.next, key}, Queued
	}
	return t, QueueFull
}

// take makes the front of the queue, if there is one, the heading.
func (t turns) take() turns { return turns{t.next, t.last, t.last} }
