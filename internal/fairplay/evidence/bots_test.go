package evidence_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

type play func(board engine.Board, game uint32, length int) (replay.Replay, error)

// wantCaught plays whole and half games, most of them on the small boards, where
// there is least to go on.
func wantCaught(t *testing.T, keepsTour bool, largest engine.Board, play play) {
	t.Helper()
	want := evidence.FlagMachinePrecision
	if keepsTour {
		want = evidence.FlagCycle
	}
	games := map[engine.Board]uint32{square(12): 8, square(16): 2, largest: 1, {Width: 18, Height: 10}: 2}
	for board, n := range games {
		for game := range n {
			for _, length := range []int{board.Cells() / 2, board.Cells()} {
				r, err := play(board, game+1, length)
				if err != nil {
					t.Fatal(err)
				}
				if got := r.Verify().Result.Length; got != length {
					t.Fatalf("game %d on %s ended at length %d, want %d", r.Game, board, got, length)
				}
				if w := examine(t, r); len(w.Flags()) == 0 || w.Flags()[0].Name != want {
					t.Errorf("game %d on %s to length %d: flags %v, want %s; readings: %v",
						r.Game, board, length, w.Flags(), want, w.Readings())
				}
			}
		}
	}
}

func TestOurWinningBotsAreFlagged(t *testing.T) {
	for _, agent := range bot.Names() {
		if agent == "greedy" {
			continue
		}
		t.Run(agent, func(t *testing.T) {
			t.Parallel()
			keepsTour := agent != "dhcr" && agent != "cell"
			wantCaught(t, keepsTour, square(30), func(board engine.Board, game uint32, length int) (replay.Replay, error) {
				return bot.Play(agent, board, game, bot.Options{StopAtLength: length})
			})
		})
	}
}

func TestOtherImplementationsAreFlagged(t *testing.T) {
	for _, b := range lookalike.Bots() {
		t.Run(b.Name, func(t *testing.T) {
			t.Parallel()
			wantCaught(t, b.KeepsTour, square(20), b.Play) // their searches take seconds on a larger board
		})
	}
}

func TestZigZagsWithOneWayLanesAreFlagged(t *testing.T) {
	for _, b := range lookalike.ZigZags() {
		for game := range uint32(8) {
			e := examine(t, playSearcher(t, b, square(12), game+1, 144))
			if flags := habitFlags(e); len(flags) != 1 || !strings.Contains(flags[0].Detail, "one way only") {
				t.Errorf("%s, game %d: the flags are %v; readings: %v", b.Name, game+1, flags, e.Readings())
			}
		}
	}
}

// Once a long run is flagged its ticks are only hashed, but all of them are.
func TestALongFlaggedRunIsNotWatchedToItsEnd(t *testing.T) {
	e := examine(t, playBot(t, "zig-zag", square(30), 1, bot.Options{}))
	if laps := e.Readings()[0]; laps.Value < laps.Threshold || laps.Value > 40 {
		t.Errorf("the reading is %+v, of over 200 laps in all", laps)
	}
	if s := e.Compare(e.Fingerprint()); s.SharedLegs != 897 || !s.Copied {
		t.Errorf("compared with itself, the run gives %+v", s)
	}
}

func TestPressesAndClockDoNotChangeFlags(t *testing.T) {
	for _, agent := range bot.Names() {
		r := playBot(t, agent, square(12), 7, bot.Options{})
		if got, want := examine(t, padded(t, r)).Flags(), examine(t, r).Flags(); !slices.Equal(got, want) {
			t.Errorf("%s: padded, the flags are %v, want %v", agent, got, want)
		}
	}
}

// A patient person can follow a zig-zag, and should not also be told that its
// lanes and its lack of pockets are beyond hands.
func TestAPlainTourIsOnlyACycle(t *testing.T) {
	for _, board := range []engine.Board{square(6), {Width: 9, Height: 8}, square(12)} {
		wantFlags(t, playBot(t, "zig-zag", board, 1, bot.Options{}), evidence.FlagCycle)
	}
}

func TestATourIsFlaggedLongBeforeItScoresMuch(t *testing.T) {
	wantFlags(t, playBot(t, "fixed", square(30), 1, bot.Options{StopAtTick: 6*900 + 10}), evidence.FlagCycle)
	wantFlags(t, playBot(t, "fixed", square(30), 1, bot.Options{StopAtTick: 6*900 - 10}))
}

func TestTurningOnEveryTickIsFlagged(t *testing.T) {
	recorder := newRecorder(t, square(64), 1)
	for g := recorder.Game(); !g.Over() && g.Length() < 45; recorder.Tick() {
		recorder.Press(wiggle(g))
	}
	flags := habitFlags(examine(t, recorder.Replay()))
	if len(flags) != 1 || !strings.Contains(flags[0].Detail, "after another turn") {
		t.Errorf("the flags are %v, want quick turns", flags)
	}
}

// wiggle heads for the apple, going straight on only to eat it or to stay alive.
func wiggle(g *engine.Game) engine.Direction {
	apple, _ := g.Apple()
	best, least := g.Heading(), 1<<30
	for d := range engine.Direction(4) {
		c := g.Head().Step(d)
		dx, dy := c.X-apple.X, c.Y-apple.Y
		cost := dx*dx + dy*dy
		if d == g.Heading() && cost > 4 {
			cost += 1 << 20
		}
		if g.Board().Contains(c) && !g.Occupied(c) && cost < least {
			best, least = d, cost
		}
	}
	return best
}
