package replay

import (
	"fmt"

	"github.com/snakeproof/snakeproof/engine"
)

// readAppleCells reads the hint for the audit. The hint must not change a verdict,
// so a value that cannot be read gives a warning in place of an error.
func readAppleCells(v value, board engine.Board) (cells []engine.Cell, warning string) {
	const ignored = "apple_cells is ignored: "
	if v.isUnset() {
		return nil, ""
	}
	if !v.isList() {
		return nil, fmt.Sprintf(ignored+"it is %s, and takes an array of cells, such as [[11,7],[2,4]]", v)
	}
	for entry := range v.elements() {
		cell, ok := readCell(entry)
		switch {
		case len(cells) == board.Cells():
			return nil, fmt.Sprintf(ignored+"it has more entries than the board's %d cells", board.Cells())
		case !ok:
			return nil, fmt.Sprintf(ignored+"entry %d is not a cell, which is two whole numbers from 0, as [x,y]",
				len(cells)+1)
		case !board.Contains(cell):
			return nil, fmt.Sprintf(ignored+"entry %d, %s, is off the %s board; x and y count from 0",
				len(cells)+1, cell, board)
		}
		cells = append(cells, cell)
	}
	return cells, ""
}

func readCell(v value) (engine.Cell, bool) {
	if !v.isArray() {
		return engine.Cell{}, false
	}
	xy := make([]int, 0, 2)
	for entry := range v.elements() {
		n, ok := readCount(entry)
		if !ok || len(xy) == 2 {
			return engine.Cell{}, false
		}
		xy = append(xy, n)
	}
	if len(xy) < 2 {
		return engine.Cell{}, false
	}
	return engine.Cell{X: xy[0], Y: xy[1]}, true
}
