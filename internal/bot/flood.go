package bot

import (
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

// A flood measures shortest routes to the apple round the snake as it lies now.
type flood struct {
	grid
	steps []int32 // by square: steps to the apple, unreached or blocked
	empty []int32 // steps before any search, on a board with no snake
	queue []square
}

const (
	unreached = math.MaxInt32 - 1
	blocked   = math.MaxInt32
)

func newFlood(board engine.Board) *flood {
	f := &flood{grid: newGrid(board), queue: make([]square, 0, board.Cells())}
	f.steps, f.empty = make([]int32, f.size()), make([]int32, f.size())
	for s := range f.empty {
		f.empty[s] = blocked
		if board.Contains(f.cell(square(s))) {
			f.empty[s] = unreached
		}
	}
	return f
}

// measure searches outward from the apple, as far as the head. The tail's cell
// counts as free, since it is left on the next tick.
func (f *flood) measure(g *engine.Game) {
	copy(f.steps, f.empty)
	for c := range g.Body() {
		f.steps[f.square(c)] = blocked
	}
	head, apple := f.square(g.Head()), f.apple(g)
	f.steps[f.square(g.Tail())], f.steps[head], f.steps[apple] = unreached, unreached, 0
	queue := f.queue[:1]
	queue[0] = apple
	for i := 0; i < len(queue) && f.steps[head] == unreached; i++ {
		for _, offset := range f.offsets {
			if next := queue[i] + offset; f.steps[next] == unreached {
				f.steps[next] = f.steps[queue[i]] + 1
				queue = append(queue, next)
			}
		}
	}
}

// downhill is the way to the neighbour that is nearest the apple, or else to
// any free one. It is straight on when no other way is better.
func (f *flood) downhill(from square, straight engine.Direction) engine.Direction {
	best := straight
	for way := range engine.Direction(4) {
		if f.steps[from+f.offsets[way]] < f.steps[from+f.offsets[best]] {
			best = way
		}
	}
	return best
}
