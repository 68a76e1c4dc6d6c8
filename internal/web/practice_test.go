package web_test

import (
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

func TestARaceShowsTheLeadAndIsNeverSubmitted(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, boa := s.Player("boa")
	s.submit(boa, on914(t, "U1R7D7"))
	adder, _ := s.Player("adder")
	b := s.tabAs(adder).withHandClock()
	b.open("/leaderboards/12x12")
	b.click(".actions a:last-child")
	b.see("#tier", "A practice race with boa")
	b.play("R4")
	b.screenshot("desktop-race")
	expect(t, "whether the ghost is drawn a row above the snake", eval[bool](b, `{
		const board = document.querySelector("#board"), cell = board.width / 12;
		const red = (x, y) => board.getContext("2d").getImageData((x + 0.5) * cell, (y + 0.5) * cell, 1, 1).data[0];
		red(6, 5) < red(6, 3) - 20;
	}`), true)
	b.play("R3D1")
	b.see("#tier.ahead", "Apple 1: 0.2 s ahead of boa")
	b.reload()
	b.await("ready")
	b.play("U2R7D3")
	b.see("#tier.behind", "Apple 1: 0.2 s behind boa")
	b.screenshot("desktop-race-behind")
	b.play("D5")
	b.screenshot("desktop-race-end")
	b.expectEndCard("end-race")
	b.keys("r")
	b.see("#tier", "A practice race with boa")

	b.play("R7D2")
	b.click("#settings button")
	b.see("#tier", "The same number")
	expect(t, "the runs submitted", len(s.runs(adder.ID)), 0)
	b.open("/?race=nothing")
	b.see("#play-message", "That run cannot be practised. There is no run")
	b.await("ready")
}

func TestADeathCanBePractisedFromItsLastWayOut(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	adder, _ := s.Player("adder")
	b := s.tabAs(adder).withHandClock()
	b.deal(game914)
	b.play(oneApple)
	b.see("#end-stamp", "verified")
	b.expectEndCard("end-ranked")
	b.click("#practise")
	b.see("#tier", "Practice from 1.4 s")
	b.see("#score", "4")
	b.keys("w")
	b.await("ready") // A turn back into the neck starts nothing.
	b.play("L12")
	b.expectEndCard("end-practice")
	b.reload()
	b.see("#tier", "Practice from 1.4 s")

	run := s.runs(adder.ID)
	expect(t, "the runs submitted", len(run), 1)
	b.open("/runs/" + run[0].ID)
	b.see(".lesson", "could last reach its tail from tick 12 (1.4 s)")
	b.screenshot("desktop-lesson")
	b.click(".lesson a")
	b.see("#tier", "Practice from 1.4 s")
}

func TestAFileUnderOtherRulesCanBeRaced(t *testing.T) {
	t.Parallel()
	b := offlineTab(t).withHandClock().on(usualScreens()[0])
	b.deal("/?race#replay=" + url.QueryEscape(`{"board":"17x15","game":914,"inputs":"D2R6U1L1U2L1U1L9",
		"rules":{"snake":[[8,7]],"wrap":true,"growth":9,"points":1,"tick_ms":240}}`))
	b.play("D4R12") // Each of its ticks lasts two steady ones.
	b.see("#tier", "Apple 1: level with the ghost")
	b.see("#score", "1")
	b.play("R12")
	b.await("running")
	b.screenshot("phone-race-wrapping")
}

func TestTheLastWayOutAgreesWithASearchOfEveryPath(t *testing.T) {
	t.Parallel()
	b := offlineTab(t)
	b.open("/static/icon.svg")
	b.exec(string(testkit.Must(os.ReadFile("testdata/way-out.js"))(t)))
	found := eval[struct {
		Trapped int
		Wrong   []string
	}](b, `compareWaysOut()`)
	if found.Trapped < 20 || len(found.Wrong) > 0 {
		t.Errorf("%d snakes were trapped early, and these differ:\n%s", found.Trapped, strings.Join(found.Wrong, "\n"))
	}
}

func TestTheEndCardOfTheDailyChallengeHasItsRankAndRival(t *testing.T) {
	t.Parallel()
	s, clock := startStillSite(t)
	s.rank("cobra", "krait", "mamba")
	daily := testkit.Must(s.Client.Boards(t.Context(), ""))(t)[0].DailyGame
	_, boa := s.Player("boa")
	s.submit(boa, eating(t, daily, 8))
	adder, asAdder := s.Player("adder")
	s.submit(asAdder, eating(t, 77, 20))
	b := s.tabAs(adder).withHandClock().at(clock.Now())
	b.deal("/?board=12x12&deal=daily")
	b.play(eating(t, daily, 1).Inputs.String())
	b.exec(`advance(2000)`)
	b.see("#end-facts", "Daily rank#2")
	b.see("#end-note", "Next to pass: boa")
	b.click("#end-rank")
	b.see(".heading", "The daily challenge of 2031-03-04")
}

func TestAGameBegunUnderAnotherAccountSaysWhoseItIs(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	players := s.rank("adder", "boa")
	b := s.tabAs(players[0]).withHandClock()
	b.deal(game914)
	b.play("R7D2")
	b.open("/account")
	b.fill("#token", players[1].Token+"\r")
	b.see("#player", "boa")
	b.open("/")
	b.see("#tier", "This game and its best belong to adder")
	b.see("#best", "9")
	b.play("D4")
	b.see("#end-stamp", "verified")
	b.expectEndCard("end-other-account")
}

func TestAHeldRunIsExplainedAndItsOwnerCanMoveToTheBots(t *testing.T) {
	t.Parallel()
	s := startSite(t, holdFlagged)
	adder, _ := s.Player("adder")
	b := s.tabAs(adder).withHandClock().on(usualScreens()[0])
	b.deal("/?board=12x12&game=9")
	b.exec(script(`for (const [, key, ticks] of %s.matchAll(/(\D)(\d*)/g)) {
		dispatchEvent(new KeyboardEvent("keydown", {key: {U: "w", L: "a", D: "s", R: "d"}[key]}));
		advance(120 * ticks);
	}`, eating(t, 9, 141).Inputs.String()))
	b.see("#end-stamp", "held")
	b.expectEndCard("end-held")
	b.expectInView(".slip")
	b.screenshot("phone-held")
	b.click("#end-note a")
	b.see("#move", "")
	b.screenshot("phone-division")
	b.click("#move")
	b.see("#among-bots", "")
	expect(t, "the run's status", s.runs(adder.ID)[0].Status, client.Verified)
}
