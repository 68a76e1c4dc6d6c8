package external

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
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
		Owed                 int
		Rules                engine.Rules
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
		snake = append(snake, g.Step(snake[len(snake)-1], step))
	}
	apple, _ := g.Apple()
	if !slices.Equal(snake, slices.Collect(g.Body())) || p.Apple != apple || p.Heading != g.Heading() ||
		p.Ticks != g.Ticks() || p.Owed != g.Owed() || p.Rules != g.Rules() ||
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

func TestALineHasOtherRulesLast(t *testing.T) {
	for rules, want := range map[string]string{
		`{}`:                            `"head":[4,6],"heading":"R","body":"LL"}`,
		`{"snake":[[4,6]],"wrap":true}`: `"heading":"R","body":"","owed":0,"rules":{"snake":[[4,6]],"wrap":true}}`,
		`{"snake":[[4,6],[3,6],[3,7],[3,7]],"wrap":true,"growth":5,"grow_late":true}`: `"body":"LD","owed":1,"rules":{`,
	} {
		r, _, err := replay.Parse([]byte(`{"board":12,"game":914,"inputs":"R7D9R9U30L30","rules":` + rules + `}`))
		if err != nil {
			t.Fatal(err)
		}
		g, _ := r.NewGame()
		if line := string(newEncoder(g).line()); !strings.Contains(line, want) {
			t.Errorf("the opening is %s, which lacks %s", line, want)
		}
		r.Verify(&reader{t: t})
	}
}
