package external

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
)

// A reader decodes each position as a program would, and compares it with the game.
type reader struct {
	t       *testing.T
	encoder *encoder
}

func (r *reader) Pressed(g *engine.Game, _ engine.Direction, _ engine.Fate) {
	if r.encoder == nil {
		r.encoder = newEncoder(g)
	}
}

func (r *reader) Ticked(g *engine.Game) {
	if r.encoder.advance(); g.Over() {
		return
	}
	var p struct {
		Width, Height, Ticks int
		Apple, Head          engine.Cell
		Heading              engine.Direction
		Body                 string
	}
	if err := json.Unmarshal(r.encoder.line(), &p); err != nil {
		r.t.Fatal(err)
	}
	snake := []engine.Cell{p.Head}
	for _, letter := range []byte(p.Body) {
		step, err := parseMove([]byte{letter})
		if err != nil {
			r.t.Fatal(err)
		}
		snake = append(snake, snake[len(snake)-1].Step(step))
	}
	apple, _ := g.Apple()
	if !slices.Equal(snake, slices.Collect(g.Body())) || p.Apple != apple || p.Heading != g.Heading() ||
		p.Ticks != g.Ticks() ||
		g.Board() != (engine.Board{Width: p.Width, Height: p.Height}) {
		r.t.Fatalf("after tick %d the position is %s", g.Ticks(), r.encoder.line())
	}
}

func TestEachLineDescribesThePosition(t *testing.T) {
	r, err := bot.Play("dhcr", engine.Board{Width: 9, Height: 6}, 914, bot.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if report := r.Verify(&reader{t: t}); report.Result.Outcome != engine.Won {
		t.Fatal(report)
	}
}
