package web_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/replay"
)

// disputed registers a player whose one run, of so many apples, has a complaint.
func (s *site) disputed(name string, apples int) (client.Player, client.Run) {
	s.t.Helper()
	player, api := s.Player(name)
	run := s.submit(api, eating(s.t, uint32(apples), apples))
	testkit.Must(api.Dispute(s.t.Context(), run.ID, "Please look."))(s.t)
	return player, run
}

// toured registers a player with a flagged run on each of some games.
func (s *site) toured(name string, games ...uint32) (player client.Player, runs []client.Run) {
	s.t.Helper()
	player, api := s.Player(name)
	for _, game := range games {
		runs = append(runs, s.submit(api, testkit.Must(bot.Play("fixed", small, game, bot.Options{}))(s.t)))
	}
	return player, runs
}

// inCase is the selector for something in a player's card.
func inCase(player client.Player, selector string) string {
	return fmt.Sprintf(".case[data-player='%s'] %s", player.ID, selector)
}

// openCase waits for a card's evidence, after which nothing in it moves.
func (b *tab) openCase(player client.Player) {
	b.t.Helper()
	// Evidence loads only near the screen, from which another card's may push it.
	b.waitFor(script(`(displayed(%s).scrollIntoView({block: "nearest"}), displayed(%s))`, inCase(player, ".findings"),
		inCase(player, ".evidence > *")))
	b.see(inCase(player, ".tools button"), "")
}

func TestAPlayersFlaggedRunsAreRuledOnAsOneCase(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	cheat, runs := s.toured(markup, 1, 2, 3)
	honest, honestRun := s.disputed("mamba", 2)
	b := s.console()
	b.openCase(cheat)
	b.see(inCase(cheat, ".other-disputes"), "3 open disputes")
	b.see(inCase(cheat, ".reading.over"), "laps")
	expect(t, "cards", eval[int](b, `document.querySelectorAll(".case").length`), 2)
	expect(t, "whether a name became markup", eval[bool](b, `document.querySelector("#leak") !== null`), false)

	b.click(inCase(cheat, "[value=disqualify]"))
	b.see(inCase(cheat, ".ruling .error"), "Give a reason")
	b.fill(inCase(cheat, "textarea"), "one tour")
	b.click(inCase(cheat, "[name=together]"))
	b.click(inCase(cheat, ".ruling [name=bot]"))
	b.click(inCase(cheat, "[value=disqualify]"))
	b.see(inCase(cheat, ".notice"), "Disqualified the run, and ruled the same on 2 others. Moved the player")
	b.see(inCase(cheat, ".player-tools"), "bot division")
	for _, run := range runs {
		expect(t, "a flagged run's status", s.status(run), client.Disqualified)
	}
	b.openCase(honest)
	b.click(inCase(honest, "[value=keep]"))
	b.see("#all-clear", "")
	expect(t, "the kept run's status", s.status(honestRun), client.Verified)
}

func TestTheButtonsSayWhatARulingDoes(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	appellant, adder := s.Player("adder")
	removed := s.submit(adder, on914(t, oneApple))
	testkit.Must(s.Admin().SetRunStatus(t.Context(), removed.ID, client.Disqualified, "Scripted."))(t)
	testkit.Must(adder.Dispute(t.Context(), removed.ID, "I played it myself."))(t)
	buggy, mamba := s.Player("mamba")
	overclaimed := on914(t, oneApple)
	overclaimed.Claim = replay.Claim{Score: new(99)}
	_, err := mamba.Submit(t.Context(), overclaimed, "")
	rejection, ok := errors.AsType[*client.Problem](err)
	if !ok {
		t.Fatalf("a false claim got %v", err)
	}
	testkit.Must(mamba.Dispute(t.Context(), rejection.RunID, "My score is wrong."))(t)

	b := s.console()
	b.openCase(appellant)
	expect(t, "an appeal's buttons", b.text(inCase(appellant, ".ruling .row")), "Reinstate\nUphold")
	b.fill(inCase(appellant, "textarea"), "The ruling stands")
	b.click(inCase(appellant, "[value=uphold]"))
	b.see(inCase(appellant, ".notice"), "Upheld")
	expect(t, "the run's status", s.status(removed), client.Disqualified)

	b.openCase(buggy)
	expect(t, "a rejected run's buttons", b.text(inCase(buggy, ".ruling .row")), "Close")
	b.click(inCase(buggy, "[value=close]"))
	b.see(inCase(buggy, ".notice"), "Closed the dispute")
}

func TestARulingWithABanSurvivesALostAnswer(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	cheat, _ := s.disputed("viper", 3)
	b := s.tab().withHandClock().followLink(s.moderatorToken("mongoose"))
	b.openCase(cheat)
	b.fill(inCase(cheat, "textarea"), "a script")
	b.click(inCase(cheat, ".ruling [name=ban]"))

	b.exec(`window.confirm = () => false`)
	b.click(inCase(cheat, "[value=disqualify]"))
	expect(t, "whether a declined ban is made", s.player(cheat.ID).Banned, false)
	b.exec(`window.confirm = (question) => Boolean(window.asked = question)`)

	mend := s.intercept("POST /v1/disputes/{id}/ruling", loseAnswer)
	b.click(inCase(cheat, "[value=disqualify]"))
	b.waitFor(`window.asked.startsWith("Ban viper?")`)
	b.unreachable(inCase(cheat, ".ruling .error"))
	mend()
	b.click(inCase(cheat, "[value=disqualify]"))
	b.see(inCase(cheat, ".notice"), "Disqualified the run. Banned the player.")
	b.see(inCase(cheat, ".player-tools .badge"), "banned")
	expect(t, "the reason that the player is given",
		testkit.Must(s.Client.As(cheat.Token).Me(t.Context()))(t).BanReason, "a script")
}

func TestNothingIsClosedOrOverruledUnseen(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	cheat, run := s.disputed("viper", 3)
	b := s.console()
	b.openCase(cheat)
	b.fill(inCase(cheat, "textarea"), "looks fine")

	_, krait := s.Player("krait")
	dispute := testkit.Must(krait.Dispute(t.Context(), run.ID, markup))(t)
	b.click(inCase(cheat, "[value=keep]"))
	b.see(inCase(cheat, ".ruling .error"), "A new complaint has arrived")
	b.see(inCase(cheat, "blockquote"), markup)
	expect(t, "the draft", eval[string](b, `document.querySelector("textarea").value`), "looks fine")

	testkit.Must(s.Client.As(s.moderatorToken("boa")).Rule(t.Context(), dispute.ID, client.Disqualify, "A copy."))(t)
	b.click(inCase(cheat, "[value=keep]"))
	b.see(inCase(cheat, ".notice"), "Already decided, so nothing was changed. Disqualified by boa: A copy.")
	b.see("#all-clear", "")
	expect(t, "the run's status", s.status(run), client.Disqualified)
}

func TestARulingOnACaseIsWholeAndHasOneUndo(t *testing.T) {
	t.Parallel()
	s := startSite(t, holdFlagged)
	cheat, runs := s.toured("viper", 1, 2, 3)
	b := s.console()
	b.openCase(cheat)
	b.see("#held-runs", "3 held")
	b.click(inCase(cheat, "[name=together]"))
	examined := eval[string](b, `document.querySelector(".run-facts a").pathname.split("/").at(-1)`)
	other := runs[slices.IndexFunc(runs, func(r client.Run) bool { return r.ID != examined })]
	testkit.Must(s.Client.As(cheat.Token).Dispute(t.Context(), other.ID, "I played this one myself."))(t)
	b.click(inCase(cheat, "[value=release]"))
	b.see(inCase(cheat, ".ruling .error"), "Another run in this case has changed, so your ruling was not made.")
	b.see(inCase(cheat, ".other-disputes"), "I played this one myself.")
	expect(t, "the examined run's status", s.status(client.Run{ID: examined}), client.Held)

	b.click(inCase(cheat, "[value=release]"))
	b.see("#all-clear", "")
	b.waitFor(`document.querySelector("#held-runs").hidden`)
	b.click("[href='#history']")
	b.see("#section-history li", "viper · 3 runs")
	b.click("#section-history li button")
	b.answer("Undo this for viper?", "")
	b.see("#section-history li", "Undone")
	b.see("#held-runs", "3 held")
	b.click("[href='#cases']")
	b.see(inCase(cheat, ".other-disputes"), "3 open disputes")
	expect(t, "cards", eval[int](b, `document.querySelectorAll(".case").length`), 1)
}

func TestADoubleTapOnKeepRulesOnceAndOpensNothing(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	cheat, runs := s.toured("viper", 1, 2)
	s.disputed("mamba", 2)
	b := s.console()
	b.openCase(cheat)
	b.see(inCase(cheat, ".other-disputes"), "2 open disputes")
	at := b.centre(inCase(cheat, "[value=keep]"))
	for tap := range 2 {
		run(b, chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(tap+1)))
		b.see(inCase(cheat, ".notice"), "Kept the run")
		b.idle()
	}
	kept := slices.DeleteFunc(runs, func(r client.Run) bool {
		return !testkit.Must(s.Client.Run(t.Context(), r.ID))(t).Reviewed
	})
	expect(t, "kept runs", len(kept), 1)
	expect(t, "whether a dialog is open", b.visible("dialog"), false)
}

func TestACaseReturnsWithItsPlayer(t *testing.T) {
	t.Parallel()
	s := startSite(t, holdFlagged)
	cheat, _ := s.toured("viper", 1)
	b := s.console()
	b.openCase(cheat)
	b.click(inCase(cheat, "[name=move_to_bot]"))
	b.answer("to bots", "")
	b.see("#all-clear", "")
	b.click(inCase(cheat, "[name=move_to_human]"))
	b.answer("to humans", "")
	b.see(inCase(cheat, "[value=release]"), "")
	expect(t, "whether all is said to be clear", b.visible("#all-clear"), false)
}

func TestADraftAndTheScrollPositionOutlastAChangeInAnotherCard(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	first, _ := s.disputed("adder", 5)
	second, _ := s.disputed("mamba", 4)
	third, _ := s.disputed("krait", 3)
	b := s.console()
	for _, player := range []client.Player{first, third, second} {
		b.openCase(player)
	}
	b.fill(inCase(first, "textarea"), "half a thought")
	b.exec(script(`document.querySelector(%s).scrollIntoView({block: "center"})`, inCase(second, ".tools")))
	scrolled := eval[int](b, `Math.round(scrollY)`)
	if scrolled == 0 {
		t.Fatal("the page is too short to scroll")
	}
	b.click(inCase(second, ".tools [name=ban]"))
	b.answer("Ban mamba?", "cheating")
	b.see(inCase(second, ".player-tools .badge"), "banned")
	expect(t, "the scroll position", eval[int](b, `Math.round(scrollY)`), scrolled)

	draft := script(`document.querySelector(%s)?.value === "half a thought"`, inCase(first, "textarea"))
	b.waitFor(draft)
	b.reload()
	b.waitFor(draft)
}

func TestTheConsoleFitsEachScreen(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	cheat, _ := s.toured("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", 1, 2, 3)
	s.disputed("adder", 12)
	_, mamba := s.Player("mamba")
	s.submit(s.Client.As(cheat.Token), on914(t, oneApple))
	idler := s.submit(mamba, on914(t, strings.Repeat("R1D1L1U1", 8)+oneApple))
	testkit.Must(mamba.Dispute(t.Context(), idler.ID, "Why is this not refereed?"))(t)
	testkit.Must(s.Admin().ChangePlayer(t.Context(), idler.Player.ID,
		client.PlayerChange{Name: new("black mamba"), NameLocked: new(true), Reason: "It was rude."}))(t)
	s.moderatorToken("mongoose")

	for _, on := range usualScreens() {
		b := s.tab().on(on)
		check := func(name string) {
			if eval[bool](b, script(`document.documentElement.scrollWidth > %s`, on.width)) {
				t.Errorf("%s scrolls sideways on a %s", name, on.name)
			}
			b.wholeScreenshot(on, "console-"+name)
		}
		b.open("/moderate")
		b.see("#sign-in", "")
		check("sign-in")
		b.followLink(s.AdminToken)
		b.openCase(cheat)
		b.openCase(client.Player{ID: idler.Player.ID})
		b.see(".idling", "Circled for")
		check("cases")
		for _, page := range []struct{ name, path, ready string }{
			{"top", "/moderate#top", "#section-top li"},
			{"find", "/moderate#find=black", "#section-find li"},
			{"history", "/moderate#history", "#section-history li"},
			{"moderators", "/moderate#moderators", "#section-moderators li"},
			{"player", "/players/" + cheat.ID, "#moderation .tools button"},
		} {
			b.exec(script(`location.href = %s`, s.URL+page.path))
			b.see(page.ready, "")
			check(page.name)
		}
		b.click("#moderation [name=rename]")
		b.expectInView("dialog")
		b.screenshot(on.name + "-console-dialog")
	}
}

// wholeScreenshot stretches the screen to the page for a picture.
func (b *tab) wholeScreenshot(on screen, name string) {
	b.t.Helper()
	if *screenshots == "" {
		return
	}
	tall := on
	tall.height = eval[int64](b, `document.documentElement.scrollHeight`)
	b.on(tall).screenshot(on.name + "-" + name)
	b.on(on)
}
