package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/sdk"
)

func readText(t *testing.T, name string) string {
	t.Helper()
	return string(testkit.Must(os.ReadFile(name))(t))
}

// gameTab has a developer's page, on an origin of its own, with their copy of the SDK beside it.
func gameTab(t *testing.T, page string) *tab {
	t.Helper()
	game := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/snakeproof.js" {
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = w.Write(sdk.JavaScript)
			return
		}
		fmt.Fprint(w, page)
	}))
	t.Cleanup(game.Close)
	return newTab(t, game.URL).withHandClock()
}

func TestTheCanvasExampleGetsARefereedRunWithItsOwnScore(t *testing.T) {
	t.Parallel()
	clock := apitest.NewClock(time.Now())
	s := startSite(t, apitest.WithClock(clock), scenario.HoldFlagged)
	var mode client.ModeRequest
	if err := json.Unmarshal([]byte(readText(t, "../../examples/canvas/mode.json")), &mode); err != nil {
		t.Fatal(err)
	}
	testkit.Must(s.Admin().CreateMode(t.Context(), mode))(t)
	s.Player("mamba")

	b := gameTab(t, strings.ReplaceAll(readText(t, "../../examples/canvas/ranked.html"), "http://127.0.0.1:8080", s.URL))
	b.inject(readText(t, "testdata/neon-player.js") + `console.warn = (text) => reportError(new Error(text));`)
	playUntil := func(text string) {
		t.Helper()
		for range 500 {
			b.idle()
			clock.Advance(90 * time.Millisecond)
			if strings.Contains(eval[string](b, `playTick()`), text) {
				return
			}
		}
		t.Fatalf("the game never said %q", text)
	}
	b.open("/")
	playUntil("Game over")
	b.fill("dialog input", "mamba"+kb.Enter)
	b.see("dialog", "That name is taken")
	b.screenshot("name-dialog")
	b.keys("puff adder" + kb.Enter)
	b.gone("dialog")
	expect(t, "whether the game ignored the name's space", strings.Contains(eval[string](b, `playTick()`), "over"), true)
	playUntil("1. puff adder")
	b.see("#news", "A new best! You are number 1.")
	b.screenshot("canvas-example")

	b.open("/") // The first game after a load must be refereed too.
	playUntil("Game over")
	b.idle()
	top := testkit.Must(s.Client.Leaderboard(t.Context(), client.ModeName(mode.Name),
		client.LeaderboardQuery{Refereed: true}))(t).Entries
	if len(top) != 1 || fmt.Sprint(top[0].Score) != b.text("#score") {
		t.Errorf("the refereed leaderboard is %+v, and the game's score is %s", top, b.text("#score"))
	}
}

// scoreboardPage opens a scoreboard for 12x12. Its play goes round every cell until it has so many apples.
const scoreboardPage = `<!doctype html><title>A game</title><script type="module">
import * as sdk from "./snakeproof.js";
Object.assign(window, {sdk, problems: [], questions: [], names: []});
window.openScores = (url, options) => void (window.scores = new sdk.Scoreboard(url, {
	mode: "12x12", board: "12x12", onProblem: (problem) => problems.push(problem),
	askName: (question) => (questions.push(question), names.shift()), ...options}));
window.play = (apples) => {
	const run = scores.start();
	let x = 4, y = 6, length = 3;
	while (length < 3 + apples) {
		const across = y % 2 === 0 ? (x < 11 ? 1 : 0) : x > 1 || y === 11 ? -1 : 0;
		const step = x === 0 && y > 0 ? [0, -1] : [across, across ? 0 : 1];
		[x, y] = [x + step[0], y + step[1]];
		if (run.apple.x === x && run.apple[1] === y) length++;
		run.tick(step);
	}
	window.finish = undefined;
	void run.finish(length * (length + 1) / 2 - 6).then((finish) => (window.finish = finish));
};
</script>`

func (b *tab) openScores(s *site, options string) {
	b.t.Helper()
	b.open("/")
	b.exec(script(`openScores(%s, `+options+`)`, s.URL))
	b.idle()
}

// finishes runs a script that plays, and returns the status and the message of its run.
func (b *tab) finishes(source string) string {
	b.t.Helper()
	b.exec(source)
	b.advanceUntil(500*time.Millisecond, `window.finish`)
	return eval[string](b, "`${finish.status}: ${finish.message}`")
}

func TestAScoreboardKeepsARunThroughAnOutageOnItsFirstStart(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	s.down.Store(true)
	b := gameTab(t, scoreboardPage)
	b.openScores(s, `{client: "mygame/1.4.0"}`)
	expect(t, "a run with no name", b.finishes(`play(2)`), "unsent: Your score is kept until you give a name.")
	b.finishes(`play(1)`)
	expect(t, "the questions before a better score", eval[int](b, `questions.length`), 1)
	expect(t, "a run in the outage", b.finishes(`names.push("adder"), play(3)`),
		"unsent: Your score is kept, and will be sent later.")

	var posts atomic.Int32
	s.intercept("POST /v1/", func(w http.ResponseWriter, r *http.Request, service http.Handler) {
		if posts.Add(1)%4 != 0 {
			loseAnswer(w, r, service)
			return
		}
		service.ServeHTTP(w, r)
	})
	b.open("/")
	s.down.Store(false)
	b.exec(script(`openScores(%s, {client: "mygame/1.5.0"})`, s.URL))
	b.advanceUntil(time.Second, `scores.top[0]?.score === 15 && !Object.keys(localStorage).join().includes(" run-")`)
	var got []string
	for _, run := range s.runs(eval[string](b, `scores.top[0].player.id`)) {
		got = append(got, fmt.Sprint(run.Player.Name, " ", run.Client, " ", run.Result.Score))
	}
	expect(t, "the runs", strings.Join(got, ", "), "adder mygame/1.4.0 9, adder mygame/1.4.0 4, adder mygame/1.4.0 15")
	expect(t, "the problems and questions", eval[string](b, `[...problems, ...questions].join()`), "")
}

func TestAScoreboardSaysOnceThatARejectedRunWasAccepted(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, api := s.Player("adder")
	miscounted := on914(t, oneApple)
	miscounted.Claim.Score = new(10)
	attempt := scenario.Try(api.Submit(t.Context(), miscounted, "")).Refused(t, "claim_mismatch")
	testkit.Must(s.Admin().AcceptRun(t.Context(), attempt.RunID, "Our bug."))(t)
	b := gameTab(t, scoreboardPage)
	for _, want := range []string{"A score of yours that was refused now counts.", ""} {
		b.openScores(s, script(`{token: %s}`, player.Token))
		expect(t, "the message", eval[string](b, `scores.message`), want)
	}
}

func TestAScoreboardSaysWhyARunDoesNotRank(t *testing.T) {
	t.Parallel()
	s := startSite(t, scenario.HoldFlagged)
	b := gameTab(t, scoreboardPage)
	b.inject(`Object.defineProperty(window, "localStorage", {get() { throw new Error("forbidden in this frame"); }})`)
	b.openScores(s, `{}`)
	expect(t, "a run with no score", b.finishes(`play(0)`), "skipped: ")
	held := b.finishes(`names.push("adder"), play(141)`)
	expect(t, "a program's run", held, "held: "+eval[string](b, `finish.answer.hold.message`))

	if err := s.Admin().DeletePlayer(t.Context(), eval[string](b, `finish.answer.player.id`)); err != nil {
		t.Fatal(err)
	}
	expect(t, "a deleted player's next run", b.finishes(`names.push("mamba"), play(1)`),
		"verified: A new best! You are number 1.")
	expect(t, "the last question", eval[string](b, `questions.at(-1)`), "The leaderboard no longer knows you. Your name:")

	b.openScores(s, `{rules: {solid_tail: true}}`)
	b.exec(`names.push("taipan"), scores.join("mamba")`)
	b.waitFor(`questions[0]?.includes("taken")`)
	expect(t, "a run by other rules", b.finishes(`play(1)`),
		"rejected: The leaderboard could not accept this score.")
	b.waitFor(`/wrong_rules.*solid_tail/.test(problems)`)
}

// The Python SDK's tests read the same cases.
func TestATrackedRunNamesTheFirstDisagreement(t *testing.T) {
	t.Parallel()
	cases := json.RawMessage(readText(t, "../../sdk/testdata/disagreements.json"))
	for _, pair := range eval[[][2]string](sdkTab(t, servePages(t)), script(`%s.map((c) => {
		const problems = [], recorder = new sdk.Recorder({board: "12x12", game: 914, rules: c.rules});
		const run = new sdk.TrackedRun(recorder, (problem) => problems.push(problem), (replay) => replay);
		for (const tick of c.ticks) run.tick(...tick);
		const {inputs} = run.finish(c.score), moved = String(run.apple) !== String(c.apple);
		return [[c.name, problems, inputs, moved], [c.name, c.problems, c.inputs, Boolean(c.moved)]].map(String);
	})`, cases)) {
		expect(t, "the case", pair[0], pair[1])
	}
}
