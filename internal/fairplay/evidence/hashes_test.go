package evidence_test

import (
	"crypto/sha256"
	"encoding/binary"
	"hash/fnv"
	"os"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
)

// fixture reads a run that stays the same whatever happens to the bots.
func fixture(t testing.TB, name string) replay.Replay {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	r, _, err := replay.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Databases hold these hashes. If this fails, mend the code, not the numbers.
func TestHashesNeverChange(t *testing.T) {
	want := []int64{
		3496077208544574037, -36543073232787713, 6036184481383542657, -2454614160171938728, 5514421463811007428,
	}
	if got := examine(t, fixture(t, "dhcr")).RepeatHashes(); !slices.Equal(got, want) {
		t.Errorf("RepeatHashes() = %v, want %v", got, want)
	}
}

func TestHashesFollowTheirDefinition(t *testing.T) {
	r := playBot(t, "zig-zag-cut", engine.Board{Width: 20, Height: 16}, 0xFEDCBA98, bot.Options{})
	var digests []byte
	head, leg := newRecorder(t, r.Board, r.Game).Game().Head(), fnv.New64a()
	for _, s := range stepsOf(r) {
		head = head.Step(s.heading)
		leg.Write([]byte{byte(head.X), byte(head.Y)})
		if s.apples > len(digests)/8 {
			digests = leg.Sum(digests)
			leg.Reset()
		}
	}
	hash := func(kind byte, first, last int) int64 {
		header := []byte{kind, 20, 16, 0xFE, 0xDC, 0xBA, 0x98, byte(first >> 8), byte(first)}
		sum := sha256.Sum256(slices.Concat(header, digests[8*(first-1):8*last]))
		return int64(binary.BigEndian.Uint64(sum[:]))
	}

	const apples = 20*16 - 3
	want := []int64{hash('P', 1, apples)}
	for first := 1; first+39 <= apples; first += 5 {
		want = append(want, hash('S', first, first+39))
	}
	if got := examine(t, r).RepeatHashes(); !slices.Equal(got, want) {
		t.Errorf("RepeatHashes() = %v, want %v", got, want)
	}
}

func TestPathHashesAreThoseOfTheRunCutShort(t *testing.T) {
	r := fixture(t, "cell")
	until := func(apple int) replay.Replay { return retrace(t, r, upTo(stepsOf(r), apple)).Replay() }
	for apples, shorter := range map[int][]int{1: nil, 3: {2, 1}, 20: {19, 18, 17}} {
		var want []int64
		for _, n := range shorter {
			want = append(want, pathOf(t, until(n)))
		}
		if got := examine(t, until(apples)).PathHashes(3); !slices.Equal(got, want) {
			t.Errorf("with %d apples, PathHashes(3) = %v, want %v", apples, got, want)
		}
	}
}

// upTo returns the steps that end with the given apple.
func upTo(steps []step, apple int) []step {
	return steps[:1+slices.IndexFunc(steps, func(s step) bool { return s.apples == apple })]
}

func TestPathIgnoresAllButTheWayToTheLastApple(t *testing.T) {
	original := replayOf(t, square(12), 914, "R7D1")
	want := pathOf(t, original)
	for name, r := range map[string]replay.Replay{
		"padding, clock and claim": padded(t, original),
		"a crash afterwards":       replayOf(t, square(12), 914, "R7D6"),
		"another ending":           replayOf(t, square(12), 914, "R7D1L2"),
	} {
		if got := pathOf(t, r); got != want {
			t.Errorf("%s changed the path", name)
		}
	}
	if other := replayOf(t, square(12), 914, "R6D1R1"); pathOf(t, other) == want {
		t.Error("another way to the apple has the same path")
	}
}

func TestPathDependsOnTheDeal(t *testing.T) {
	paths := map[int64]bool{}
	// Each of these boards has the same opening, and some games the same first apple.
	for _, board := range []engine.Board{square(12), {Width: 12, Height: 13}, {Width: 13, Height: 12}} {
		log, found := replayOf(t, board, 1, "R2").Inputs, 0
		for game := uint32(1); found < 3; game++ {
			r := replay.Replay{Board: board, Game: game, Inputs: log}
			if result := r.Verify().Result; result.LastAppleTick == 2 && result.Apples == 1 {
				paths[pathOf(t, r)] = true
				found++
			}
		}
	}
	if len(paths) != 9 {
		t.Errorf("9 deals have %d paths", len(paths))
	}
}

func shareAStretch(t *testing.T, a, b replay.Replay) bool {
	t.Helper()
	earlier := examine(t, a).RepeatHashes()[1:]
	known := func(hash int64) bool { return slices.Contains(earlier, hash) }
	return slices.ContainsFunc(examine(t, b).RepeatHashes()[1:], known)
}

func TestAStretchTakesFortyApples(t *testing.T) {
	r := fixture(t, "dhcr")
	if shareAStretch(t, r, retrace(t, r, upTo(stepsOf(r), 39)).Replay()) {
		t.Error("39 apples make a stretch")
	}
	if !shareAStretch(t, r, retrace(t, r, upTo(stepsOf(r), 40)).Replay()) {
		t.Error("40 apples make no stretch")
	}
}

// withDetour reorders two steps on the way to an apple, such that all later
// apples still fall where they did.
func withDetour(t *testing.T, r replay.Replay, steps []step, apple int) ([]step, bool) {
	t.Helper()
	want := retrace(t, r, steps)
	for i := range len(steps) - 1 {
		if steps[i+1].apples != apple-1 || steps[i] == steps[i+1] || steps[i].apples != apple-1 {
			continue
		}
		altered := slices.Clone(steps)
		altered[i], altered[i+1] = altered[i+1], altered[i]
		if got := retrace(t, r, altered); got.Game().Result() == want.Game().Result() {
			return altered, true
		}
	}
	return nil, false
}

func TestADisguisedRepeatOf44ApplesSharesAStretch(t *testing.T) {
	alignments := map[int]bool{}
	for game := range uint32(10) {
		original := playBot(t, "cell", square(20), game+1, bot.Options{StopAtLength: 70})
		for altered := 1; altered <= 10; altered++ {
			steps, ok := withDetour(t, original, upTo(stepsOf(original), altered+44), altered)
			if !ok {
				continue
			}
			alignments[altered%5] = true
			recorder := retrace(t, original, steps)
			for recorder.Tick() { // the new ending: straight on to a crash
			}
			if !shareAStretch(t, original, padded(t, recorder.Replay())) {
				t.Errorf("game %d: a copy altered at apple %d is missed", game+1, altered)
			}
			// With the detour among them, 40 apples are no longer the same path.
			if shareAStretch(t, original, retrace(t, original, upTo(steps, 40)).Replay()) {
				t.Errorf("game %d: a detour at apple %d goes unnoticed", game+1, altered)
			}
		}
	}
	if len(alignments) != 5 {
		t.Errorf("tried %d of the 5 ways in which a copy can line up with the stretches", len(alignments))
	}
}
