package engine

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestDrawsOfTheWorkedExample(t *testing.T) {
	for eaten, want := range []uint32{0xA7CA3203, 0x59DA8200, 0x0C5B5F5A} {
		if got := draw(914, uint32(eaten)); got != want {
			t.Errorf("draw(914, %d) = %#x, want %#x", eaten, got, want)
		}
	}
}

func TestFirst30000GamesAreDifferentRuns(t *testing.T) {
	for board, apples := range map[Board]int{{12, 12}: 5, {16, 16}: 4, {20, 20}: 4, {30, 30}: 4} {
		games := map[[5]int]uint32{}
		for game := uint32(1); game <= 30_000; game++ {
			var indexes [5]int
			for eaten := range apples {
				indexes[eaten] = appleIndex(draw(game, uint32(eaten)), board.Cells()-openingLength-eaten)
			}
			if earlier, found := games[indexes]; found {
				t.Fatalf("%s: games %d and %d share their first %d indexes", board, earlier, game, apples)
			}
			games[indexes] = game
		}
	}
}

func TestEveryIndexFindsItsFreeCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for width := minSide; width <= maxSide; width++ {
		for _, board := range []Board{{width, minSide}, {width, min(width, maxCells/width)}, {minSide, width}} {
			var g grid
			g.init(board)
			const tail = 100
			var want []square
			for i, odds := 0, 1+random.IntN(8); i < board.Cells(); i++ {
				s := g.square(Cell{i % board.Width, i / board.Width})
				if g.stamps[s] = tail; random.IntN(odds) == 0 {
					g.stamps[s], want = tail-1, append(want, s)
				}
			}
			for index, s := range want {
				if got := g.free(index, len(want), tail); got != s {
					t.Fatalf("%s: free cell %d of %d is %s, want %s", board, index, len(want), g.cell(got), g.cell(s))
				}
			}
		}
	}
}

// The time follows from where the apple lands, and not from the length: at most
// it is one pass over the blocks of the board.
func BenchmarkPlaceApple(b *testing.B) {
	board := Board{30, 30}
	for _, length := range []int{9, 90, 450, 890} {
		b.Run(fmt.Sprint("length=", length), func(b *testing.B) {
			var g grid
			g.init(board)
			for i, scattered := range rand.New(rand.NewPCG(1, 1)).Perm(board.Cells())[:length] {
				g.stamps[g.square(Cell{scattered % board.Width, scattered / board.Width})] = stamp(1 + i)
			}
			for game := uint32(1); b.Loop(); game++ {
				free := board.Cells() - length
				g.free(appleIndex(draw(game, 0), free), free, 1)
			}
		})
	}
}
