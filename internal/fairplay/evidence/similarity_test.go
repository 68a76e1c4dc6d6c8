package evidence_test

import (
	"math/rand/v2"
	"testing"

	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/replay"
)

func TestTheLeadersRunWithTwoCornersSwappedAndOneMoreAppleIsCopied(t *testing.T) {
	whole := carefulRun(t, 100)
	leader := examine(t, lookalike.Copy{Apples: 70}.Of(whole, nil))
	cheat := examine(t, lookalike.Copy{Apples: 71, EditEvery: 35}.Of(whole, rand.New(rand.NewPCG(1, 1))))

	s := cheat.Compare(leader.Fingerprint())
	found := shareAKey(whole.Board, leader.Fingerprint(), cheat.Fingerprint())
	if !s.Copied || s.SharedLegs != 68 || s.Legs != 71 || !found {
		t.Errorf("got %+v, want a copy of 68 of 71 legs that shares a key", s)
	}
	const want = "For all but 2 of apples 1 to 70 the path is, cell for cell, that of the earlier run abc."
	if got := evidence.Explain([]model.Flag{s.Flag("abc")})[0]; got.Name != "copied" || got.Detail != want {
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
		for _, disguise := range []lookalike.Copy{{Apples: 40}, {Apples: 45, EditEvery: 10}, {Apples: 57, EditEvery: 8}} {
			copied := examine(t, disguise.Of(r, rand.New(rand.NewPCG(1, 1))))
			if s := copied.Compare(examine(t, r).Fingerprint()); !s.Copied {
				t.Errorf("%+v of %s gives %+v", disguise, name, s)
			}
		}
	}
}

func TestACopySharesFortyLegsInFifty(t *testing.T) {
	r := playBot(t, "zig-zag", square(12), 1, bot.Options{})
	e := examine(t, r)
	for name, tc := range map[string]struct {
		differs func(leg int) bool
		want    bool
	}{
		"two legs in ten differ":   {func(leg int) bool { return leg%10 < 2 }, true},
		"three legs in ten differ": {func(leg int) bool { return leg%10 < 3 }, false},
		"40 legs in the middle":    {func(leg int) bool { return leg < 50 || leg >= 90 }, true},
		"39 legs in the middle":    {func(leg int) bool { return leg < 50 || leg >= 89 }, false},
	} {
		if s := e.Compare(edited(e.Fingerprint(), tc.differs)); s.Copied != tc.want {
			t.Errorf("%s: got %+v", name, s)
		}
	}
	if s := examine(t, lookalike.Copy{Apples: 39}.Of(r, nil)).Compare(e.Fingerprint()); s.Copied || s.SharedLegs != 39 {
		t.Errorf("39 apples give %+v", s)
	}
}

func TestAWholePathOfTenApplesIsCopiedButAPrefixIsNot(t *testing.T) {
	r := carefulRun(t, 60)
	upTo := func(apples int) *evidence.Evidence { return examine(t, lookalike.Copy{Apples: apples}.Of(r, nil)) }
	for apples, want := range map[[2]int]bool{{9, 9}: false, {10, 10}: true, {18, 19}: false, {19, 18}: false} {
		if s := upTo(apples[0]).Compare(upTo(apples[1]).Fingerprint()); s.Copied != want {
			t.Errorf("%d apples after %d give %+v", apples[0], apples[1], s)
		}
	}
}

func TestAtALeisurelyTickOnlyAWholePathIsCopied(t *testing.T) {
	r := carefulRun(t, 60)
	part := examine(t, lookalike.Copy{Apples: 50}.Of(r, nil)).Fingerprint()
	for tick, want := range map[int]bool{250: true, 251: false} {
		r.Rules.TickMS = tick
		if e := examine(t, r); e.Compare(part).Copied != want || !e.Compare(e.Fingerprint()).Copied {
			t.Errorf("at %d ms, a part gives %+v and the whole %+v", tick, e.Compare(part), e.Compare(e.Fingerprint()))
		}
	}
}
