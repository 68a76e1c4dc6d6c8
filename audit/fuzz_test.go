package audit_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
)

// path is an observer that keeps the head's cell after each tick.
type path struct {
	heads      []engine.Cell
	appleTicks []int
}

func (*path) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (p *path) Ticked(g *engine.Game) {
	p.heads = append(p.heads, g.Head())
	if g.Result().LastAppleTick == g.Ticks() {
		p.appleTicks = append(p.appleTicks, g.Ticks())
	}
}

// FuzzOf checks that no claim or hint upsets the trials, and that the account, which
// skips over ticks, agrees with an observer that sees them all.
func FuzzOf(f *testing.F) {
	for i, mistake := range mistakes {
		r := playPort(f, mistake.name, uint32(4*i+3))
		hint, err := json.Marshal(r.AppleCells)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(slices.Concat([]byte(`{"apple_cells":`), hint, []byte(","), r.Canonical()[1:]))
	}
	win, err := bot.Play("zig-zag", engine.Board{Width: 6, Height: 6}, 1, bot.Options{})
	if err != nil {
		f.Fatal(err)
	}
	win.Claim = replay.Claim{Outcome: engine.Self}
	f.Add(win.Canonical())

	f.Fuzz(func(t *testing.T, document []byte) {
		r, _, err := replay.Parse(document)
		if err != nil {
			return
		}
		var seen path
		a := audit.Of(r, &seen)
		if !slices.EqualFunc(a.Apples, seen.appleTicks, func(apple audit.Apple, tick int) bool {
			return apple.Tick == tick && apple.Cell == seen.heads[tick-1]
		}) {
			t.Errorf("the account has apples %v, and the observer saw them on ticks %v", a.Apples, seen.appleTicks)
		}
		if d := a.Divergence; d != nil && d.Tick != nil && 0 < *d.Tick && *d.Tick <= len(seen.heads) &&
			d.Head != seen.heads[*d.Tick-1] {
			t.Errorf("the head is given as %v on tick %d, and was at %v", d.Head, *d.Tick, seen.heads[*d.Tick-1])
		}
	})
}
