package engine

import (
	"errors"
	"iter"
)

// Game is one run in progress. Make one with [New] or [Rules.NewGame]. A copy of the
// value is an independent game. It is not safe for concurrent use.
type Game struct {
	rules  Rules
	board  Board
	number uint32
	// nextDraw is made an apple ahead, so that the search for a cell need not wait for it.
	nextDraw uint32

	turns         turns
	started       bool
	end           ending
	ticks         int
	apples        int
	lastAppleTick int
	owed          int

	head, apple          square
	nearTail             square // where the search for the tail starts
	headStamp, tailStamp stamp
	grid                 grid
}

// New is [Rules.NewGame] with version 1's rules. To open a replay's game, call the
// replay's own NewGame, which cannot forget its rules.
func New(board Board, number uint32) (*Game, error) {
	return new(Game).open(board, number) // This is inlined, so a game can stay on its caller's stack.
}

// NewGame returns the opening position of the game with the given number, which is
// from 1 to 4294967295.
func (r Rules) NewGame(board Board, number uint32) (*Game, error) {
	return (&Game{rules: r}).open(board, number) // This is inlined too.
}

func (g *Game) open(board Board, number uint32) (*Game, error) {
	if err := g.rules.Validate(board); err != nil {
		return nil, err
	}
	if number == 0 {
		return nil, errors.New("game 0 is out of range: game numbers are from 1 to 4294967295")
	}
	g.board, g.number, g.nextDraw = board, number, draw(number, 0)
	g.grid.init(board)

	snake := g.rules.Opening(board)
	g.turns, g.owed, g.tailStamp = emptyQueue(noHeading), snake.repeats(), 1
	if heading, ok := snake.Heading(); ok {
		g.turns = emptyQueue(heading)
	}
	tail := snake.Len() - 1 - g.owed
	for i := tail; i >= 0; i-- {
		g.enter(g.grid.square(snake.cell(i)))
	}
	g.nearTail = g.grid.square(snake.cell(tail))
	g.placeApple()
	return g, nil
}

// Rules returns the rules that the game is played by, in canonical form.
func (g *Game) Rules() Rules { return g.rules.Canonical(g.board) }

// Board returns the board that the game is played on.
func (g *Game) Board() Board { return g.board }

// Number returns the game number.
func (g *Game) Number() uint32 { return g.number }

// Head returns the cell of the snake's head.
func (g *Game) Head() Cell { return g.grid.cell(g.head) }

// Tail returns the snake's last cell.
func (g *Game) Tail() Cell { return g.grid.cell(g.tail()) }

// Heading returns the direction of the latest tick or, before the first, the opening
// heading. A queued turn does not change it until a tick takes that turn. For a snake
// that opens on one cell, and so has no heading yet, it returns [Right].
func (g *Game) Heading() Direction { return g.turns.heading % 4 }

// Target returns the cell that the head makes for on the next tick, given the presses so far.
func (g *Game) Target() Cell { return g.Step(g.Head(), g.turns.next%4) }

// Step returns the cell that a move in direction d leads to from c, a cell of the board.
// It is off the board only if the rules do not wrap.
func (g *Game) Step(c Cell, d Direction) Cell {
	if c = c.Step(d); g.rules.Wrap && !g.board.Contains(c) {
		c = Cell{(c.X + g.board.Width) % g.board.Width, (c.Y + g.board.Height) % g.board.Height}
	}
	return c
}

// Distance returns the fewest moves from one cell of the board to another, with nothing in the way.
func (g *Game) Distance(from, to Cell) int {
	dx, dy := abs(to.X-from.X), abs(to.Y-from.Y)
	if g.rules.Wrap {
		return min(dx, g.board.Width-dx) + min(dy, g.board.Height-dy)
	}
	return dx + dy
}

// Length returns the snake's length, cells still owed included. It changes only with an apple.
func (g *Game) Length() int { return g.covered() + g.owed }

// Owed returns the cells that the snake has yet to grow. Its tail stays for that many ticks.
func (g *Game) Owed() int { return g.owed }

// Apples returns the number of apples eaten.
func (g *Game) Apples() int { return g.apples }

// Free returns the number of cells that the snake is not on.
func (g *Game) Free() int { return g.board.Cells() - g.covered() }

func (g *Game) covered() int { return int(g.headStamp-g.tailStamp) + 1 }

// Ticks returns the number of ticks played, a fatal one included.
func (g *Game) Ticks() int { return g.ticks }

// Started reports whether a press has started the clock.
func (g *Game) Started() bool { return g.started }

// Over reports whether the run has ended.
func (g *Game) Over() bool { return g.end != running }

// Apple returns the apple's cell. There is none once the game is won.
func (g *Game) Apple() (Cell, bool) {
	if g.apple == noApple {
		return Cell{}, false
	}
	return g.grid.cell(g.apple), true
}

// Occupied reports whether the snake is on c. It is false off the board.
func (g *Game) Occupied(c Cell) bool {
	if !g.board.Contains(c) {
		return false
	}
	entered := g.grid.stamps[g.grid.square(c)]
	return g.tailStamp <= entered && entered <= g.headStamp
}

// Body yields the cells that the snake is on, head first.
func (g *Game) Body() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		s := g.head
		for entered := g.headStamp; entered >= g.tailStamp; entered-- {
			if s = g.grid.find(entered, s); !yield(g.grid.cell(s)) {
				return
			}
		}
	}
}

func (g *Game) tail() square { return g.grid.find(g.tailStamp, g.nearTail) }
