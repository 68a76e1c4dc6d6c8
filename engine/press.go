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
func (g *Game) Press(key Direction) Fate {
	switch {
	case key > Left:
		panic("engine: Press of an unknown direction")
	case g.end != running:
		return AfterEnd
	case key == g.last:
		g.started = true
		return Straight
	case key == g.last.Opposite():
		return Reverse
	case g.queued == 2:
		return QueueFull
	}
	if g.queued == 0 {
		g.next = key
	}
	g.last = key
	g.queued++
	g.started = true
	return Queued
}
