package bot

import (
	"math/rand/v2"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

// A driver's plans could be as bad as chance, and it would still win: this one
// takes random exits, which tangles it in every way, until it starves.
func TestLanesAndStaleExitsWinFromAnyTangle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rescues := 0
	for _, b := range boardsUpTo(12) {
		if needBlocks(b) != nil {
			continue
		}
		for game := range uint32(10) {
			g, a := start(t, "cell", b, game+1)
			trail := a.(*driver).trail
			for !g.Over() {
				if g.Ticks()-g.Result().LastAppleTick > b.Cells()*b.Cells() {
					t.Fatalf("%s game %d circles from tick %d", b, game+1, g.Result().LastAppleTick)
				}
				if starving(g) {
					rescues++
					move(g, a.steer())
					continue
				}
				trail.length = g.Length()
				head, exit := trail.square(g.Head()), random.IntN(2)
				if !trail.hasChoice(head, g.Ticks()+1) {
					exit = trail.staleExit(head)
				}
				trail.enter(trail.exits[head][exit], g.Ticks()+1)
				move(g, trail.direction(head, trail.exits[head][exit]))
			}
			if g.Result().Outcome != engine.Won {
				t.Fatalf("%s game %d ended with %+v", b, game+1, g.Result())
			}
		}
	}
	if rescues == 0 {
		t.Error("the snake never starved, so the rule against circling went untested")
	}
}

func TestTheTrailAgreesWithTheEngineOnFreeCells(t *testing.T) {
	g, a := start(t, "cell", board(8, 10), 914)
	trail := a.(*driver).trail
	for ; !g.Over(); move(g, a.steer()) {
		trail.length = g.Length()
		for _, c := range zigZag(g.Board()) {
			if want := !g.Occupied(c) || c == g.Tail(); trail.free(trail.square(c), g.Ticks()+1) != want {
				t.Fatalf("tick %d: %v should be free: %t", g.Ticks(), c, want)
			}
		}
	}
}
