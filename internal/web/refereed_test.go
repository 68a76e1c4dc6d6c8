package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/replay"
)

// timedGame is a new deal in a tab whose hand clock moves in step with the service's.
type timedGame struct {
	*tab
	site   *site
	clock  *apitest.Clock
	player client.Player
}

func startTimedGame(t *testing.T) timedGame {
	t.Helper()
	clock := apitest.NewClock(time.Date(2031, 3, 4, 12, 0, 0, 0, time.UTC))
	s := startSite(t, apitest.WithClock(clock))
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock().at(clock.Now())
	b.deal("/?board=30x30")
	b.see("#tier", "Refereed")
	return timedGame{b, s, clock, player}
}

// wait moves both clocks on, and returns when the page has dealt with the answers to its reports.
func (g timedGame) wait(d time.Duration) {
	g.t.Helper()
	g.idle()
	g.clock.Advance(d)
	g.exec(fmt.Sprintf(`advance(%d)`, d.Milliseconds()))
	g.idle()
}

// circle goes round a square, a lap in 2.4 s. Its side is too long for the apples on it to matter.
func (g timedGame) circle(laps int) {
	g.t.Helper()
	for _, key := range strings.Repeat("RDLU", laps) {
		g.exec(script(`dispatchEvent(new KeyboardEvent("keydown", {key: %s}))`,
			map[rune]string{'R': "d", 'D': "s", 'L': "a", 'U': "w"}[key]))
		g.wait(5 * replay.Steady.Interval())
	}
}

// crash goes on upwards, to the wall.
func (g timedGame) crash() client.Run {
	g.t.Helper()
	g.keys("w")
	g.wait(16 * replay.Steady.Interval())
	g.see("#end-stamp", "verified")
	return g.site.runs(g.player.ID)[0]
}

func TestARunStaysRefereedThroughLostReportsAPauseAnotherTabAndAReload(t *testing.T) {
	t.Parallel()
	g := startTimedGame(t)
	g.circle(2)
	mend := g.site.intercept("POST /v1/progress", loseAnswer)
	g.circle(2)
	mend()
	g.circle(2)

	g.pausedLog()
	other := g.sibling().withHandClock().at(g.clock.Now())
	other.deal("/")
	other.click("[name=mode][value='16x16']") // this must not spend the paused game's ticket
	other.see("#podium-link", "16x16")
	g.wait(5 * time.Second)
	g.see("#tier", "go on within 10 s")
	g.at(g.clock.Now()).reload()
	g.await("paused")
	g.circle(5)
	expect(t, "the reason for not being refereed", g.crash().NotRefereedReason, "")
	g.see("#end-facts", "Badge earnedrefereed")
}

func TestTheGameSaysWhyARunIsNotRefereed(t *testing.T) {
	t.Parallel()
	t.Run("a long pause", func(t *testing.T) {
		t.Parallel()
		g := startTimedGame(t)
		g.circle(1)
		g.pausedLog()
		g.wait(20 * time.Second)
		g.see("#tier", "Pause less")
		expect(t, "the service's reason", g.crash().NotRefereedReason, client.OffPace)
		g.see("#end-note", "This time, it was paused for too long")
	})
	t.Run("a lost connection", func(t *testing.T) {
		t.Parallel()
		g := startTimedGame(t)
		g.circle(1)
		g.site.intercept("POST /v1/progress", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.WriteHeader(http.StatusBadGateway)
		})
		g.circle(5)
		g.see("#tier", "Stay online")
		run := g.crash()
		expect(t, "the service's reason", run.NotRefereedReason, client.Gap)
		g.see("#end-note", "This time, the connection was lost")
		g.open("/runs/" + run.ID)
		g.see("#run", "earns the refereed badge. This time, the connection was lost")
	})
}

func TestAReportThatHangsDelaysNoTick(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	b.deal("/?board=30x30")
	b.exec(`window.fetch = () => { window.reported = true; return new Promise(() => {}); }`)
	b.play("R15")
	expect(t, "whether a report was sent", eval[bool](b, `window.reported === true`), true)
	expect(t, "the log", b.pausedLog(), "R15")
}

func TestTheRefereeSendsEachTickOnce(t *testing.T) {
	t.Parallel()
	b := offlineTab(t).withHandClock()
	b.open("/static/icon.svg")
	sent := eval[string](b, `(async () => {
		const {Referee} = await import("/snakeproof.js");
		const game = {inputs: ""}, sent = [];
		const referee = new Referee(async (stamp, piece) => {
			sent.push((stamp ?? "-") + ":" + piece);
			if (piece === "L3") throw new Error("lost");
			return {stamp: String(sent.length)};
		}, game);
		for (game.inputs of ["", "R", "R7D1", "R7D1", "R7D5L2U", "R7D5L2UL", "R7D5L2UL9", "R7D5L2UL12", "R7D5L2UL12L3",
			"R7D5L2UL12L4D1"]) {
			advance(2000);
			await scheduler.postTask(() => {});
		}
		return sent.join(" ") + " " + await referee.finish();
	})()`)
	expect(t, "the reports and the last stamp", sent, "-:R7D1 1:4L2 2:UL9 3:3 4:L3 4:L4D1 6")
}

func TestNoAppleIsShownEarlyOrWhilePaused(t *testing.T) {
	t.Parallel()
	b := offlineTab(t).withHandClock().withMotion()
	b.deal(game914)
	apples := func() string {
		return eval[string](b, `{
			const board = document.querySelector("#board"), cell = board.width / 12, found = [];
			for (let y = 0; y < 12; y++) for (let x = 0; x < 12; x++) {
				const [red, green] = board.getContext("2d").getImageData((x + 0.5) * cell, (y + 0.6) * cell, 1, 1).data;
				if (red > 1.5 * green) found.push(x + "," + y);
			}
			found.join(" ");
		}`)
	}
	b.play("R7D")
	b.exec(`advance(119)`)
	expect(t, "the apples just before the first is eaten", apples(), "11,7")
	b.exec(`advance(1)`)
	if second := apples(); second == "" || second == "11,7" {
		t.Errorf("the apples on the tick of eating are %q, want the next one", second)
	}
	b.pausedLog()
	expect(t, "the apples while paused", apples(), "")
	b.reload()
	b.await("paused")
	expect(t, "the apples after a reload", apples(), "")
}
