package evidence_test

import (
	"encoding/hex"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
)

// Databases hold fingerprints and keys. If this fails, mend the code, not the numbers.
func TestFingerprintsAndKeysNeverChange(t *testing.T) {
	r := fixture(t, "dhcr")
	f := examine(t, lookalike.Copy{Apples: 13}.Of(r, nil)).Fingerprint()
	if got, want := hex.EncodeToString(f), "014ac3cdcb30de4b212b6ad92f1cf030295ccc866a9c098e340599"; got != want {
		t.Errorf("the fingerprint is %s, want %s", got, want)
	}
	if got, want := f.Keys(r.Board, r.Game), []int64{7082288276452423047, 2973162757004246023}; !slices.Equal(got, want) {
		t.Errorf("the keys are %#v, want %#v", got, want)
	}
	var sum int64
	for _, key := range madeUp(897).Keys(square(30), 1) {
		sum += key
	}
	if want := int64(-7346278610526807128); sum != want {
		t.Errorf("the keys of a full 30x30 board add up to %d, want %d", sum, want)
	}
}

// madeUp returns the fingerprint of some run with that many legs.
func madeUp(legs int) evidence.Fingerprint {
	f := evidence.Fingerprint{1}
	for i := range legs {
		f = append(f, byte(i>>8), byte(i))
	}
	return f
}

// edited returns f with other legs wherever differs says so.
func edited(f evidence.Fingerprint, differs func(leg int) bool) evidence.Fingerprint {
	f = slices.Clone(f)
	for leg := range len(f) / 2 {
		if differs(leg) {
			f[1+2*leg] ^= 0xFF
		}
	}
	return f
}

func shareAKey(board engine.Board, a, b evidence.Fingerprint) bool {
	keys := a.Keys(board, 1)
	return slices.ContainsFunc(b.Keys(board, 1), func(key int64) bool { return slices.Contains(keys, key) })
}

func TestKeysAreFew(t *testing.T) {
	for side := 6; side <= 64; side++ {
		if keys := madeUp(side*side-3).Keys(square(side), 1); len(keys) < 8 || len(keys) > 48 {
			t.Errorf("a full board of side %d has %d keys", side, len(keys))
		}
	}
	for legs, want := range map[int]int{0: 0, 3: 0, 4: 1, 31: 2, 32: 8} {
		if got := len(madeUp(legs).Keys(square(12), 1)); got != want {
			t.Errorf("%d legs have %d keys, want %d", legs, got, want)
		}
	}
}

func TestACopyWithAnEditInEveryTenLegsSharesAKey(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, board := range []engine.Board{square(12), square(30), square(64)} {
		for range 200 {
			at := 0 // each edit changes two legs
			copied := edited(madeUp(40), func(leg int) bool {
				if leg%10 == 0 {
					at = leg + rng.IntN(9)
				}
				return leg == at || leg == at+1
			})
			if !shareAKey(board, madeUp(board.Cells()-3), copied) {
				t.Fatalf("on %s, %x shares no key", board, copied)
			}
		}
	}
}

func TestACopyOfAny44LegsSharesAKey(t *testing.T) {
	for _, board := range []engine.Board{square(12), square(30), square(36)} {
		original := madeUp(board.Cells() - 3)
		for first := 0; first+44 <= board.Cells()-3; first++ {
			if !shareAKey(board, original, edited(madeUp(first+44), func(leg int) bool { return leg < first })) {
				t.Fatalf("on %s, the legs from %d share no key", board, first)
			}
		}
	}
}

func TestAnUnreadableFingerprintMatchesNothing(t *testing.T) {
	r := playBot(t, "zig-zag", square(12), 1, bot.Options{})
	e := examine(t, r)
	future := e.Fingerprint()
	future[0]++
	for _, f := range []evidence.Fingerprint{nil, {1}, {1, 7}, future} {
		if keys, s := f.Keys(r.Board, r.Game), e.Compare(f); len(keys) > 0 || s.SharedLegs > 0 || s.Copied {
			t.Errorf("%.8x has the keys %v and gives %+v", f, keys, s)
		}
	}
}

func TestCandidatesAreTheFourWithMostKeysAndThenTheLatest(t *testing.T) {
	got, want := evidence.Candidates([]int64{5, 2, 9, 2, 7, 1, 1, 8, 1}), []int64{1, 2, 9, 8}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
