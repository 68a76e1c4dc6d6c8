package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

// tourKey steers along a closed tour of a board with an even number of rows: to
// and fro along the rows, and back by column 0. It fits the opening position.
func tourKey(board engine.Board, head engine.Cell) engine.Direction {
	row, onward := head.Y, engine.Down
	if board.Height/2%2 == 1 {
		row, onward = board.Height-1-head.Y, engine.Up
	}
	switch {
	case head.X == 0 && row > 0:
		return onward.Opposite()
	case row%2 == 0 && head.X < board.Width-1:
		return engine.Right
	case row%2 == 1 && (head.X > 1 || row == board.Height-1):
		return engine.Left
	}
	return onward
}

// pair plays the engine and the model side by side.
type pair struct {
	t     *testing.T
	seed  uint64
	game  *engine.Game
	model *model
	seen  map[string]bool // fates and outcomes
}

func (p *pair) equal(what string, got, want any) {
	if got != want {
		p.t.Fatalf("seed %d, tick %d: %s is %v, and %v in the model", p.seed, p.model.result.Ticks, what, got, want)
	}
}

func (p *pair) press(key engine.Direction) {
	fate := p.model.press(key)
	p.equal("the fate", p.game.Press(key), fate)
	p.seen[fate.String()] = true
	p.compare()
}

func (p *pair) advance(n int) {
	played, apples := 0, p.model.result.Apples
	for played < n && p.model.result.Apples == apples && p.model.tick() {
		played++
	}
	if n == 1 {
		p.equal("Tick", p.game.Tick(), played == 1)
	} else {
		p.equal(fmt.Sprintf("Advance(%d)", n), p.game.Advance(n), played)
	}
	p.compare()
}

func (p *pair) compare() {
	g, m := p.game, p.model
	apple, hasApple := g.Apple()
	p.equal("Result", g.Result(), m.result)
	p.equal("Head, Tail", [2]engine.Cell{g.Head(), g.Tail()}, [2]engine.Cell{m.snake[0], m.snake[len(m.snake)-1]})
	p.equal("Length, Ticks", [2]int{g.Length(), g.Ticks()}, [2]int{len(m.snake), m.result.Ticks})
	p.equal("Started, Over", [2]bool{g.Started(), g.Over()}, [2]bool{m.started, m.over()})
	p.equal("Heading", g.Heading(), m.heading)
	p.equal("whether there is an apple", hasApple, m.result.Outcome != engine.Won)
	if hasApple {
		p.equal("Apple", apple, m.apple)
	}
}

func (p *pair) compareBoards() {
	p.equal("Body", fmt.Sprint(slices.Collect(p.game.Body())), fmt.Sprint(p.model.snake))
	for y := -2; y < p.model.height+2; y++ {
		for x := -2; x < p.model.width+2; x++ {
			cell := engine.Cell{X: x, Y: y}
			p.equal("Occupied", p.game.Occupied(cell), slices.Contains(p.model.snake, cell))
		}
	}
}

func TestEngineMatchesModel(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 0))
		widest := []int{3, 3, 8, 59}[random.IntN(4)]
		board := engine.Board{Width: 6 + random.IntN(widest), Height: 6 + random.IntN(widest)}
		number := max(1, random.Uint32())
		p := pair{t, seed, newGame(t, board, number), newModel(board, number), seen}

		// The tour grows a long snake, and slips bring every fate and end.
		slipOdds := []int{2, 20, 400, 1e9}[random.IntN(4)]
		for steps := 0; !p.model.over() && steps < 2000; steps++ {
			if random.IntN(slipOdds) > 0 {
				p.press(tourKey(board, p.model.snake[0]))
				p.advance(1)
				continue
			}
			for range random.IntN(5) {
				p.press(engine.Direction(random.IntN(4)))
			}
			p.advance(random.IntN(8) - 1)
		}
		p.press(engine.Up)
		p.advance(2)
		p.compareBoards()
		seen[string(p.model.result.Outcome)] = true
	}
	for _, want := range []string{"queued", "straight", "reverse", "queue_full", "after_end", "won", "wall", "self", "unfinished"} {
		if !seen[want] {
			t.Errorf("no game came to %s", want)
		}
	}
}
