package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

// console is a device on which a new moderator has followed a link as an earlier release made them.
func (s *site) console() *tab {
	const name = "mongoose"
	s.t.Helper()
	return s.tab().followLink(s.moderatorToken(name))
}

func (s *site) moderatorToken(name string) string {
	s.t.Helper()
	return testkit.Must(s.Admin().AddModerator(s.t.Context(), name))(s.t).Token
}

func (b *tab) followLink(token string) *tab {
	b.t.Helper()
	b.open("/moderate#token=" + token)
	b.click("#sections [href='#cases']")
	return b
}

// answer gives a reason in the open dialog, and confirms it.
func (b *tab) answer(title, reason string) {
	b.t.Helper()
	b.see("dialog h2", title)
	b.fill("dialog textarea", reason)
	b.click("dialog [type=submit]")
	b.waitFor(`!document.querySelector("dialog")`) // the page acts on the answer as it removes the dialog
}

func (s *site) player(id string) client.Player {
	s.t.Helper()
	return testkit.Must(s.Client.Player(s.t.Context(), id))(s.t)
}

func (s *site) status(run client.Run) client.Status {
	s.t.Helper()
	return testkit.Must(s.Client.Run(s.t.Context(), run.ID))(s.t).Status
}

func TestTheConsoleAlwaysOffersAWayIn(t *testing.T) {
	t.Parallel()
	s := startSiteUnder(t, "/snake")
	player, _ := s.Player("adder")
	token := s.moderatorToken("mongoose")
	b := s.tab().withHandClock()
	b.open("/moderate")
	b.see("#way-in", "api moderator")
	for pasted, refusal := range map[string]string{"spm_wrong": "not known", player.Token: "a player’s token",
		"sp…m": "not a token"} {
		b.fill("#token", pasted+kb.Enter)
		b.see("#console-message", refusal)
	}
	b.fill("#token", "“"+token+"”"+kb.Enter)
	b.see("#signed-in-as", "mongoose")
	expect(t, "whether a moderator has the admin's tab", b.visible("[href='#moderators']"), false)

	for _, proxyStatus := range []int{http.StatusServiceUnavailable, http.StatusForbidden} {
		mend := s.intercept("GET /snake/v1/moderator", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.WriteHeader(proxyStatus)
		})
		b.reload()
		b.unreachable("#console-message")
		b.see("#sign-in", "")
		b.see("#sign-out", "")
		mend()
	}
	b.click("#retry button")
	b.see("#section-overview", "Nothing is waiting")

	other := b.sibling()
	other.open("/moderate")
	other.see("#signed-in-as", "mongoose")
	other.click("#sign-out")
	b.see("#sign-in", "")

	// The first release kept the token so.
	b.exec(script(`sessionStorage.setItem("snakeproof.moderator", %s)`, token))
	b.reload()
	b.see("#signed-in-as", "mongoose")
}

func TestTheAdminAddsAndRevokesAModerator(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	admin := s.tab().withHandClock()
	admin.open("/moderate#moderators")
	admin.fill("#token", s.AdminToken+kb.Enter)
	mend := s.intercept("POST /v1/moderators", loseAnswer)
	admin.fill("#moderator-name", markup+kb.Enter)
	admin.unreachable("#section-moderators .error")
	mend()
	player, _ := s.Player("adder")
	// Another write comes between.
	admin.exec(script(`import("/static/js/console/session.js").then(({send}) => send("PATCH", %s, {banned: true}))`,
		"/v1/players/"+player.ID))
	admin.click("#section-moderators form button")
	admin.see("#section-moderators li", markup)
	expect(t, "moderators after a lost answer", len(testkit.Must(s.Admin().Moderators(t.Context()))(t)), 1)
	expect(t, "whether the admin's token is on the device",
		strings.Contains(eval[string](admin, `JSON.stringify(localStorage)`), s.AdminToken), false)

	b := s.tab()
	link := admin.copied("#section-moderators .notice button")
	b.open(link)
	b.see("#offer", "Moderate as "+markup)
	b.click("#accept")
	b.see("#signed-in-as", markup)
	b.see("#section-overview", "Nothing is waiting")
	expect(t, "the address's fragment", eval[string](b, `location.hash`), "")

	file := string(b.download("#save-file", ".txt")[0])
	b.click("#sign-out")
	b.open(link)
	b.see("#console-message", "has been used")
	b.fill("#token", strings.ReplaceAll(file, "\n", " ")+kb.Enter)
	b.see("#section-overview", "Nothing is waiting")

	admin.click("#section-moderators li button")
	admin.click("dialog [type=submit]")
	admin.waitFor(script(`!document.querySelector("dialog") &&
		!document.querySelector(".sign-in-link").value.endsWith(%s)`,
		link))
	admin.click("#section-moderators li .danger")
	admin.click("dialog [type=submit]")
	admin.see("#section-moderators li", "revoked")
	b.click("[href='#history']")
	b.see("#console-message", "revoked")
}

func TestAPlayerIsFoundChangedAndChangedBack(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, adder := s.Player("adder")
	run := s.submit(adder, on914(t, oneApple))
	b := s.console()
	b.click("[href='#find']")
	b.see("#section-find li", "Joined")
	s.Player("boa")
	b.fill("#query", kb.Enter)
	b.see("#section-find li:first-child", "boa")
	b.fill("#query", "AD"+kb.Enter)
	b.waitFor(`document.querySelectorAll("#section-find .player-tools").length === 1`)
	b.click("#section-find [name=rename]")
	b.fill("dialog input", markup)
	b.answer("Rename adder?", "rude")
	for _, step := range [][2]string{{"lock_name", "name locked"}, {"move_to_bot", "bot division"}, {"ban", "banned"}} {
		b.click("#section-find [name=" + step[0] + "]")
		b.answer("", "because")
		b.see("#section-find .player-tools .badge", step[1])
	}
	b.fill("#query", s.URL+"/runs/"+run.ID+kb.Enter)
	b.fill("#section-find textarea", "scripted")
	b.click("#section-find [value=disqualify]")
	b.see("#section-find .run-facts", "Disqualified by mongoose: scripted")
	expect(t, "whether a name became markup", eval[bool](b, `document.querySelector("#leak") !== null`), false)

	b.click("[href='#history']")
	// The list keeps its place, so each undo is on the next line.
	for i, action := range []string{"Disqualified", "Banned", "Moved", "Name locked", "Renamed"} {
		line := script("#section-history li:nth-child(%s)", i+1)
		b.see(line, action)
		b.click(line + " button")
		b.answer("Undo this for", "a mistake")
		b.see(line, "Undone")
	}
	now := s.player(player.ID)
	expect(t, "the player",
		[4]any{now.Name, now.Division, now.Banned, now.NameLocked}, [4]any{"adder", client.Human, false, false})
	expect(t, "the run's status", s.status(run), client.Verified)

	b.exec(`history.back()`)
	b.see("#section-find .run-facts", "Reinstated by mongoose")
	b.click("#section-find [name=delete]")
	b.answer("Delete adder for good?", "they asked")
	b.click("[href='#history']")
	b.see("#section-history li", "Deleted by mongoose: they asked")
	b.open("/runs/" + run.ID)
	b.see("main", "a moderator deleted")
}

func TestAnUndoInAnOldListDoesNotOverrideALaterRuling(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, adder := s.Player("adder")
	run := s.submit(adder, on914(t, oneApple))
	testkit.Must(s.Admin().SetRunStatus(t.Context(), run.ID, client.Disqualified, "a first look"))(t)
	b := s.console()
	b.click("[href='#history']")
	b.click("#section-history li button")
	testkit.Must(s.Admin().SetRunStatus(t.Context(), run.ID, client.Verified, "a second look"))(t)
	testkit.Must(s.Admin().SetRunStatus(t.Context(), run.ID, client.Disqualified, "proof"))(t)

	b.fill("dialog textarea", "a mistake")
	b.click("dialog [type=submit]")
	b.see("dialog", "a later ruling")
	expect(t, "the run's status", s.status(run), client.Disqualified)
}

func TestASlowAnswerDoesNotUndoALaterChangeOnScreen(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.console()
	b.open("/moderate#find=adder")
	b.click("#section-find [name=lock_name]")
	b.exec(script(`holdAnswer(%s)`, "GET /v1/players/"+player.ID))
	b.answer("Lock adder?", "rude")
	b.waitFor(`window.deliverAnswer`)
	b.click("#section-find [name=ban]")
	b.answer("Ban adder?", "cheating")
	b.see("#section-find .badges", "banned")
	b.exec(`deliverAnswer()`)
	expect(t, "whether Unban is still offered", b.visible("#section-find [name=unban]"), true)
}

func TestAReviewedRunLeavesTheTopRuns(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, adder := s.Player("adder")
	_, mamba := s.Player("mamba")
	original, follower := s.submit(adder, eating(t, 914, 6)), s.submit(mamba, eating(t, 914, 8))
	b := s.console()
	b.click("[href='#top']")
	b.click("#section-top summary")
	b.see(".nearest", "6 of 8 paths")
	expect(t, "Compare's address",
		eval[string](b, `document.querySelector(".nearest .button").href`), s.URL+"/runs/"+follower.ID+"?vs="+original.ID)
	b.click("#section-top [value=keep]")
	b.see("#section-top .run-facts", "reviewed")
	b.reload()
	b.see("#section-top li", "adder")
	expect(t, "whether the kept run is listed", strings.Contains(b.text("#section-top"), "mamba"), false)
}

func TestAModeratorRulesFromAPlayersAndARunsPage(t *testing.T) {
	t.Parallel()
	s := startSiteUnder(t, "/snake")
	player, adder := s.Player("adder")
	run := s.submit(adder, on914(t, oneApple))
	visitor := s.tab()
	visitor.open("/players/" + player.ID)
	visitor.see("#befriend", "")
	expect(t, "whether a visitor sees the tools", visitor.visible("#moderation"), false)

	b := s.console()
	b.open("/players/" + player.ID)
	b.click("#moderation [name=ban]")
	b.answer("Ban adder?", markup)
	b.see("#player .badge", "banned")
	expect(t, "the reason that the player is given", testkit.Must(adder.Me(t.Context()))(t).BanReason, markup)

	b.open("/runs/" + run.ID + "?tick=0")
	b.see(".audit", "")
	b.fill("#moderation textarea", "scripted")
	b.click("#moderation [value=disqualify]")
	b.see("#run-status", "scripted")
	b.see("#moderation .notice", "Disqualified the run")
	b.see("#moderation [value=reinstate]", "")
}
