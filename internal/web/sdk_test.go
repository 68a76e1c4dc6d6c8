package web_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/receipt"
	"github.com/snakeproof/snakeproof/replay"
)

// sdkTab is a page on another origin, as a developer's own game is, with the SDK imported as `sdk`.
func sdkTab(t *testing.T, service string) *tab {
	t.Helper()
	game := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<!doctype html><title>A game</title>")
	}))
	t.Cleanup(game.Close)
	b := newTab(t, game.URL)
	b.open("/")
	b.exec(script(`import(%s).then((module) => { window.sdk = module; })`, service+"/snakeproof.js"))
	return b
}

func readVectors[T any](t *testing.T, name string) []T {
	t.Helper()
	var vectors []T
	for line := range bytes.Lines(testkit.Must(os.ReadFile("../../replay/testdata/" + name))(t)) {
		var vector T
		if err := json.Unmarshal(line, &vector); err != nil {
			t.Fatal(err)
		}
		vectors = append(vectors, vector)
	}
	if len(vectors) == 0 {
		t.Fatalf("%s has no vectors", name)
	}
	return vectors
}

func TestTheSDKPassesTheVectors(t *testing.T) {
	t.Parallel()
	type vector struct {
		Name           string
		Replay, Expect map[string]any
	}
	vectors := slices.Concat(readVectors[vector](t, "rules.jsonl"), readVectors[vector](t, "rules2.jsonl"))
	got := eval[[]map[string]any](sdkTab(t, servePages(t)), script(`%s.map(({Replay: replay}) => {
		const game = new sdk.Game(replay.board, replay.game, replay.rules).clone(), fates = [], cells = [game.apple];
		for (const step of sdk.parseLog(replay.inputs)) {
			if (typeof step === "string") fates.push(game.press(step));
			else for (let i = 0; i < step && game.tick(); i++)
				if (game.apple && game.appleTicks.at(-1) === game.ticks) cells.push(game.apple);
			if (typeof step === "number" && step > 0 && !game.started) break;
		}
		return {...sdk.verify(replay), fates, apple_cells: cells, apple_ticks: game.appleTicks, snake: game.body};
	})`, vectors))

	for i, vector := range vectors {
		for key, want := range vector.Expect {
			if !reflect.DeepEqual(got[i][key], want) {
				t.Errorf("%s: %s is %v, want %v", vector.Name, key, got[i][key], want)
			}
		}
	}
}

// outcome is what both implementations must agree on.
type outcome struct {
	Verdict  replay.Verdict `json:"verdict"`
	Code     replay.Code    `json:"code"`
	Result   engine.Result  `json:"result"`
	Recorded string         `json:"recorded"` // the canonical replay that a recorder makes of a verified one
}

func outcomeInGo(t *testing.T, document []byte) outcome {
	t.Helper()
	r, _, err := replay.Parse(document)
	if refusal, ok := errors.AsType[*replay.Error](err); ok {
		return outcome{Verdict: replay.Invalid, Code: refusal.Code}
	}
	report := r.Verify()
	o := outcome{Verdict: report.Verdict, Code: report.Code, Result: report.Result}
	if o.Verdict == replay.Verified {
		o.Recorded = string(testkit.Must(replay.Resume(r))(t).Replay().Canonical())
	}
	return o
}

func outcomesInSDK(b *tab, documents []json.RawMessage) []outcome {
	b.t.Helper()
	return eval[[]outcome](b, script(`%s.map((replay) => {
		const {verdict, code, result} = sdk.verify(replay);
		const recorded = verdict === "verified"
			? JSON.stringify(sdk.Recorder.resume({...replay, claim: result}).replay()) : "";
		return {verdict, code, result, recorded};
	})`, documents))
}

// randomReplay is a scripted player's opening, so that snakes get long, and then noise, typing slips
// and a guessed claim.
func randomReplay(t *testing.T, random *rand.Rand) json.RawMessage {
	t.Helper()
	board := engine.Board{Width: 6 + random.IntN(59), Height: 6 + 2*random.IntN(30)}
	if random.IntN(2) == 0 {
		board = engine.Board{Width: 6 + random.IntN(3), Height: 6}
	}
	game := 1 + random.Uint32N(1<<32-1)
	var log strings.Builder
	if agent := []string{"", "greedy", "zig-zag"}[random.IntN(3)]; agent != "" {
		log.WriteString(testkit.Must(bot.Play(agent, board, game,
			bot.Options{StopAtTick: 1 + random.IntN(600)}))(t).Inputs.String())
	}
	for range random.IntN(12) {
		log.WriteByte("UDLRudlr"[random.IntN(8)])
		log.WriteString([]string{"", "", "0", "1", "1", "1", "2", "03", " 1,", "\n"}[random.IntN(10)])
	}
	var rules map[string]any
	if random.IntN(2) == 0 { // A document has one fault at most, since the two readers may meet them in another order.
		rules = randomRules(random, board)
	} else if random.IntN(6) == 0 {
		log.WriteString([]string{" 4", "w", ".", "-1", "\v", "\f", "\u00a0", "٣", "R10000001"}[random.IntN(9)])
	}
	claim := []map[string]any{nil, nil, {"score": 0}, {"outcome": "self"}, {"apple_ticks": []int{}}}[random.IntN(5)]
	document := map[string]any{"board": board, "rules": rules, "game": game, "inputs": log.String(), "claim": claim}
	return testkit.Must(json.Marshal(document))(t)
}

// randomRules sets about half of the rules. Its snake is a random walk, which may well break them.
func randomRules(random *rand.Rand, board engine.Board) map[string]any {
	snake := []engine.Cell{{X: random.IntN(board.Width), Y: random.IntN(board.Height)}}
	for range random.IntN(5) {
		snake = append(snake, snake[len(snake)-1].Step(engine.Direction(random.IntN(6)))) // 4 and 5 repeat the cell.
	}
	rules := map[string]any{
		"snake": snake, "wrap": true, "growth": random.IntN(18), "grow_late": true, "solid_tail": true,
		"points": 1 + random.IntN(10), "tick_ms": 20 * random.IntN(8),
	}
	for _, key := range slices.Sorted(maps.Keys(rules)) {
		if random.IntN(2) == 0 {
			delete(rules, key)
		}
	}
	return rules
}

func TestTheSDKAgreesWithGoOnRandomLogs(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(914, 0))
	documents := make([]json.RawMessage, 2000)
	for i := range documents {
		documents[i] = randomReplay(t, random)
	}
	got := outcomesInSDK(sdkTab(t, servePages(t)), documents)

	met := map[string]bool{}
	for i, document := range documents {
		want := outcomeInGo(t, document)
		met[string(want.Code)], met[string(want.Result.Outcome)] = true, true
		if got[i] != want {
			t.Fatalf("%s\nthe SDK: %+v\n     Go: %+v", document, got[i], want)
		}
	}
	for kind := range strings.FieldsSeq("won wall self unfinished clock_not_started ticks_after_end " +
		"claim_mismatch invalid_inputs no_ticks too_large") {
		if !met[kind] {
			t.Errorf("no random log gave %s", kind)
		}
	}
}

// The SDK may refuse a spelling that the service forgives, but must never read one differently.
func TestTheSDKNeverMisreadsASpelling(t *testing.T) {
	t.Parallel()
	documents := []json.RawMessage{
		[]byte(`{"board":"12x12","game":914,"inputs":"R7D6","Claim":{"score":10}}`),
		[]byte(`{"board":"12x12","game":914,"inputs":"R7D6","claim":{"SCORE":10}}`),
		[]byte(`{"board":"12x12","game":914,"inputs":"R7D6","claim":{"score":"10"}}`),
		[]byte(`null`),
	}
	for _, vector := range readVectors[struct{ Name, Text string }](t, "reading.jsonl") {
		if json.Valid([]byte(vector.Text)) {
			documents = append(documents, []byte(vector.Text))
		}
	}
	for i, got := range outcomesInSDK(sdkTab(t, servePages(t)), documents) {
		if want := outcomeInGo(t, documents[i]); got != want && got.Code != replay.InvalidField {
			t.Errorf("%s\nthe SDK: %+v\n     Go: %+v", documents[i], got, want)
		}
	}
}

func TestTheSDKRepeatsALostAnswerAndNoRefusal(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	var posts atomic.Int32
	s.intercept("POST /v1/", func(w http.ResponseWriter, r *http.Request, service http.Handler) {
		if n := posts.Add(1); n == 1 || n == 3 {
			loseAnswer(w, r, service)
			return
		}
		service.ServeHTTP(w, r)
	})
	b := sdkTab(t, s.URL)
	player := eval[client.Player](b, script(`(window.api = new sdk.Client(%s)).register("adder")`, s.URL))

	played := on914(t, oneApple)
	accepted := eval[map[string]any](b, script(`api.submit(%s)`, played))
	expect(t, "the attempts and the stored runs", [2]int{int(posts.Load()), len(s.runs(player.ID))}, [2]int{4, 1})
	signed := testkit.Must(receipt.Open(fmt.Append(nil, accepted["receipt"]),
		testkit.Must(s.Client.ReceiptKeys(t.Context()))(t)...))(t)
	expect(t, "the receipt's check", signed.Check(played), nil)

	refusal := eval[[]any](b, script(`api.submit({...%s, claim: {score: 10}})
		.catch((e) => [e.code, e.status, e.temporary, e.problem.result.score])`, played))
	if want := []any{"claim_mismatch", 422.0, false, 4.0}; !slices.Equal(refusal, want) || posts.Load() != 5 {
		t.Errorf("a rejection gave %v, and %d requests in all; want %v and 5", refusal, posts.Load(), want)
	}
}

func TestTheIntegrationGuidesExampleWorks(t *testing.T) {
	t.Parallel()
	clock := apitest.NewClock(time.Now())
	s := startSite(t, apitest.WithClock(clock))
	_, example, _ := strings.Cut(string(testkit.Must(os.ReadFile("../../docs/integrating.md"))(t)), "```js")
	example, _, _ = strings.Cut(example, "```")
	example = strings.NewReplacer("./snakeproof.mjs", s.URL+"/snakeproof.js", "http://127.0.0.1:8080", s.URL).
		Replace(example)

	b := sdkTab(t, s.URL)
	b.exec(handClock)
	b.exec(script(`{
		const lines = [];
		console.log = (line) => lines.push(line);
		void import(URL.createObjectURL(new Blob([%s], {type: "text/javascript"})))
			.then(() => lines.join("\n") || "nothing", String).then((text) => (window.printed = text));
	}`, example))
	// From the ticket on, both clocks move a tick at a time.
	b.waitFor(`window.printed ||
		performance.getEntriesByType("resource").some(({name}) => name.endsWith("/v1/tickets"))`)
	printed, tick := "", replay.Blitz.Interval()
	for ticks := 0; printed == "" && ticks < 10_000; ticks++ {
		clock.Advance(tick)
		b.exec(script(`advance(%s)`, tick.Milliseconds()))
		printed = eval[string](b, `window.printed ?? ""`)
	}
	if !strings.HasPrefix(printed, "verified: score ") || !strings.Contains(printed, "refereed true") {
		t.Errorf("the example printed %q", printed)
	}
}
