package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const (
	minSide  = 6
	maxSide  = 96
	maxCells = 4096

	maxSideInVersion1 = 64
)

// Board is the size of the playing field, in columns and rows. Its text and
// JSON form is "WxH".
type Board struct{ Width, Height int }

// ParseBoard reads a valid board written exactly as [Board.String] writes it.
func ParseBoard(text string) (Board, error) {
	width, height, _ := strings.Cut(text, "x")
	w, widthErr := strconv.Atoi(width)
	h, heightErr := strconv.Atoi(height)
	board := Board{w, h}
	if widthErr != nil || heightErr != nil || board.String() != text {
		return Board{}, fmt.Errorf("%.20q is not a board: write columns x rows, such as 12x12", text)
	}
	if err := board.Validate(); err != nil {
		return Board{}, err
	}
	return board, nil
}

// Validate returns an error unless each side is from 6 to 96, and there are at most 4,096 cells.
// A side above 64 takes version 2 of the rules.
func (b Board) Validate() error {
	if min(b.Width, b.Height) < minSide || max(b.Width, b.Height) > maxSide || b.Cells() > maxCells {
		return fmt.Errorf("board %s is out of range: each side must be from %d to %d, with at most %d cells",
			b, minSide, maxSide, maxCells)
	}
	return nil
}

// Cells returns the number of cells, all of which a winning snake covers.
func (b Board) Cells() int { return b.Width * b.Height }

// MaxScore returns the score of a win in version 1. For other rules, see [Rules.MaxScore].
func (b Board) MaxScore() int { return Score(b.Cells()) }

// Contains reports whether c lies within the walls.
func (b Board) Contains(c Cell) bool {
	return 0 <= c.X && c.X < b.Width && 0 <= c.Y && c.Y < b.Height
}

// String returns the board as "WxH".
func (b Board) String() string { return strconv.Itoa(b.Width) + "x" + strconv.Itoa(b.Height) }

// MarshalText implements [encoding.TextMarshaler].
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler] with [ParseBoard].
func (b *Board) UnmarshalText(text []byte) error {
	board, err := ParseBoard(string(text))
	if err == nil {
		*b = board
	}
	return err
}

// Cell is a position. (0,0) is the top left; X grows to the right and Y
// downward. Its JSON form is [x,y].
type Cell struct{ X, Y int }

// Step returns the neighbouring cell in direction d, on the board or not. [Game.Step] also wraps.
func (c Cell) Step(d Direction) Cell {
	switch d {
	case Up:
		c.Y--
	case Right:
		c.X++
	case Down:
		c.Y++
	case Left:
		c.X--
	}
	return c
}

func abs(n int) int { return max(n, -n) }

// String returns the cell as "(x,y)".
func (c Cell) String() string { return fmt.Sprintf("(%d,%d)", c.X, c.Y) }

// MarshalJSON implements [json.Marshaler].
func (c Cell) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, "[%d,%d]", c.X, c.Y), nil }

// UnmarshalJSON implements [json.Unmarshaler].
func (c *Cell) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var xy []int
	if err := json.Unmarshal(data, &xy); err != nil || len(xy) != 2 {
		return errors.New("a cell is two whole numbers, [x,y]")
	}
	*c = Cell{xy[0], xy[1]}
	return nil
}
