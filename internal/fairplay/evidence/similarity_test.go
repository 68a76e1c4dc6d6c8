package evidence_test

import (
	"math/rand/v2"
	"testing"

	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/bot/scripted"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

func TestTheLeadersRunWithTwoCornersSwappedAndOneMoreAppleIsCopied(t *testing.T) {
	whole := carefulRun(t, 100)
	leader := examine(t, lookalike.Copy{Apples: 70}.Of(whole, nil))
	cheat := examine(t, lookalike.Copy{Apples: 71, EditEvery: 35}.Of(whole, rand.New(rand.NewPCG(1, 1))))

	s := cheat.Compare(leader.Fingerprint())
	if !s.Copied || s.SharedLegs != 68 || s.Legs != 71 || !shareAKey(whole.Board, leader.Fingerprint(), cheat.Fingerprint()) {
		t.Errorf("got %+v, want a copy of 68 of 71 legs that shares a key", s)
	}
	const want = "For all but 2 of apples 1 to 70 the path is, cell for cell, that of the earlier run abc."
	if got := evidence.Copied(s, "abc"); got.Name != "copied" || got.Detail != want {
		t.Errorf("the flag is %q, want %q", got, want)
	}
}

func TestCopiesWithAnEditInEveryTenApplesAreCopied(t *testing.T) {
	originals := map[string]replay.Replay{
		"a scripted player": carefulRun(t, 60),
		"a search bot":      playSearcher(t, lookalike.Searchers()[0], square(12), 1, 60),
	}
	for _, agent := range bot.Names() {
		originals[agent] = playBot(t, agent, square(20), 1, bot.Options{StopAtLength: 60})
	}
	for name, r := range originals {
		for _, disguise := range []lookalike.Copy{{Apples: 40}, {Apples: 40, EditEvery: 10}, {Apples: 57, EditEvery: 10}} {
			copied := examine(t, disguise.Of(r, rand.New(rand.NewPCG(1, 1))))
			if s := copied.Compare(examine(t, r).Fingerprint()); !s.Copied {
				t.Errorf("%+v of %s gives %+v", disguise, name, s)
			}
		}
	}
}

func TestACopyTakesFortyLegsWithFewEdits(t *testing.T) {
	r := playBot(t, "zig-zag", square(12), 1, bot.Options{})
	e := examine(t, r)
	for name, tc := range map[string]struct {
		differs func(leg int) bool
		want    bool
	}{
		"two legs in ten differ":   {func(leg int) bool { return leg%10 < 2 }, true},
		"three legs in ten differ": {func(leg int) bool { return leg%10 < 3 }, false},
		"44 legs in the middle":    {func(leg int) bool { return leg < 50 || leg >= 94 }, true},
		"31 legs in the middle":    {func(leg int) bool { return leg < 50 || leg >= 81 }, false},
	} {
		if s := e.Compare(edited(e.Fingerprint(), tc.differs)); s.Copied != tc.want {
			t.Errorf("%s: got %+v", name, s)
		}
	}
	if s := examine(t, lookalike.Copy{Apples: 39}.Of(r, nil)).Compare(e.Fingerprint()); s.Copied || s.SharedLegs != 39 {
		t.Errorf("39 apples give %+v", s)
	}
}

// The release flagged any 44 legs in common.
func TestSteadyPlayersWhoShareThePlainestRoutesAreNotCopied(t *testing.T) {
	var runs []*evidence.Evidence
	for seed := uint64(0); len(runs) < 40; seed++ {
		if p := scripted.NearlyFlawless(seed); p.Style == scripted.Direct {
			r, err := p.Play(square(12), 914)
			if err != nil {
				t.Fatal(err)
			}
			runs = append(runs, examine(t, r))
		}
	}
	alike := 0
	for i, e := range runs {
		for _, earlier := range runs[:i] {
			s := e.Compare(earlier.Fingerprint())
			if s.Copied {
				t.Errorf("player %d gives %+v", i, s)
			}
			if s.SharedLegs >= 40 {
				alike++
			}
		}
	}
	if alike == 0 {
		t.Error("no two players share 40 legs")
	}
}
