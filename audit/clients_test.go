package audit_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A faultyClient plays whole games with one bug, written forwards as its author would have.
type faultyClient struct {
	// slot, if set, stands in for the queue: it gives the next heading after a press.
	slot func(next, key, heading engine.Direction) engine.Direction
	// misrecord, if set, spoils the log, which has the presses before each tick.
	misrecord func(log []string) []string
}

func (c faultyClient) play(t *testing.T, number uint32) replay.Replay {
	t.Helper()
	recorder, err := replay.NewRecorder(engine.Board{Width: 12, Height: 12}, number, replay.Steady)
	if err != nil {
		t.Fatal(err)
	}
	g, random := recorder.Game(), rand.New(rand.NewPCG(1, uint64(number)))
	var log []string
	for !g.Over() && g.Ticks() < 200 {
		var keys []engine.Direction
		if key := towardApple(g); key != g.Heading() || !g.Started() {
			keys = append(keys, key)
		}
		if g.Started() && random.IntN(12) == 0 { // a slip of the finger
			keys = slices.Insert(keys, random.IntN(len(keys)+1), engine.Direction(random.IntN(4)))
		}
		log = append(log, "")
		next := g.Heading()
		for _, key := range keys {
			log[len(log)-1] += key.String()
			if c.slot == nil {
				recorder.Press(key)
			} else {
				next = c.slot(next, key, g.Heading())
			}
		}
		if c.slot != nil {
			recorder.Press(next)
		}
		recorder.Tick()
	}

	if c.misrecord != nil {
		log = c.misrecord(log)
	}
	r := recorder.Replay()
	if r.Inputs, err = replay.ParseLog(countTicks(log)); err != nil {
		t.Fatal(err)
	}
	return r
}

func towardApple(g *engine.Game) engine.Direction {
	apple, _ := g.Apple()
	best, nearest := g.Heading(), 1000
	for d := engine.Up; d <= engine.Left; d++ {
		c := g.Head().Step(d)
		distance := max(c.X-apple.X, apple.X-c.X) + max(c.Y-apple.Y, apple.Y-c.Y)
		if g.Board().Contains(c) && !g.Occupied(c) && distance < nearest {
			best, nearest = d, distance
		}
	}
	return best
}

func countTicks(log []string) string {
	var text strings.Builder
	ticks := 0
	for i, presses := range log {
		text.WriteString(presses)
		if ticks++; i+1 == len(log) || log[i+1] != "" {
			text.WriteString(strconv.Itoa(ticks))
			ticks = 0
		}
	}
	return text.String()
}

func TestFaultyClientsAreDiagnosed(t *testing.T) {
	for name, tc := range map[string]struct {
		client faultyClient
		want   audit.Cause
	}{
		"the last press wins": {faultyClient{slot: func(_, key, _ engine.Direction) engine.Direction {
			return key
		}}, audit.PressOverwritten},
		"the last but a reverse wins": {faultyClient{slot: func(next, key, heading engine.Direction) engine.Direction {
			if key == heading.Opposite() {
				return next
			}
			return key
		}}, audit.PressOverwritten},
		"the last turn wins": {faultyClient{slot: func(next, key, heading engine.Direction) engine.Direction {
			if key%2 == heading%2 {
				return next
			}
			return key
		}}, audit.PressOverwritten},
		"y grows upward": {faultyClient{misrecord: func(log []string) []string {
			return strings.Split(strings.NewReplacer("U", "D", "D", "U").Replace(strings.Join(log, ",")), ",")
		}}, audit.UpDownSwapped},
		"logs after the tick": {faultyClient{misrecord: func(log []string) []string {
			return append([]string{""}, log...)
		}}, audit.PressesLoggedLate},
		"stamps with the tick before": {faultyClient{misrecord: func(log []string) []string {
			return slices.Concat([]string{log[0] + log[1]}, log[2:], []string{""})
		}}, audit.PressesLoggedEarly},
	} {
		t.Run(name, func(t *testing.T) {
			rejected := 0
			for number := uint32(1); number <= 200; number++ {
				r := tc.client.play(t, number)
				a := audit.Of(r)
				if a.Verdict == replay.Verified || len(r.Claim.AppleTicks) < 3 {
					continue // the bug did no harm, or the claim says too little to tell bugs apart
				}
				rejected++
				if _, cause := findings(t, a); cause != tc.want {
					t.Errorf("got cause %q, want %q, for %s", cause, tc.want, r.Canonical())
				}
			}
			if rejected < 20 {
				t.Errorf("only %d games showed the bug", rejected)
			}
		})
	}
}

func TestAnInflatedClaimIsNotExcusedAsABug(t *testing.T) {
	for number := uint32(1); number <= 200; number++ {
		r := faultyClient{}.play(t, number)
		if a := audit.Of(r); a.Verdict != replay.Verified || a.Divergence != nil {
			t.Fatalf("a sound client's run is %s: %s", a.Verdict, a.Detail)
		}
		r.Claim = replay.Claim{Score: new(engine.Score(*r.Claim.Length + 3)), Ticks: r.Claim.Ticks}
		if _, cause := findings(t, audit.Of(r)); cause != "" {
			t.Errorf("got cause %q for %s", cause, r.Canonical())
		}
	}
}
