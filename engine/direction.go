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
	if len(text) != 1 || keyOf(text[0]) == notAKey {
		return fmt.Errorf("%.20q is not a direction: write U, R, D or L", text)
	}
	*d = keyOf(text[0])
	return nil
}

const notAKey Direction = 0xFF

// keyOf returns the direction that a capital letter stands for, or notAKey.
func keyOf(letter byte) Direction { return keys[letter] }

var keys = func() (table [256]Direction) {
	for letter := range table {
		table[letter] = Direction(strings.IndexByte(directionLetters, byte(letter))) // -1 wraps to notAKey
	}
	return table
}()
