package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

var twelve = engine.Board{Width: 12, Height: 12}

func newGame(t testing.TB, board engine.Board, number uint32) *engine.Game {
	t.Helper()
	g, err := engine.New(board, number)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// move presses each key with a tick after it.
func move(g *engine.Game, keys ...engine.Direction) {
	for _, key := range keys {
		g.Press(key)
		g.Tick()
	}
}

// tour follows the closed tour until the snake has the given length.
func tour(g *engine.Game, length int) {
	for g.Length() < length && !g.Over() {
		move(g, tourKey(g.Board(), g.Head()))
	}
}

func wantAliveAt(t *testing.T, g *engine.Game, x, y int) {
	t.Helper()
	if want := (engine.Cell{X: x, Y: y}); g.Head() != want || g.Over() {
		t.Fatalf("tick %d: %s at %v, want alive at %v", g.Ticks(), g.Result().Outcome, g.Head(), want)
	}
}

func TestTwoTurnsInsideOneTickComeOnConsecutiveTicks(t *testing.T) {
	g := newGame(t, twelve, 914)
	move(g, engine.Right)
	g.Press(engine.Up)
	g.Press(engine.Left)
	g.Tick()
	wantAliveAt(t, g, 5, 5)
	g.Tick()
	wantAliveAt(t, g, 4, 5)
}

func TestSnakeOfFourCirclesASquare(t *testing.T) {
	g := newGame(t, twelve, 914)
	g.Play("R7D1")
	for range 25 {
		move(g, engine.Left, engine.Up, engine.Right, engine.Down)
	}
	wantAliveAt(t, g, 11, 7)
	if g.Length() != 4 || g.Ticks() != 108 {
		t.Errorf("got %+v, want length 4 after 108 ticks", g.Result())
	}
}

func TestHeldKeyDoesNotDelayATurn(t *testing.T) {
	g := newGame(t, twelve, 914)
	for range 50 {
		g.Press(engine.Right)
	}
	move(g, engine.Up)
	wantAliveAt(t, g, 4, 5)
}

func TestLastFreeCellHoldsTheAppleAndWins(t *testing.T) {
	for board, score := range map[engine.Board]int{
		{6, 6}: 660, {12, 12}: 10_434, {20, 20}: 80_194, {64, 64}: 8_390_650,
	} {
		g := newGame(t, board, 4294967295)
		tour(g, board.Cells()-1)
		if apple, ok := g.Apple(); !ok || !board.Contains(apple) || g.Occupied(apple) {
			t.Fatalf("%s: the apple is at %v, not on the one free cell", board, apple)
		}
		move(g, tourKey(board, g.Head()))
		result := g.Result()
		if result.Outcome != engine.Won || result.Score != score || board.MaxScore() != score ||
			result.LastAppleTick != result.Ticks {
			t.Errorf("%s: got %+v, want a win of %d on that tick", board, result, score)
		}
		if _, ok := g.Apple(); ok || g.Tick() {
			t.Errorf("%s: the game goes on after the win", board)
		}
	}
}

func TestNewRefusesWhatIsOutOfRange(t *testing.T) {
	for board, number := range map[engine.Board]uint32{{}: 1, {5, 6}: 1, {6, 97}: 1, {-12, -12}: 1, {12, 12}: 0} {
		if _, err := engine.New(board, number); err == nil {
			t.Errorf("New(%s, %d) succeeded", board, number)
		}
	}
}

func TestCopyIsIndependent(t *testing.T) {
	g := newGame(t, twelve, 914)
	copied := *g
	tour(&copied, 20)
	if *g != *newGame(t, twelve, 914) || copied.Length() != 20 {
		t.Errorf("the original is at %+v and the copy at %+v", g.Result(), copied.Result())
	}
}

func TestPressOfAnUnknownDirectionPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	newGame(t, twelve, 914).Press(4)
}

func TestPlayAllocatesNothing(t *testing.T) {
	opening, g := newGame(t, twelve, 914), new(engine.Game)
	allocations := testing.AllocsPerRun(3, func() {
		*g = *opening
		tour(g, twelve.Cells())
	})
	if allocations != 0 || g.Result().Outcome != engine.Won {
		t.Errorf("%v allocations in a game that ended as %+v", allocations, g.Result())
	}
}

func TestPlayStopsWhereItCannotGoOn(t *testing.T) {
	for log, ticks := range map[string]int{
		"3R1U1L1":                   0,
		"L3R1U1L1":                  0,
		"R9U1L1D1":                  8,
		"R100U1L1":                  8,
		"R18446744073709551617U1L1": 8,
		"R2u1L1D1":                  2,
		"R2U1 L1D1":                 3,
	} {
		g := newGame(t, twelve, 914)
		if _, ok := g.Play(log); ok || g.Ticks() != ticks {
			t.Errorf("%s: ok is %t after %d ticks, want false after %d", log, ok, g.Ticks(), ticks)
		}
	}
}

// With no apple to break the pace, Play must still renumber its stamps in time.
func TestPlayCirclesForAMillionTicks(t *testing.T) {
	g := newGame(t, twelve, 914)
	if _, ok := g.Play(strings.Repeat("R2U2L2D2", 125_000) + "R7D1"); !ok {
		t.Fatalf("stopped at %+v", g.Result())
	}
	want := newGame(t, twelve, 914)
	want.Play("R7D1")
	gotApple, _ := g.Apple()
	wantApple, _ := want.Apple()
	if g.Ticks() != 1_000_008 || gotApple != wantApple ||
		!slices.Equal(slices.Collect(g.Body()), slices.Collect(want.Body())) {
		t.Errorf("got %+v with the apple at %v, want it at %v", g.Result(), gotApple, wantApple)
	}
}
