package evidence

import "github.com/snakeproof/snakeproof/engine"

// What a move adds to its leg's weight. A forced move adds nothing.
const (
	choice = 1 // one of several good moves, or a needless turn
	early  = 2 // a turn before the new apple can have been seen
	late   = 3 // going straight on for a while after it can
	slip   = 4 // missing the turn for it

	maxLegWeight     = 4  // one odd move leads to others
	weighedMoves     = 48 // of each leg, which bounds the work
	longSnakePercent = 45 // of the board
)

// choices weighs how unusual each leg is, since good players share the usual
// ones by chance. Two plain styles account for most of those: turning only when
// level with the apple, and always closing the longer distance first. A leg gets
// the weight that it has for the style that explains it better.
type choices struct {
	moves              int
	turned             bool
	straight, diagonal int // the leg's weight for each style

	lastTurn [situations]uint8 // one more than the turn last made in each, or 0
}

func (c *choices) startLeg() { c.moves, c.turned, c.straight, c.diagonal = 0, false, 0, 0 }

// weight returns the weight of the leg just ended.
func (c *choices) weight(board engine.Board, length int) uint8 {
	weight := min(c.straight, c.diagonal, maxLegWeight)
	// A long snake's ways round its body weigh nothing one by one, yet players differ in them.
	if 100*length >= longSnakePercent*board.Cells() {
		weight = max(weight, choice)
	}
	return uint8(weight)
}

// add weighs the next move, and reports whether later ones may still count.
func (c *choices) add(t *trail, length int, apple engine.Cell, move engine.Direction) bool {
	c.moves++
	c.turned = c.turned || move != t.heading
	straight, diagonal := c.weigh(t, length, apple, move)
	c.straight += straight
	c.diagonal += diagonal
	return min(c.straight, c.diagonal) < maxLegWeight && c.moves < weighedMoves
}

func (c *choices) weigh(t *trail, length int, apple engine.Cell, move engine.Direction) (straight, diagonal int) {
	safe, nearer := t.safeMoves(length), towards(t.at, apple)
	best, turns, here := safe&nearer, move != t.heading, &t.cells[t.head]
	switch {
	case safe.size() < 2, c.moves == 1 && !turns:
		return 0, 0
	case c.moves == 1 && safe.has(t.heading):
		return early, early
	// A way round the body, the snake's own old track and its usual answer are no surprise.
	case !best.has(move) && (here.exits.has(move) || turns && c.moves > 1 && t.bodyBetween(apple, length)):
		return 0, 0
	case c.repeats(c.situation(t, safe, nearer), move-t.heading):
		return 0, 0

	case !best.has(move) && !turns:
		if best != 0 && nearer.size() == 1 && !nearer.has(move.Opposite()) {
			straight += slip
		}
		if best != 0 && c.moves <= 3 && !c.turned && !here.edge {
			straight += late
		}
		return straight, choice
	case !best.has(move), c.moves == 1:
		return choice, choice
	case best.size() == 2:
		if turns {
			straight = choice
		}
		if dx, dy := apple.X-t.at.X, apple.Y-t.at.Y; horizontal(move) != (dx*dx > dy*dy) {
			diagonal = choice
		}
	}
	return straight, diagonal
}

// A situation is what a player sees, relative to the heading: the safe moves,
// the moves that near the apple, whether a wall is near, and whether the apple is new.
const situations = moveSets * moveSets * 2 * 2

func (c *choices) situation(t *trail, safe, nearer moveSet) int {
	situation := int(safe.seenFrom(t.heading)) * moveSets
	edge := t.cells[t.head].edge
	// Whoever follows a wall pays no heed to an apple that is not ahead.
	if followsWall := edge && (!safe.has(t.heading) || !nearer.has(t.heading) && nearer.size() == 2); !followsWall {
		situation += int(nearer.seenFrom(t.heading))
	}
	if edge {
		situation += moveSets * moveSets
	}
	if c.moves == 2 && !c.turned {
		situation += 2 * moveSets * moveSets
	}
	return situation
}

// repeats notes a turn, and reports whether it is the one last made in that situation.
func (c *choices) repeats(situation int, turn engine.Direction) bool {
	last := c.lastTurn[situation]
	c.lastTurn[situation] = uint8(turn%4) + 1
	return c.lastTurn[situation] == last
}

// bodyBetween reports whether the body, neck aside, lies on either of the ways to
// the apple that have a single corner.
func (t *trail) bodyBetween(apple engine.Cell, length int) bool {
	tail := t.tailEntered(length)
	onBody := func(x, y int) bool {
		entered := t.cells[t.index(engine.Cell{X: x, Y: y})].entered
		return tail < entered && entered < t.now-1
	}
	for x := min(t.at.X, apple.X); x <= max(t.at.X, apple.X); x++ {
		if onBody(x, t.at.Y) || onBody(x, apple.Y) {
			return true
		}
	}
	for y := min(t.at.Y, apple.Y); y <= max(t.at.Y, apple.Y); y++ {
		if onBody(t.at.X, y) || onBody(apple.X, y) {
			return true
		}
	}
	return false
}
