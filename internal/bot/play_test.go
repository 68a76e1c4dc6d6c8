package bot

import (
	"bytes"
	"flag"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

var (
	maxSide    = flag.Int("max-side", 13, "play every board up to this size")
	smallGames = flag.Int("small-games", 300, "games to play on each of the smallest boards")
)

var winners = []string{"zig-zag", "fixed", "zig-zag-cut", "phc", "dhcr", "cell"}

func board(width, height int) engine.Board { return engine.Board{Width: width, Height: height} }

func boardsUpTo(side int) (boards []engine.Board) {
	for width := 6; width <= side; width++ {
		for height := 6; height <= side; height++ {
			boards = append(boards, board(width, height))
		}
	}
	return boards
}

// playVerified plays a game, and verifies the replay as read back from its canonical form.
func playVerified(
	t *testing.T, agent string, b engine.Board, game uint32, o Options, observers ...replay.Observer,
) (replay.Replay, engine.Result) {
	t.Helper()
	played, err := Play(agent, b, game, o)
	if err != nil {
		t.Fatal(err)
	}
	r, _, err := replay.Parse(played.Canonical())
	if err != nil {
		t.Fatal(err)
	}
	report := r.Verify(observers...)
	if report.Verdict != replay.Verified {
		t.Fatalf("%s on %s game %d: %s", agent, b, game, report.Detail)
	}
	return r, report.Result
}

func requireWin(t *testing.T, agent string, b engine.Board, game uint32) engine.Result {
	t.Helper()
	r, result := playVerified(t, agent, b, game, Options{})
	cells := b.Cells()
	if result.Outcome != engine.Won || result.Score != cells*(cells+1)/2-6 {
		t.Fatalf("%s on %s game %d ended with %+v", agent, b, game, result)
	}
	longestWait, bounded := map[string]int{
		"zig-zag": cells, "fixed": cells, "zig-zag-cut": cells, "phc": cells, "dhcr": 2 * cells,
	}[agent]
	previous := 0
	for _, tick := range r.Claim.AppleTicks {
		if bounded && tick-previous > longestWait {
			t.Fatalf("%s on %s game %d ate nothing from tick %d to %d", agent, b, game, previous, tick)
		}
		previous = tick
	}
	return result
}

func TestWinnersFillEveryShapeThatTheyAccept(t *testing.T) {
	boards := append(boardsUpTo(*maxSide), board(6, 64), board(64, 6), board(7, 64), board(64, 7), board(16, 16),
		board(20, 20))
	for _, agent := range winners {
		t.Run(agent, func(t *testing.T) {
			t.Parallel()
			needsBlocks := agent == "fixed" || agent == "phc" || agent == "cell"
			for _, b := range boards {
				want := b.Width%2 == 0 && b.Height%2 == 0 || b.Cells()%2 == 0 && !needsBlocks
				if err := Check(agent, b, engine.Rules{}); (err == nil) != want {
					t.Fatalf("Check(%s) = %v, want acceptance to be %t", b, err, want)
				}
				if want {
					requireWin(t, agent, b, uint32(b.Cells()))
					requireWin(t, agent, b, 4294967295)
				}
			}
		})
	}
}

func TestWinnersWinManyGamesOnSmallBoards(t *testing.T) {
	for _, agent := range winners {
		t.Run(agent, func(t *testing.T) {
			t.Parallel()
			for _, b := range []engine.Board{board(6, 6), board(6, 7), board(7, 6), board(6, 8), board(8, 6)} {
				if Check(agent, b, engine.Rules{}) != nil {
					continue
				}
				for game := range uint32(*smallGames) {
					requireWin(t, agent, b, game+1)
				}
			}
		})
	}
}

// The limits are the project's targets for games 1 to 100, which `bot bench` measures in full.
func TestMeanTicksOn30x30(t *testing.T) {
	const games = 8
	for agent, limits := range map[string]struct{ low, high int }{
		"zig-zag":     {202_530 * 98 / 100, 202_530 * 102 / 100},
		"fixed":       {202_490 * 98 / 100, 202_490 * 102 / 100},
		"zig-zag-cut": {high: 107_000},
		"phc":         {high: 106_000},
		"dhcr":        {high: 62_000},
		"cell":        {high: 46_000},
	} {
		t.Run(agent, func(t *testing.T) {
			t.Parallel()
			ticks := 0
			for game := range uint32(games) {
				ticks += requireWin(t, agent, board(30, 30), game+1).Ticks
			}
			if mean := ticks / games; mean < limits.low || mean > limits.high {
				t.Errorf("mean of %d ticks, want %d to %d", mean, limits.low, limits.high)
			}
		})
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, c := range []struct {
		agent string
		board engine.Board
		game  uint32
		want  string
	}{
		{"zig-zag", board(9, 9), 1, "no cycle passes through all 81 cells: every step changes colour"},
		{"cell", board(9, 9), 1, "no cycle passes through all 81 cells"},
		{"phc", board(9, 10), 1, "both sides must be even"},
		{"adder", board(12, 12), 1,
			`no agent is named "adder": choose from greedy, zig-zag, fixed, zig-zag-cut, phc, dhcr, cell`},
		{"cell", board(4, 4), 1, "from 6 to 96"},
		{"cell", board(12, 12), 0, "game"},
	} {
		if _, err := Play(c.agent, c.board, c.game, Options{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s on %s game %d: error %v, want one with %q", c.agent, c.board, c.game, err, c.want)
		}
	}
}

func TestTheSeedDecidesTheRun(t *testing.T) {
	for _, agent := range Names() {
		play := func(seed uint64) []byte {
			r, _ := playVerified(t, agent, board(10, 10), 914, Options{Seed: seed})
			return r.Canonical()
		}
		if !bytes.Equal(play(0), play(914)) {
			t.Errorf("%s: the default seed is not the game number, or a run does not repeat", agent)
		}
		usesMaze := agent == "fixed" || agent == "phc"
		if differs := !bytes.Equal(play(1), play(2)); differs != usesMaze {
			t.Errorf("%s: another seed changes the run: %t, want %t", agent, differs, usesMaze)
		}
	}
}

func TestOptionsStopAndLabelTheRun(t *testing.T) {
	r, result := playVerified(t, "cell", board(12, 12), 1, Options{StopAtLength: 20})
	if result.Length != 20 || result.Ticks != result.LastAppleTick || result.Outcome != engine.Unfinished ||
		r.Clock != replay.Steady {
		t.Errorf("stopping at length 20 gave %+v on the %s clock", result, r.Clock)
	}
	r, result = playVerified(t, "cell", board(12, 12), 1, Options{StopAtTick: 50, StopAtLength: 100, Clock: replay.Blitz})
	if result.Ticks != 50 || result.Outcome != engine.Unfinished || r.Clock != replay.Blitz {
		t.Errorf("stopping at tick 50 gave %+v on the %s clock", result, r.Clock)
	}
}

// wastedPresses counts the presses that neither start the clock nor turn.
type wastedPresses int

func (w *wastedPresses) Pressed(g *engine.Game, _ engine.Direction, fate engine.Fate) {
	if fate != engine.Queued && (fate != engine.Straight || g.Ticks() > 0) {
		*w++
	}
}

func (*wastedPresses) Ticked(*engine.Game) {}

func TestAgentsPressOnlyToStartAndToTurn(t *testing.T) {
	for _, agent := range Names() {
		var wasted wastedPresses
		for game := range uint32(20) {
			playVerified(t, agent, board(8, 10), game+1, Options{}, &wasted)
		}
		if wasted > 0 {
			t.Errorf("%s wasted %d presses", agent, wasted)
		}
	}
}
