package audit_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
)

// game914 is on 12x12, where R7D1 eats the first apple, at (11,7).
func game914(t testing.TB, inputs, claim string) replay.Replay {
	t.Helper()
	r, _, err := replay.Parse(fmt.Appendf(nil, `{"board":"12x12","game":914,"inputs":%q,"claim":{%s}}`, inputs, claim))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestJSON(t *testing.T) {
	for inputs, want := range map[string]string{
		"LR7D6U": `{"verdict":"verified",` +
			`"result":{"score":4,"length":4,"apples":1,"ticks":13,"last_apple_tick":8,"outcome":"wall"},` +
			`"apples":[{"tick":8,"cell":[11,7],"points":4}],` +
			`"refused":[{"tick":1,"key":"L","fate":"reverse"}],"refused_total":1,` +
			`"end":{"head":[11,11],"heading":"D","hit":[11,12]},"divergence":null,"flags":[]}`,
		"R2ULLD2": `{"verdict":"verified",` +
			`"result":{"score":0,"length":3,"apples":0,"ticks":4,"last_apple_tick":0,"outcome":"unfinished"},` +
			`"apples":[],"refused":[{"tick":3,"key":"D","fate":"queue_full"}],"refused_total":1,` +
			`"end":{"head":[5,5],"heading":"L","hit":null},"divergence":null,"flags":[]}`,
	} {
		a := audit.Of(game914(t, inputs, ""))
		got, err := json.Marshal(a)
		if err != nil || string(got) != want {
			t.Errorf("%s: %v\n got %s\nwant %s", inputs, err, got, want)
		}
		var back audit.Audit
		if err := json.Unmarshal(got, &back); err != nil || !reflect.DeepEqual(back, a) {
			t.Errorf("%s reads back as %+v, %v", inputs, back, err)
		}
	}
}

func TestAWinListsEveryApple(t *testing.T) {
	board := engine.Board{Width: 8, Height: 6}
	r, err := bot.Play("zig-zag", board, 7, bot.Options{})
	if err != nil {
		t.Fatal(err)
	}
	a := audit.Of(r)
	var ticks []int
	score := 0
	for _, apple := range a.Apples {
		ticks, score = append(ticks, apple.Tick), score+apple.Points
	}
	if score != board.MaxScore() || !reflect.DeepEqual(ticks, r.Claim.AppleTicks) {
		t.Fatalf("the apples give %d points on ticks %v, want %d on %v",
			score, ticks, board.MaxScore(), r.Claim.AppleTicks)
	}
	if last := a.Apples[len(a.Apples)-1]; a.End.Head != last.Cell || a.End.Hit != nil {
		t.Errorf("the end is %+v, want the head on the last apple %v and no crash", a.End, last.Cell)
	}
}

func TestOnlyTheFirstThousandRefusalsAreListed(t *testing.T) {
	a := audit.Of(game914(t, "R1"+strings.Repeat("L", 1000)+"1"+strings.Repeat("L", 500)+"1", ""))
	if len(a.Refused) != 1000 || a.Refused[999].Tick != 2 || a.RefusedTotal != 1500 {
		t.Errorf("listed %d of %d, want the first 1000 of 1500", len(a.Refused), a.RefusedTotal)
	}
}

func TestARunWithNoPressEndsAtTheOpening(t *testing.T) {
	want := audit.End{Head: engine.Cell{X: 4, Y: 6}, Heading: engine.Right}
	if got := audit.Of(game914(t, "3", "")).End; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnInvalidReplayHasNoAccount(t *testing.T) {
	got, err := json.Marshal(audit.Of(replay.Replay{}))
	if text := string(got); err != nil || !strings.HasPrefix(text, `{"verdict":"invalid"`) ||
		!strings.HasSuffix(text, `","apples":[],"refused":[],"refused_total":0,"divergence":null,"flags":[]}`) {
		t.Errorf("got %s, %v", got, err)
	}
}

type counter struct{ presses, ticks int }

func (c *counter) Pressed(*engine.Game, engine.Direction, engine.Fate) { c.presses++ }
func (c *counter) Ticked(*engine.Game)                                 { c.ticks++ }

func TestObserversSeeNoneOfTheTrials(t *testing.T) {
	var seen counter
	audit.Of(game914(t, "R7D6", `"score":99`), &seen)
	if want := (counter{presses: 2, ticks: 13}); seen != want {
		t.Errorf("saw %+v, want %+v", seen, want)
	}
}

// These logs survive most trials, and their claims are possible but never refuted
// before the end.
func BenchmarkCostliestAudits(b *testing.B) {
	for name, document := range map[string]string{
		"circling": `{"board":"30x30","game":1,"claim":{"score":9},"inputs":"R1` +
			strings.Repeat("D1L1U1R1", 62_000) + `"}`,
		"lapping": `{"board":"64x64","game":1,"claim":{"score":9},"inputs":"R42D31` +
			strings.Repeat("L63U63R63D63", 39_680) + `"}`,
		"pressing keys": `{"board":"64x64","game":1,"claim":{"score":9},"inputs":"` +
			strings.Repeat("R", 1_000_000) + `1"}`,
	} {
		r, _, err := replay.Parse([]byte(document))
		if err != nil || r.Verify().Code != replay.ClaimMismatch {
			b.Fatal(name, err, r.Verify().Detail)
		}
		b.Run(name+"/verify", func(b *testing.B) {
			for b.Loop() {
				r.Verify()
			}
		})
		b.Run(name+"/audit", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				audit.Of(r)
			}
		})
	}
}
