package receipt_test

import (
	"crypto/sha256"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/receipt"
	"github.com/snakeproof/snakeproof/replay"
)

// The worked example of the package comment. Its keys and testdata/example.receipt
// were computed from the format's description with Node's crypto module.
const (
	signerKey     = "PRIVATE+KEY+snakeproof+ebe30571+AQABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f"
	verifierKey   = "snakeproof+ebe30571+AQOhB7/zzhC+HXDdGOdLwJln5NYwm6UNXx3chmQSVTG4"
	exampleReplay = `{"version":1,"board":"12x12","game":914,"clock":"steady","inputs":"R7D6",` +
		`"claim":{"score":4,"outcome":"wall"}}`
)

func exampleReceipt() receipt.Receipt {
	return receipt.Receipt{
		RunID:        "example-run",
		PlayerID:     "example-player",
		Result:       engine.Result{Score: 4, Length: 4, Apples: 1, Ticks: 13, LastAppleTick: 8, Outcome: engine.Wall},
		SubmittedAt:  time.Date(2026, 12, 25, 9, 30, 0, 250_000_000, time.UTC),
		ReplaySHA256: sha256.Sum256([]byte(exampleReplay)),
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func signedExample(t testing.TB) string {
	t.Helper()
	return readFile(t, "testdata/example.receipt")
}

func wantError(t *testing.T, err, kind error, mentions string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), mentions) {
		t.Errorf("got error %v, want %q mentioning %q", err, kind, mentions)
	}
}

func TestTheDocumentedExampleIsTheTestedOne(t *testing.T) {
	comment := strings.NewReplacer("//\t", "", "//\n", "\n").Replace(readFile(t, "doc.go"))
	for _, part := range []string{exampleReplay, verifierKey, signedExample(t)} {
		if !strings.Contains(comment, part) {
			t.Errorf("the package comment lacks:\n%s", part)
		}
	}
}

func TestCheck(t *testing.T) {
	parse := func(text string) replay.Replay {
		run, _, err := replay.Parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return run
	}

	t.Run("another spelling of the replay", func(t *testing.T) {
		run := parse(`{"claim":{"outcome":"WALL","score":"4"},"inputs":"r 7 d 6","game":"#914","board":12}`)
		if err := exampleReceipt().Check(run); err != nil {
			t.Error(err)
		}
	})
	t.Run("another replay with the same result", func(t *testing.T) {
		run := parse(strings.Replace(exampleReplay, "R7D6", "RR7D6", 1))
		wantError(t, exampleReceipt().Check(run), receipt.ErrOtherReplay, "07fb3018")
	})
	t.Run("a rejected replay", func(t *testing.T) {
		run := parse(strings.Replace(exampleReplay, "R7D6", "R7D7", 1))
		r := exampleReceipt()
		r.ReplaySHA256 = sha256.Sum256(run.Canonical())
		wantError(t, r.Check(run), receipt.ErrWrongResult, "rejected")
	})
	for mention, inflate := range map[string]func(*engine.Result){
		"score is 5":           func(r *engine.Result) { r.Score++ },
		"length is 5":          func(r *engine.Result) { r.Length++ },
		"apples is 2":          func(r *engine.Result) { r.Apples++ },
		"ticks is 14":          func(r *engine.Result) { r.Ticks++ },
		"last_apple_tick is 7": func(r *engine.Result) { r.LastAppleTick-- },
		"outcome is won":       func(r *engine.Result) { r.Outcome = engine.Won },
	} {
		t.Run(mention, func(t *testing.T) {
			r := exampleReceipt()
			inflate(&r.Result)
			wantError(t, r.Check(parse(exampleReplay)), receipt.ErrWrongResult, mention)
		})
	}
}
