package bot

import "github.com/snakeproof/snakeproof/engine"

// growingRoom is how many free cells a shortcut leaves before the tail.
const growingRoom = 3

// A cutter skips ahead along its cycle, as in John Tapsell's perturbed
// Hamiltonian cycle. It passes neither the tail, so the snake stays in cycle
// order, nor the apple, so every tick brings the apple nearer.
type cutter struct {
	game  *engine.Game
	cycle *cycle
}

func (a cutter) steer() engine.Direction {
	c := a.cycle
	head := c.square(a.game.Head())
	steps := 1
	// A long snake does better without gaps: an apple that lands in one costs most of a lap.
	if 2*a.game.Length() < len(c.squares) {
		limit := min(c.distance(head, c.apple(a.game)), c.distance(head, c.square(a.game.Tail()))-1-growingRoom)
		for _, offset := range c.offsets {
			if d := c.distance(head, head+offset); d <= limit {
				steps = max(steps, d)
			}
		}
	}
	return c.direction(head, c.ahead(head, steps))
}
