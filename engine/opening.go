package engine

import (
	"encoding/json"
	"fmt"
	"slices"
)

const (
	openingLength    = 3 // in version 1
	maxOpeningLength = 32
)

// Opening is the snake before the first tick. It is immutable, and equal openings are equal
// under ==. Its JSON form is an array of cells, head first. The zero value has no cells, and
// in [Rules] stands for version 1's opening.
type Opening struct {
	xy string // two bytes for each cell
}

// NewOpening takes 1 to 32 cells, head first. Each is next to the one before, and none comes
// twice, except that the last may be repeated: each repeat is a cell that the snake has yet
// to grow. The error is a *[RuleError].
func NewOpening(cells ...Cell) (Opening, error) {
	if len(cells) == 0 || len(cells) > maxOpeningLength {
		return Opening{}, wrongSnake("1 to %d cells, head first, such as [[4,6],[3,6]]", maxOpeningLength)
	}
	end := len(cells)
	for end > 1 && cells[end-1] == cells[end-2] {
		end--
	}
	for i, c := range cells[:end] {
		switch {
		case !(Board{maxSide, maxSide}).Contains(c):
			return Opening{}, offBoard(c)
		case slices.Contains(cells[:i], c):
			return Opening{}, wrongSnake("no cell twice, unless it repeats the last, and %s comes twice", c)
		case i > 0 && abs(c.X-cells[i-1].X)+abs(c.Y-cells[i-1].Y) != 1:
			return Opening{}, wrongSnake("each cell next to the one before, and %s is not next to %s", c, cells[i-1])
		}
	}
	return pack(cells...), nil
}

func wrongSnake(want string, args ...any) error {
	return &RuleError{"snake", fmt.Sprintf(want, args...)}
}

func offBoard(c Cell) error {
	return wrongSnake("cells on the board, with x and y counted from 0, and %s is off it", c)
}

func pack(cells ...Cell) Opening {
	xy := make([]byte, 0, 2*maxOpeningLength)
	for _, c := range cells {
		xy = append(xy, byte(c.X), byte(c.Y))
	}
	return Opening{string(xy)}
}

func defaultOpening(board Board) Opening {
	x, y := board.Width/3, board.Height/2
	return pack(Cell{x, y}, Cell{x - 1, y}, Cell{x - 2, y})
}

// Len returns the number of cells, repeats included.
func (o Opening) Len() int { return len(o.xy) / 2 }

// Cells returns the cells, head first, repeats included.
func (o Opening) Cells() []Cell {
	cells := make([]Cell, o.Len())
	for i := range cells {
		cells[i] = o.cell(i)
	}
	return cells
}

// Heading returns the direction that leads from the second cell to the head. A snake on one cell has none.
func (o Opening) Heading() (Direction, bool) {
	for d := Up; d <= Left && o.Len() > 1; d++ {
		if o.cell(1).Step(d) == o.cell(0) {
			return d, true
		}
	}
	return Right, false
}

// MarshalJSON implements [json.Marshaler].
func (o Opening) MarshalJSON() ([]byte, error) { return json.Marshal(o.Cells()) }

// UnmarshalJSON implements [json.Unmarshaler] with [NewOpening].
func (o *Opening) UnmarshalJSON(data []byte) (err error) {
	var cells []Cell
	if err = json.Unmarshal(data, &cells); err == nil && cells != nil {
		*o, err = NewOpening(cells...)
	}
	return err
}

func (o Opening) cell(i int) Cell { return Cell{int(o.xy[2*i]), int(o.xy[2*i+1])} }

func (o Opening) repeats() (n int) {
	for i := o.Len() - 1; i > 0 && o.cell(i) == o.cell(i-1); i-- {
		n++
	}
	return n
}

func (o Opening) fit(board Board) error {
	for i := range o.Len() {
		if !board.Contains(o.cell(i)) {
			return offBoard(o.cell(i))
		}
	}
	return nil
}
