package evidence_test

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

func reacts(t *testing.T, r replay.Replay) bool {
	t.Helper()
	return slices.Contains(flagNames(examine(t, r)), evidence.FlagReaction)
}

// The first of these is the cheapest cheat: a shortest path, the tail kept in
// reach, random ties, and an undo at each dead end.
func TestSearchBotsGetReaction(t *testing.T) {
	for _, s := range lookalike.Searchers() {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			flagged := 0
			for game := range uint32(10) {
				if reacts(t, playSearcher(t, s, square(12), game+1, 144)) {
					flagged++
				}
			}
			if flagged < 9 {
				t.Errorf("%d of 10 games on 12x12 are flagged", flagged)
			}
			if !reacts(t, playSearcher(t, s, square(20), 1, 120)) {
				t.Error("a game on 20x20 is not flagged")
			}
		})
	}
}

func TestPlayersWhoAreBlindForOneTickDoNotGetReaction(t *testing.T) {
	for _, s := range lookalike.Searchers() {
		s.Delay, s.NoUndo = 1, true
		for game := range uint32(40) {
			if reacts(t, playSearcher(t, s, square(12), game+1, 60)) {
				t.Errorf("%s is flagged in game %d", s.Name, game+1)
			}
		}
	}
}

func TestAProgramThatTakesOverLateGetsReaction(t *testing.T) {
	blind := lookalike.Searchers()[0]
	blind.Delay = 1
	opening := playSearcher(t, blind, square(64), 1, 60)
	recorder := retrace(t, opening, stepsOf(opening))
	for g := recorder.Game(); !g.Over() && g.Length() < 120; recorder.Tick() {
		recorder.Press(beeline(g))
	}
	if reacts(t, opening) || !reacts(t, recorder.Replay()) {
		t.Errorf("the readings are %v, and then %v",
			examine(t, opening).Readings(), examine(t, recorder.Replay()).Readings())
	}
}

// beeline takes the free cell that is nearest the apple.
func beeline(g *engine.Game) engine.Direction {
	apple, _ := g.Apple()
	best, least := g.Heading(), 1<<30
	for d := range engine.Direction(4) {
		c := g.Step(g.Head(), d)
		allowed := g.Board().Contains(c) && !g.Occupied(c) && d != g.Heading().Opposite()
		if far := g.Distance(c, apple); allowed && far < least {
			best, least = d, far
		}
	}
	return best
}

func TestReactionNamesItsInnocentCauses(t *testing.T) {
	const want = "Up to apple 50, the move on the tick after eating depended on where the next apple had fallen, " +
		"sooner than a person can see it. Chance would show this in at most 1 run in 1,000,000,000. " +
		"The innocent causes are a deal played before, and a client that pauses or shows the apple early."
	flags := examine(t, playBot(t, "greedy", square(30), 1, bot.Options{})).Flags()
	if len(flags) != 1 || flags[0].Detail != want {
		t.Errorf("the flags are %q, want %q", flags, want)
	}
}
