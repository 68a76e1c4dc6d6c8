package web_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// expectFit checks each screen for sideways scrolling, and takes its picture.
func (b *tab) expectFit(name string) {
	b.t.Helper()
	for _, on := range usualScreens() {
		if eval[bool](b.on(on), script(`document.documentElement.scrollWidth > %s`, on.width)) {
			b.t.Errorf("%s scrolls sideways on a %s", name, on.name)
		}
		b.wholeScreenshot(on, "console-"+name)
	}
}

func TestAnOwnerSeesABadReleaseAndAcceptsItsRuns(t *testing.T) {
	t.Parallel()
	s, ctx := startSite(t), t.Context()
	adder, api := s.Player("adder")
	testkit.Must(api.Dispute(ctx, s.submit(api, eating(t, 5, 1)).ID, "Why is it not live?"))(t)
	for game := range uint32(3) {
		r := scenario.Plan{Game: game + 1, Apples: 3}.Play()
		r.Claim.Score = new(30)
		scenario.Try(api.SubmitWith(ctx, r, client.Labels{Client: "<b>game</b>/1.4"})).Refused(t, "claim_mismatch")
	}
	for testkit.Must(s.Core.AuditRejections(ctx))(t) || testkit.Must(s.Core.CountActivity(ctx))(t) {
		continue
	}

	b := s.tab()
	b.open("/moderate#token=" + s.moderatorToken("mongoose"))
	b.see("#section-overview .charts", "1 run and 3 rejected")
	b.see("#section-overview li", "1 open dispute")
	b.see(".rejection summary", "<b>game</b>/1.4")
	b.click(".rejection summary")
	b.see(".rejection .notice", "10")
	b.see(".rejection li", "adder, 15 on 12x12")
	b.expectFit("overview")
	b.click(".rejection li summary")
	b.click(".rejection .accept")
	b.answer("Accept this run?", "Our bug.")
	b.see(".rejection .decision", "Accepted as")
	b.click(".rejection > button")
	b.answer("Accept", "Version 1.4 miscounted.")
	b.see(".rejection summary", "All accepted")

	player := s.tabAs(adder)
	player.open("/account")
	player.see("#accepted-notice", "accepted 3 of your rejected runs")
	player.see("#accepted-notice", "Version 1.4 miscounted.")
	player.click("#accepted-notice button")
	player.reload()
	player.idle()
	expect(t, "whether the player is told again", player.visible("#accepted-notice"), false)
}

func TestTheAdminTriesAndCreatesAMode(t *testing.T) {
	t.Parallel()
	s, ctx := startSite(t), t.Context()
	mode := func() client.Mode { return testkit.Must(s.Client.Mode(ctx, "cafe-snake", ""))(t) }
	b := s.tab().withHandClock()
	b.open("/moderate#modes")
	b.fill("#token", s.AdminToken+kb.Enter)
	b.click("#new-mode summary")
	b.fill("[name=title]", "Café Snake")
	b.fill("[name=snake]", "(5, 5), (3, 5)")
	b.see(".mode-form .error", "Opening snake takes each cell next to the one before")
	b.fill("[name=snake]", "[[18,5],[17,5]]")
	b.fill("[name=tick_ms]", "200")
	b.click(".trial canvas")
	b.keys(kb.ArrowRight)
	b.advanceUntil(200*time.Millisecond, shows(".trial", "Hit the wall"))
	b.click("[name=wrap]")
	b.see(".trial", "Try it")
	b.expectFit("new-mode")
	b.click(".mode-form .primary")
	b.see(".mode .python", `mode="cafe-snake", board="20x20", `+
		`rules={"snake": [[18,5],[17,5]], "wrap": True, "tick_ms": 200}`)
	b.see(".mode .flags-off", "reaction")
	b.expectFit("modes")

	b.click(".mode .danger")
	mend := s.intercept("POST /v1/modes/cafe-snake/seasons", loseAnswer)
	b.click("dialog [type=submit]")
	b.unreachable("dialog .error")
	mend()
	b.click("dialog [type=submit]")
	b.see("#section-modes summary", "season 2")
	b.gone("dialog")
	b.idle()
	testkit.Must(s.Admin().StartSeason(ctx, "cafe-snake"))(t) // as another tab would
	b.click(".mode .danger")
	b.click("dialog [type=submit]")
	b.see("dialog .error", "season 3 already")
	b.keys(kb.Escape)
	b.see("#section-modes summary", "season 3")

	b.click(".mode .rename")
	b.fill("dialog input", "Snake Café"+kb.Enter)
	b.see("#section-modes summary", "Snake Café")
	b.click(".mode .open")
	b.click("dialog [type=submit]")
	b.see("#section-modes summary", "closed")
	got := mode()
	expect(t, "the mode", fmt.Sprint(got.Title, got.Season, got.Open), "Snake Café3 false")
}

func TestAModeratorReviewsAnEarlierSeasonOfAnyMode(t *testing.T) {
	t.Parallel()
	s, ctx := startSite(t), t.Context()
	slow := client.ModeRequest{Name: "slow", Board: scenario.Small, Rules: engine.Rules{TickMS: 1000}}
	testkit.Must(s.Admin().CreateMode(ctx, slow))(t)
	_, api := s.Player("adder")
	s.submit(api, scenario.Plan{Rules: slow.Rules, Apples: 1}.Play())
	testkit.Must(s.Admin().StartSeason(ctx, "slow"))(t)

	b := s.console()
	b.click("[href='#top']")
	b.see("#section-top", "Nothing at the top")
	for _, choice := range [][2]string{{"mode", "slow"}, {"season", "1"}} {
		b.exec(script(`Object.assign(document.querySelector(%s), {value: %s})
			.dispatchEvent(new Event("change", {bubbles: true}))`, "#section-top [name="+choice[0]+"]", choice[1]))
		b.idle()
	}
	b.click("#section-top summary")
	b.see("#section-top .run-facts", "4 on slow")
	b.see("#section-top .flags-off", "reaction")
	b.see("#section-top .pace", "1 apple in 8.0 s")
	b.expectFit("mode-evidence")
	b.click("#section-top [value=keep]")
	b.see("#section-top .run-facts", "reviewed")
	b.click("[href='#history']")
	b.see("#section-history li", "run on slow")
}
