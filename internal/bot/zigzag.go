package bot

import "github.com/snakeproof/snakeproof/engine"

// zigZag returns the tour that sweeps the rows to and fro and comes back up
// the first column. That takes an even number of rows; without, it sweeps the columns.
func zigZag(board engine.Board) []engine.Cell {
	if board.Height%2 != 0 {
		tour := zigZag(engine.Board{Width: board.Height, Height: board.Width})
		for i, c := range tour {
			tour[i] = engine.Cell{X: c.Y, Y: c.X}
		}
		return tour
	}
	tour := make([]engine.Cell, 0, board.Cells())
	for y := 0; y < board.Height; y += 2 {
		for x := 1; x < board.Width; x++ {
			tour = append(tour, engine.Cell{X: x, Y: y})
		}
		for x := board.Width - 1; x > 0; x-- {
			tour = append(tour, engine.Cell{X: x, Y: y + 1})
		}
	}
	for y := board.Height - 1; y >= 0; y-- {
		tour = append(tour, engine.Cell{X: 0, Y: y})
	}
	return tour
}
