package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

// storeShared writes as the first two releases did, under a key that every service on the origin shared.
func (b *tab) storeShared(name string, value any) {
	b.t.Helper()
	b.open("/static/icon.svg")
	b.exec(script(`localStorage.setItem(%s, JSON.stringify(%s))`, "snakeproof."+name, value))
}

func (b *tab) sharedKeys() string {
	b.t.Helper()
	return eval[string](b, `Object.keys(localStorage).filter((key) => key.startsWith("snakeproof.")).sort().join(" ")`)
}

func sharedAccount(player client.Player) map[string]string {
	return map[string]string{"id": player.ID, "name": player.Name, "token": player.Token}
}

func TestWhatTheFirstReleaseStoredStillOpens(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, adder := s.Player("adder")
	friend, _ := s.Player("boa")
	b := s.tab().withHandClock()
	b.storeShared("player", sharedAccount(player))
	b.storeShared("save", json.RawMessage(`{"deal":"number",
		"replay":{"version":1,"board":"12x12","game":914,"clock":"steady","inputs":"R7D2",
		"claim":{"score":4,"length":4,"apples":1,"ticks":9,"last_apple_tick":8,"outcome":"unfinished","apple_ticks":[8]}}}`))
	b.storeShared("outbox.1766650000000.k3j9", map[string]any{"replay": on914(t, "U7")})
	b.storeShared("friends", []string{"deleted-since", player.ID, friend.ID})
	b.storeShared("settings", map[string]string{"board": "12x12", "clock": "steady"})

	b.open("/")
	b.await("paused")
	b.keys(" ")
	b.exec(`advance(4 * 120)`)
	b.see("#end-stamp", "verified")
	expect(t, "the stored runs", s.logs(player), "[U7 R7D6]")
	b.waitFor(`!("snakeproof#friends" in localStorage)`)
	friends := testkit.Must(adder.Friends(t.Context()))(t)
	expect(t, "the account's friends", fmt.Sprint(friends), fmt.Sprint([]client.PlayerRef{{ID: friend.ID, Name: "boa"}}))
	expect(t, "the shared keys that are left", b.sharedKeys(), "")
}

func TestServicesOnOneOriginEachTakeOverAndKeepTheirOwn(t *testing.T) {
	t.Parallel()
	first, second := startSiteUnder(t, "/a"), startSiteUnder(t, "/b")
	adder, _ := first.Player("adder")
	asp, _ := first.Player("asp")
	boa, _ := second.Player("boa")
	origin := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		service, foreign := first, []string{boa.Token}
		if strings.HasPrefix(r.URL.Path, "/b/") {
			service, foreign = second, []string{adder.Token, asp.Token}
		}
		for _, token := range foreign {
			if strings.Contains(r.Header.Get("Authorization"), token) {
				t.Errorf("%s got the other service's token", r.URL)
			}
		}
		service.Handler.ServeHTTP(w, r)
	}))
	t.Cleanup(origin.Close)
	a := newTab(t, origin.URL+"/a")
	a.storeShared("player", sharedAccount(adder))
	a.storeShared("account."+asp.ID, sharedAccount(asp))
	a.storeShared("account."+boa.ID, sharedAccount(boa))
	a.storeShared("outbox.1766650000000.k3j9", map[string]any{"replay": on914(t, oneApple), "owner": adder.ID})
	a.storeShared("moderator", first.moderatorToken("mongoose"))

	b := a.sibling()
	b.origin = origin.URL + "/b"
	b.open("/account")
	b.see("#account-list", "boa")
	b.click("#account-list button")
	b.see("#who", "Playing as boa")
	b.gone("#other-accounts")

	a.open("/account")
	a.see("#who", "Playing as adder")
	a.see("#account-list", "asp")
	a.awaitEmptyOutbox()
	expect(t, "the run that waited", first.logs(adder), "[R7D6]")
	a.open("/moderate")
	a.see("#signed-in-as", "mongoose")
	expect(t, "the shared keys that are left", a.sharedKeys(), "")
	b.reload()
	b.see("#who", "Playing as boa")
}

func TestAnAccountIsTakenOverAfterAnOutage(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	adder, _ := s.Player("adder")
	b := s.tab().withHandClock()
	b.storeShared("player", sharedAccount(adder))
	mend := s.intercept("/v1/", loseAnswer)
	b.open("/account")
	expect(t, "the shared keys", b.sharedKeys(), "snakeproof.player")
	mend()
	b.reload()
	b.see("#who", "Playing as adder")
}

func TestADialogThatWasLeftOpenTouchesNoOtherAccount(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	waiting := s.tab()
	other := waiting.sibling()
	for button, outcome := range map[string]string{"forget": "Signed out", "erase": "deleted", "replace": "no longer"} {
		kept, _ := s.Player("kept by " + button)
		shown, _ := s.Player("shown to " + button)
		other.open("/static/icon.svg")
		waiting.ownedBy(kept).signIn(shown)
		waiting.open("/account")
		waiting.see("#who", shown.Name)
		// A tab that waits in a dialog hears of no change, and goes on reading what was stored before.
		waiting.exec(`{
			const before = {...localStorage};
			window.confirm = () => true;
			Storage.prototype.getItem = (key) => before[key] ?? null;
		}`)
		other.open("/account")
		other.click("#account-list button")
		other.see("#who", kept.Name)

		waiting.click("#" + button)
		waiting.see("#account-message", outcome)
		other.reload()
		other.see("#who", "Playing as "+kept.Name)
		expect(t, "the other account's token after "+button, other.account().Token, kept.Token)
	}
}

func TestTheAdminTokenFollowsItsTabButIsNotStored(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tab()
	stored := func() bool {
		return strings.Contains(eval[string](b, `JSON.stringify([localStorage, sessionStorage])`), s.AdminToken)
	}
	b.open("/static/icon.svg")
	b.exec(script(`sessionStorage.setItem("snakeproof.moderator", %s)`, s.AdminToken)) // as the last release left it
	b.open("/moderate")
	b.fill("#token", s.AdminToken+kb.Enter)
	b.see("#signed-in-as", "The admin")
	expect(t, "whether the token is stored after signing in", stored(), false)
	b.leave("/watch")
	expect(t, "whether the token is stored on a page with no tools", stored(), false)
	b.back()
	b.see("#signed-in-as", "The admin")
	b.leave("/players/" + player.ID)
	b.see("#moderation", "Ban")
	b.reload()
	b.see("#moderation", "Ban")

	// Closing a tab fires pagehide, and a restored session has what was in storage then.
	b.exec(`dispatchEvent(new PageTransitionEvent("pagehide"))`)
	expect(t, "whether the token is stored as the tab closes", stored(), false)
}
