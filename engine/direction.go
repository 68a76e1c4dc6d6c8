package engine

import (
	"fmt"
	"strings"
)

// Direction is an absolute direction on the board. Its text and JSON form is
// one of "U", "R", "D" and "L".
type Direction uint8

// The directions, clockwise.
const (
	Up Direction = iota
	Right
	Down
	Left
)

const directionLetters = "URDL"

// Opposite returns the direction that undoes d.
func (d Direction) Opposite() Direction { return d ^ 2 }

// String returns the direction's letter.
func (d Direction) String() string {
	if d > Left {
		return fmt.Sprintf("Direction(%d)", uint8(d))
	}
	return directionLetters[d : d+1]
}

// MarshalText implements [encoding.TextMarshaler].
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Direction) UnmarshalText(text []byte) error {
	i := strings.Index(directionLetters, string(text))
	if len(text) != 1 || i < 0 {
		return fmt.Errorf("%.20q is not a direction: write U, R, D or L", text)
	}
	*d = Direction(i)
	return nil
}
