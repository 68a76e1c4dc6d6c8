package evidence_test

import (
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/scripted"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

func TestScriptedPlayersAreNotFlaggedAndShowNoHabit(t *testing.T) {
	for board, players := range map[engine.Board]uint64{square(6): 100, square(12): 200, square(20): 20} {
		t.Run(board.String(), func(t *testing.T) {
			t.Parallel()
			for seed := range players {
				kinds := []func(uint64) scripted.Player{scripted.New, scripted.Casual, scripted.Expert}
				r := playAs(t, kinds[seed%3](seed), board, uint32(seed+1))
				wantFlags(t, r)
				for _, reading := range examine(t, r).Readings() {
					if reading.Threshold > 4 && 3*reading.Value > 2*reading.Threshold {
						t.Errorf("player %d comes near a flag: %+v", seed, reading)
					}
				}
			}
		})
	}
}

func TestShortDirectRunsShowNoHabit(t *testing.T) {
	for _, board := range defaultBoards() {
		for game := range uint32(50) {
			if flags := habitFlags(examine(t, playBot(t, "greedy", board, game+1, bot.Options{}))); len(flags) > 0 {
				t.Errorf("game %d on %s has flags %v", game+1, board, flags)
			}
		}
	}
}

func TestOrdinaryOdditiesAreNotFlagged(t *testing.T) {
	for name, inputs := range map[string]string{
		"two turns inside one tick":         "R2UL3",
		"a bunch of presses after a stall":  "R2" + strings.Repeat("ULDR", 25) + "3",
		"a U-turn in one tick, over and on": "R2" + strings.Repeat("UL3DR3", 500),
		"a held key":                        strings.Repeat("R", 50) + "1U2",
		"idling round a 2x2 square":         strings.Repeat("R1D1L1U1", 5000),
		"idling round the walls":            "U6" + "L4" + strings.Repeat("D11R11U11L11", 200),
		"straight into the wall":            "R8",
		"presses after the end of the game": "R8ULDR",
	} {
		// Unlike Examine, Audit also looks at a run with no apple.
		a := evidence.Audit(replayOf(t, square(12), 914, inputs))
		if a.Verdict != replay.Verified || len(a.Flags) > 0 {
			t.Errorf("%s: the run is %s, with flags %v", name, a.Verdict, a.Flags)
		}
	}
}

// A page that stalls delivers two ticks' presses together, all through a run.
func TestBunchedPressesAreNotFlagged(t *testing.T) {
	r := carefulRun(t, 72)
	steps := stepsOf(r)
	recorder := newRecorder(t, r.Board, r.Game)
	recorder.Press(engine.Right)
	heading := engine.Right
	for i, s := range steps {
		turns := s.heading != heading
		recorder.Press(s.heading)
		if turns && i+1 < len(steps) {
			recorder.Press(steps[i+1].heading)
		}
		recorder.Tick()
		heading = s.heading
	}
	bunched := recorder.Replay()
	if pathOf(t, bunched) != pathOf(t, r) {
		t.Fatal("bunching the presses changed the path")
	}
	wantFlags(t, bunched)
}

func TestAWinAloneIsNotEvidence(t *testing.T) {
	wantFlags(t, carefulRun(t, square(12).Cells()))
}
