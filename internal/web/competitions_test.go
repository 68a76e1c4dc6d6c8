package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

// enter opens a competition's game from its link.
func (b *tab) enter(link string) {
	b.t.Helper()
	b.open(link)
	b.click("#enter")
	b.await("lobby")
}

func (b *tab) startAttempt(button string) {
	b.t.Helper()
	b.see("#start:enabled", button)
	b.click("#start")
}

func (s *site) attemptsUsed(player client.Player, id string) int {
	s.t.Helper()
	return testkit.Must(s.Client.As(player.Token).Attempts(s.t.Context(), id))(s.t).Rounds[0].Used
}

func TestACupRunsFromCreationToFinalThroughThePages(t *testing.T) {
	t.Parallel()
	clock := apitest.NewClock(time.Now())
	s := startSiteUnder(t, "/snake", apitest.WithClock(clock))
	// playLive acts a log out, and lets the service's clock keep up.
	playLive := func(b *tab, inputs string) {
		b.await("ready")
		clock.Advance(3 * time.Second)
		b.play(inputs)
		b.see("#end-note", "It counts in round 1.")
	}

	organiser := s.tab().withHandClock()
	organiser.store("moderator", testkit.Must(s.Admin().AddModerator(t.Context(), "mongoose"))(t).Token)
	organiser.open("/competitions")
	organiser.see("[name=mode]", "12x12")
	organiser.fill("#competition-form [name=name]", "Winter cup "+markup)
	organiser.fill("[name=attempts]", "2")
	requirement := func() string { return eval[string](organiser, `document.querySelector("[name=require]").value`) }
	expect(t, "the usual requirement", requirement(), "refereed")
	organiser.fill("[name=games]", "914")
	expect(t, "the requirement on a chosen game", requirement(), "live")
	organiser.screenshot("competition-form")
	organiser.click("#create-competition")
	organiser.see("#organiser", "Share this page’s link")
	organiser.see("#rules", "Attempts at each2")
	link := organiser.copied("#copy-competition")
	id := strings.TrimPrefix(link, "/competitions/")

	// A newcomer follows the link, and takes a name on the way.
	adder := s.tab().withHandClock()
	adder.enter(link)
	adder.click("#lobby-join")
	adder.fill("#name", "adder"+kb.Enter)
	adder.see("#lobby-attempts", "2 attempts left.")
	adder.see("#lobby-time", " left.")
	adder.keys(kb.ArrowUp + kb.Enter)
	adder.screenshot("competition-lobby")
	expect(t, "the attempts used before Start", s.attemptsUsed(adder.account(), id), 0)
	adder.startAttempt("Start")
	playLive(adder, oneApple)
	adder.screenshot("competition-end")
	adder.keys("r")
	expect(t, "an offer of the same number", adder.visible("#same-game"), false)
	expect(t, "the number on the page or in its address",
		eval[bool](adder, `/\b914\b/.test(document.body.innerText + location.href)`), false)
	adder.click("#end-watch")
	adder.see(".audit", "verified")
	runPage := "/runs/" + s.runs(adder.account().ID)[0].ID

	player, _ := s.Player("boa")
	boa := s.tabAs(player).withHandClock()
	boa.enter(link)
	boa.startAttempt("Start")
	playLive(boa, "U7")
	organiser.advanceUntil(5*time.Second, shows("#standings tr:nth-child(2)", "boa"))
	organiser.see("#standings tbody tr:nth-child(1)", "adder")

	boa.open(link)
	boa.see("#own-progress", "You are #2 of 2. 1 attempt left.")
	boa.click(`#standings a[href*="/runs/"]`)
	boa.see("#run-sealed", "Sealed")
	expect(t, "the viewer of a sealed run", boa.visible("#viewer"), false)
	expect(t, "the number on a sealed run's page",
		eval[bool](boa, `/\b914\b/.test(document.documentElement.outerHTML)`), false)
	boa.click("#dispute summary")
	boa.fill("#reason", "That was a program.")
	boa.click("#dispute-form button")
	boa.see("#dispute-state", "")

	clock.Advance(49 * time.Hour)
	organiser.reload()
	organiser.see("#make-final:enabled", "")
	organiser.screenshot("competition-ended")
	organiser.click("#make-final")
	organiser.see("#organiser-error", "held or disputed")
	organiser.see(`#blockers a[href$="`+runPage+`"]`, "Run 1")
	organiser.click("#settle")
	organiser.see(".case", "That was a program.")
	organiser.fill(".ruling textarea", "It was.")
	organiser.click(".ruling [value=disqualify]")
	organiser.gone(".ruling textarea")
	organiser.open(link)
	organiser.see("#make-final:enabled", "")
	organiser.click("#make-final")
	organiser.see("#state", "final")
	organiser.see("#standings", "1 entrant. These standings are final")
	organiser.see("#standings tbody tr", "boa")
	expect(t, "markup from the name", organiser.visible("#leak"), false)

	boa.open(runPage)
	boa.see("#run", "game #914")
	boa.see(".audit", "disqualified")
	s.Check()

	if err := s.Client.As(player.Token).DeletePlayer(t.Context(), player.ID); err != nil {
		t.Fatal(err)
	}
	adder.open("/?competition=" + id)
	adder.see("#podium li", "Deleted player")
	expect(t, "a link to the deleted player's run", adder.visible("#podium li a"), false)
}

func TestNothingButStartSpendsAnAttempt(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	cup := testkit.Must(s.Admin().CreateCompetition(t.Context(), client.CompetitionRequest{
		Name: "Cup", Board: small, EndsAt: time.Now().Add(time.Hour), Games: []uint32{914, 7}, Attempts: 1,
		Require: client.RequireVerified,
	}))(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).on(usualScreens()[0]).withHandClock()
	game := "/?competition=" + cup.ID

	b.open(game)
	mend := s.intercept("POST /v1/tickets", loseAnswer)
	b.startAttempt("Start")
	b.unreachable("#lobby-error")
	mend()
	b.reload()
	b.see("#start", "Resume")
	b.expectInView("#start", "#lobby-time")
	b.screenshot("competition-phone")
	b.startAttempt("Resume")
	b.await("ready")
	b.play("R5")
	b.reload()
	b.await("paused")
	expect(t, "the log after a reload", b.savedLog(), "R5")
	b.leave("/competitions/" + cup.ID)
	b.see("#own-progress", "1 attempt left.")
	b.back()
	b.await("paused")

	other := b.sibling().withHandClock()
	other.deal("/")
	expect(t, "the usual page's offer of the attempt", other.visible("#other-game"), false)
	other.open(game)
	other.startAttempt("Resume")
	other.await("paused")
	other.play("R2D6")
	other.see("#end-note", "It counts in round 1.")
	other.click("#new-game")
	other.see("#round", "1 of 2, best 4")
	expect(t, "the round on offer", eval[string](other, `document.querySelector("#round").value`), "2")
	b.await("lobby")
	expect(t, "the attempts used", s.attemptsUsed(player, cup.ID), 1)
}

func TestABotThatLostShowsNoMean(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	contest := testkit.Must(s.Admin().CreateCompetition(t.Context(), client.CompetitionRequest{
		Name: "Contest", Board: small, EndsAt: time.Now().Add(time.Hour), Games: []uint32{1, 2}, Division: client.Bot,
		Require: client.RequireVerified,
	}))(t)
	robot := s.Client.As(testkit.Must(s.Client.Register(t.Context(),
		client.Registration{Name: "robot", Division: client.Bot}))(t).Token)
	for round, apples := range []int{141, 100} {
		ticket := testkit.Must(robot.Ticket(t.Context(), client.TicketRequest{Competition: contest.ID, Round: round + 1}))(t)
		testkit.Must(robot.Submit(t.Context(), eating(t, ticket.Game, apples), ticket.Ticket))(t)
	}
	entry := testkit.Must(s.Client.Standings(t.Context(), contest.ID, client.Page{}))(t).Entries[0]

	b := s.tab().on(usualScreens()[0])
	b.open("/competitions")
	b.expectInView("#you", "#competitions")
	b.click("#competitions a")
	b.see(".command", "--competition "+contest.ID)
	b.screenshot("competition-bots")
	expect(t, "whether the page fits a phone", eval[bool](b, `document.documentElement.scrollWidth <= innerWidth`), true)
	row := strings.Fields(strings.ReplaceAll(b.text("#standings tbody tr"), ",", ""))
	expect(t, "the row", strings.Join(row, " "), fmt.Sprintf("1 robot %d 1 –", entry.Score))
}

func TestAnAttemptOnAFreshDealIsRefereed(t *testing.T) {
	t.Parallel()
	clock := apitest.NewClock(time.Now())
	s := startSite(t, apitest.WithClock(clock))
	cup := testkit.Must(s.Admin().CreateCompetition(t.Context(), client.CompetitionRequest{
		Name: "Cup", Board: small, EndsAt: clock.Now().Add(time.Hour), Attempts: 1, Require: client.RequireRefereed,
	}))(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	b.open("/?competition=" + cup.ID)
	b.startAttempt("Start")
	b.see("#tier", "It counts if you start within 40 s.")

	clock.Advance(37 * time.Second)
	b.reload()
	b.see("#lobby-countdown", "counts if you start within 3 s.")
	b.screenshot("competition-countdown")
	b.startAttempt("Resume")
	b.await("ready")
	b.play("U2")
	b.see("#tier", "This attempt counts")
	clock.Advance(time.Second)
	b.play("U5")
	b.see("#end-note", "It counts in round 1.")
	b.click("#new-game")
	b.see("#lobby-attempts", "0 attempts left.")
	b.see("#start:disabled", "Start")
	b.click("#lobby-standings")
	b.see("#own-progress", "0 attempts left.")
	expect(t, "the Play button", b.visible("#enter"), false)
}
