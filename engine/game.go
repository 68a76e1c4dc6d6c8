package engine

import (
	"errors"
	"iter"
)

const openingLength = 3

// Game is one run in progress. Make one with [New]. It holds no pointers, so a
// copy of the value is an independent game. It is not safe for concurrent use.
type Game struct {
	board  Board
	number uint32
	// nextDraw is made an apple ahead, so that the search for a cell need not wait for it.
	nextDraw uint32

	turns         turns
	started       bool
	end           ending
	ticks         int
	lastAppleTick int

	head, apple          square
	nearTail             square // where the search for the tail starts
	headStamp, tailStamp stamp
	grid                 grid
}

// New returns the opening position of the game with the given number, which is
// from 1 to 4294967295.
func New(board Board, number uint32) (*Game, error) {
	return new(Game).open(board, number) // This is inlined, so a game can stay on its caller's stack.
}

func (g *Game) open(board Board, number uint32) (*Game, error) {
	if err := board.Validate(); err != nil {
		return nil, err
	}
	if number == 0 {
		return nil, errors.New("game 0 is out of range: game numbers are from 1 to 4294967295")
	}
	g.board, g.number, g.nextDraw = board, number, draw(number, 0)
	g.turns, g.tailStamp = emptyQueue(Right), 1
	g.grid.init(board)
	for behind := openingLength - 1; behind >= 0; behind-- {
		g.enter(g.grid.square(Cell{board.Width/3 - behind, board.Height / 2}))
	}
	g.nearTail = g.head - (openingLength - 1)
	g.placeApple()
	return g, nil
}

// Board returns the board that the game is played on.
func (g *Game) Board() Board { return g.board }

// Number returns the game number.
func (g *Game) Number() uint32 { return g.number }

// Head returns the cell of the snake's head.
func (g *Game) Head() Cell { return g.grid.cell(g.head) }

// Tail returns the snake's last cell.
func (g *Game) Tail() Cell { return g.grid.cell(g.tail()) }

// Heading returns the direction of the latest tick, or [Right] before the
// first. A queued turn does not change it until a tick takes that turn.
func (g *Game) Heading() Direction { return g.turns.heading }

// Length returns the number of cells in the snake.
func (g *Game) Length() int { return int(g.headStamp-g.tailStamp) + 1 }

// Ticks returns the number of ticks played, a fatal one included.
func (g *Game) Ticks() int { return g.ticks }

// Started reports whether a press has started the clock.
func (g *Game) Started() bool { return g.started }

// Over reports whether the run has ended.
func (g *Game) Over() bool { return g.end != running }

// Apple returns the apple's cell. There is none once the game is won.
func (g *Game) Apple() (Cell, bool) {
	if g.end == filledBoard {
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

// Body yields the snake's cells, head first.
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
