package web_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/receipt"
	"github.com/snakeproof/snakeproof/replay"
)

func TestANewcomerPlaysJoinsFindsTheEntryAndWatchesIt(t *testing.T) {
	t.Parallel()
	s := startSiteUnder(t, "/games/snake")
	_, mamba := s.Player("mamba")
	s.submit(mamba, eating(t, 1, 2))
	b := s.tab().withHandClock().withMotion()

	b.deal(game914)
	expect(t, "the game number", b.text("#game"), "#914")
	expect(t, "a name form before the first game", b.visible("#name-form"), false)
	b.play(oneApple)
	b.see("#end-cause", "Hit the wall")
	expect(t, "the status bar", b.text("#score")+" "+b.text("#length"), "4 4")

	b.exec(`advance(600)`)
	expect(t, "where the caret is", eval[string](b, `document.activeElement.id`), "name")
	b.fill("#name", "Mamba"+kb.Enter)
	b.see("#name-error", "name")
	b.exec(`document.activeElement.select()`)
	b.keys("wasd" + kb.Enter) // typing must not steer
	b.see("#end-stamp", "verified")
	b.see("#end-facts", "4, new!")
	b.see("#end-note", "Next to pass: mamba, with 9.")
	expect(t, "the rank", b.text("#end-rank"), "#2")

	files := b.download("#end-download", ".json", ".receipt.txt")
	entry := testkit.Must(s.Client.Leaderboard(t.Context(), small, client.LeaderboardQuery{}))(t).Entries[1]
	expect(t, "the downloaded replay",
		string(files[0]), string(testkit.Must(s.Client.Replay(t.Context(), entry.RunID))(t)))
	signed := testkit.Must(receipt.Open(files[1], testkit.Must(s.Client.ReceiptKeys(t.Context()))(t)...))(t)
	expect(t, "the receipt's run", signed.RunID, entry.RunID)
	expect(t, "the copied link", b.copied("#end-copy"), "/runs/"+entry.RunID)

	b.open("/leaderboards/12x12")
	b.click("#find-me")
	b.see("#found .you", "you")
	b.click(`#found a[href*="/runs/"]`)
	b.advanceUntil(200*time.Millisecond, shows(".screen .score", "Score 4 · Hit the wall")) // it plays by itself
	b.see(".audit", "verified")
}

func TestOrdinaryPlayIsLive(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player)
	dailyGame := func() uint32 { return testkit.Must(s.Client.Boards(t.Context(), ""))(t)[0].DailyGame }
	dailyBefore := dailyGame()

	b.deal("/")
	b.keys(kb.ArrowUp)
	b.see("#end-stamp", "verified")
	b.click("[name=clock][value=blitz]")
	b.await("ready")
	b.click("[name=deal][value=daily]")
	b.see("#deal-label", "Daily challenge")
	b.keys("s")
	b.see("#end-stamp", "verified")

	runs := s.runs(player.ID)
	if len(runs) != 2 {
		t.Fatalf("%d runs were stored, want 2", len(runs))
	}
	for _, r := range runs {
		expect(t, "the reason for not being live", r.NotLiveReason, "")
	}
	expect(t, "the second run's clock", runs[1].Clock, replay.Blitz)
	if game := runs[1].Game; game != dailyBefore && game != dailyGame() { // midnight may pass during the test
		t.Errorf("the second run's game is %d, want the daily %d", game, dailyBefore)
	}
}

func TestAnIdleDealIsRenewedBeforeThePress(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	b.deal("/")
	stale := b.text("#game")

	b.exec(`advance(21_000)`)
	b.waitFor(script(`document.querySelector("#game").textContent !== %s`, stale))
	renewed := b.text("#game")
	b.play("U7")
	b.see("#end-stamp", "verified")

	stored := s.runs(player.ID)[0]
	expect(t, "the game that was played", fmt.Sprint("#", stored.Game), renewed)
	// The hand clock may outrun the service's, but only a ticket for this very deal gets that far.
	if !stored.Live && stored.NotLiveReason != client.TooFast {
		t.Errorf("the run is not live: %s", stored.NotLiveReason)
	}
}

func TestChoosingAndRepeatingAGame(t *testing.T) {
	t.Parallel()
	b := startSite(t).tab().withHandClock()
	b.deal("/?board=12x12&game=banana")
	b.see("#play-message", "This link names no game")

	b.click("[name=mode][value='16x16']")
	b.click("[name=deal][value=number]")
	b.keys("#4294967295" + kb.Enter)
	b.see("#game", "#4294967295")
	b.play("U8")
	b.await("running") // the smaller board would have ended on tick 7
	b.exec(`advance(120)`)
	b.await("over")

	b.click("#same-game")
	b.await("ready")
	expect(t, "the repeated game", eval[string](b, `location.search`), "?mode=16x16&game=4294967295")
	b.play("U9")
	b.await("over")
	b.keys(kb.Enter)
	b.await("ready")
	if b.text("#game") == "#4294967295" {
		t.Error("a new game has the old number")
	}
}

func TestASavedGameResumesAfterAReload(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	b.deal(game914)
	b.play("R7D1L") // reloaded with a turn still in the queue

	b.open(game914)
	b.await("paused")
	expect(t, "the score", b.text("#score"), "4")
	b.see("main", "Game #914 on 12x12")
	b.keys(" ")
	b.exec(`advance(12 * 120)`)
	b.see("#end-stamp", "verified")
	expect(t, "the log", s.replayOf(s.runs(player.ID)[0]).Inputs.String(), "R7D1L12")
	expect(t, "the save after the end", b.savedLog(), "")
}

func TestALinkWithAnotherClockDoesNotResumeTheSave(t *testing.T) {
	t.Parallel()
	b := offlineTab(t).withHandClock()
	b.deal(game914)
	b.play("R3")

	b.deal(game914 + "&clock=blitz")
	expect(t, "whether the clock is blitz",
		eval[bool](b, `document.querySelector("[name=clock][value=blitz]").checked`), true)
}

func TestAnEditedSaveIsThrownAway(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	b.deal(game914)
	b.play("R7D2")
	b.pausedLog()
	honest := eval[string](b, b.savedGame())
	b.open("/static/icon.svg")
	b.exec(`Object.keys(localStorage).filter((key) => key.includes("save"))
		.forEach((key) => localStorage.removeItem(key))`)

	for _, edit := range []string{
		`save.replay.claim.score = 9999`,
		`save.replay.inputs = "R7D3"`,
		`save.replay.game = 915`,
		`delete save.replay.claim`,
		`save = "nonsense"`,
	} {
		b.exec(script(`{ let save = {...JSON.parse(%s), holder: null}; `+edit+`;
			localStorage.setItem("snakeproof#save", JSON.stringify(save)); }`, honest))
		b.deal(game914)
		b.see("#play-message", "thrown away")
		b.see("#best", "0")
		expect(t, "after "+edit+", the score", b.text("#score"), "0")
		expect(t, "after "+edit+", the save", eval[bool](b, `"snakeproof#save" in localStorage`), false)
	}

	// Runs are sent in order, so once this one is in, nothing else is on its way.
	b.play("U7")
	b.see("#end-stamp", "verified")
	stats := testkit.Must(s.Client.Player(t.Context(), player.ID))(t).Stats[0]
	expect(t, "the runs and apples in the statistics", [2]int{stats.Runs, stats.Apples}, [2]int{1, 0})
	expect(t, "the stored attempts", len(s.runs(player.ID)), 1)
}

func TestLeavingAGameKeepsItsApples(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	b.deal(game914)
	b.play("R7D2")

	b.deal("/?board=12x12&game=7")
	b.play("U7")
	b.see("#end-stamp", "verified")
	left := s.runs(player.ID)[0].Result
	expect(t, "the run that was left", fmt.Sprint(left.Outcome, " ", left.Score), "unfinished 4")
}

func TestRunsAreSentAfterAnOutage(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	b.deal(game914)

	s.down.Store(true)
	b.play(oneApple)
	b.see("#end-stamp", "kept")
	s.down.Store(false)
	b.advanceUntil(30*time.Second, shows("#end-stamp", "verified"))

	// With no service the page draws its own number, and the run outlasts the page.
	s.down.Store(true)
	b.click("#new-game")
	b.await("ready")
	b.play("U7")
	b.see("#end-stamp", "kept")
	b.exec(`location.href = "about:blank"`)
	b.waitFor(`location.href === "about:blank"`)
	s.down.Store(false)
	b.open("/leaderboards/12x12")
	b.awaitEmptyOutbox()

	runs := s.runs(player.ID)
	if len(runs) != 2 {
		t.Fatalf("%d runs were stored, want 2", len(runs))
	}
	expect(t, "the first score", runs[0].Result.Score, 4)
	expect(t, "why the second is not live", runs[1].NotLiveReason, client.NoTicket)
}

func TestAnUnrankedBoardCanStillBePlayedAndWatched(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	b.deal("/?board=9x6&game=1")
	b.play("U4")
	b.see("#end-stamp", "not ranked")
	b.click("#end-watch")
	b.see(".audit", "Hit the wall on tick 4")
}
