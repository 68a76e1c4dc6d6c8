package web_test

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

func TestAnAccountIsCarriedToAnotherDevice(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, adder := s.Player("adder")
	kept := s.submit(adder, on914(t, oneApple))

	phone := s.tabAs(player)
	phone.open("/players/" + player.ID)
	phone.click("#manage")
	phone.click("#carry")
	link := phone.copied("#new-link button")

	laptop := s.tab()
	laptop.open(link)
	laptop.see("#offer", "Play as adder")
	expect(t, "what is stored before consent", eval[int](laptop, `localStorage.length`), 0)
	laptop.click("#accept")
	laptop.click("#manage")
	stranger := s.tab()
	stranger.open(link)
	stranger.see("#account-message", "has been used")
	stranger.fill("#token", strings.ReplaceAll(string(laptop.download("#save-file", ".txt")[0]), "\n", " ")+kb.Enter)
	stranger.see("#player h1", "adder")
	laptop.fill("#new-name", "puff adder"+kb.Enter)
	laptop.see("#who", "puff adder")
	if exported := laptop.download("#export", ".json")[0]; !strings.Contains(string(exported), kept.ID) {
		t.Errorf("the export lacks the run: %s", exported)
	}

	laptop.click("#replace")
	laptop.see("#account-message", "no longer works")
	_, err := adder.Me(t.Context())
	if problem, ok := errors.AsType[*client.Problem](err); !ok || problem.Status != http.StatusUnauthorized {
		t.Errorf("the old token gives %v, want 401", err)
	}
	laptop.click("#erase")
	laptop.see("#account-message", "deleted")
	expect(t, "the deleted run's page", s.get("/runs/"+kept.ID).Code, http.StatusGone)
}

func TestALinkThatWasSavedUnderAnEarlierReleaseStillSignsIn(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tab()
	b.open("/account#token=" + player.Token)
	b.see("#offer", "Play as adder")
	expect(t, "the address's fragment", eval[string](b, `location.hash`), "")
	b.click("#accept")
	b.see("#player h1", "adder")
}

func TestALostAnswerDoesNotCostALink(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	code := testkit.Must(s.Admin().PlayerSignInLink(t.Context(), player.ID))(t).Code
	b := s.tab().withHandClock()
	b.open("/moderate#code=" + code)
	b.see("#console-message", "a player’s link")
	b.open("/account#code=" + code)
	mend := s.intercept("POST /v1/sign-ins", loseAnswer)
	b.click("#accept")
	b.unreachable("#account-message")
	mend()
	b.exec(`location.reload()`)
	b.see("#player h1", "adder")
	expect(t, "the token's player", testkit.Must(s.Client.As(b.account().Token).Me(t.Context()))(t).ID, player.ID)
}

func (b *tab) signIn(player client.Player) {
	b.t.Helper()
	b.open("/account")
	b.fill("#token", player.Token+kb.Enter)
	b.see("#player h1", player.Name)
}

func TestTheAccountPageActsOnlyOnTheAccountThatItShows(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	adder, _ := s.Player("adder")
	boa, _ := s.Player("boa")
	first := s.tabAs(adder)
	first.open("/account")
	first.see("#who", "adder")
	first.sibling().signIn(boa)
	first.see("#who", "boa")

	first.click("#account-list button") // the account that was replaced is not lost
	first.see("#who", "adder")
	// Storage changes a moment before a tab hears of it. One script keeps the click inside that moment.
	first.exec(first.storing("playing", boa.ID) + `document.querySelector("#erase").click()`)
	first.see("#account-message", "nothing was done")
	for _, player := range []client.Player{adder, boa} {
		testkit.Must(s.Client.Player(t.Context(), player.ID))(t)
	}
}

func TestJoiningInOneTabTakesTheFormFromTheOthers(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	playing := s.tab().withHandClock()
	playing.deal(game914)
	playing.play(oneApple)
	playing.see("#name-form", "")
	cached := playing.sibling()
	cached.open("/account")
	cached.see("#runs-notice", "1 run is waiting")
	cached.leave("/watch")

	joining := playing.sibling()
	joining.open("/account")
	joining.fill("#name", "adder"+kb.Enter)
	playing.see("#end-stamp", "verified")
	expect(t, "whether the other tab has the form", playing.visible("#name-form"), false)
	cached.back()
	cached.see("#who", "adder")
	expect(t, "whether the cached page has the form", cached.visible("#name-form"), false)
	expect(t, "the stored runs", len(s.runs(joining.account().ID)), 1)
}

func TestATokenOutlastsAServiceThatHasLostItsData(t *testing.T) {
	t.Parallel()
	s, empty := startSite(t), startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	mend := s.intercept("/v1/", func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		empty.Handler.ServeHTTP(w, r)
	})
	b.deal(game914)
	b.play(oneApple)
	b.see("#end-note", "signed out")
	b.see("#refused-notice", "does not know adder")
	expect(t, "the stored token", b.account().Token, player.Token)

	mend()
	b.advanceUntil(30*time.Second, shows("#end-stamp", "verified"))
	b.gone("#refused-notice")
}

func TestChangesOnAnotherDeviceAreNoticed(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, adder := s.Player("adder")
	b := s.tabAs(player)
	testkit.Must(adder.ChangePlayer(t.Context(), player.ID, client.PlayerChange{Name: new(markup)}))(t)
	b.open("/watch")
	b.see("#rename-notice", "from adder to "+markup)

	token := testkit.Must(adder.ReplaceToken(t.Context(), player.ID))(t)
	b.exec(`dispatchEvent(new Event("focus"))`)
	b.see("#refused-notice", "password was replaced")

	if err := s.Client.As(token).DeletePlayer(t.Context(), player.ID); err != nil {
		t.Fatal(err)
	}
	b.reload()
	b.see("#refused-notice", "was deleted")
	b.click("#you")
	b.see("#who", "Signed out")
}

func TestUnsentRunsPassToAnotherAccountOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	adder, asAdder := s.Player("adder")
	boa, _ := s.Player("boa")
	b := s.tabAs(adder).withHandClock()
	testkit.Must(asAdder.ReplaceToken(t.Context(), adder.ID))(t)
	b.deal(game914)
	b.play(oneApple)
	b.see("#end-note", "signed out")

	b.signIn(boa)
	b.see("#runs-notice", "under another account")
	expect(t, "the new account's runs before the answer", len(s.runs(boa.ID)), 0)
	b.click("#runs-notice button")
	b.awaitEmptyOutbox()
	expect(t, "the runs of the two accounts", [2]int{len(s.runs(adder.ID)), len(s.runs(boa.ID))}, [2]int{0, 1})
}

func TestTheFirstRankedRunOffersTheAccountToAPasswordManager(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	b.deal(game914)
	b.exec(`navigator.credentials.store = async ({id, password}) => { window.stored = id + " " + password; }`)
	b.play(oneApple)
	b.see("#backup", "")
	expect(t, "the fields", eval[string](b, `["username", "new-password"].map((kind) =>
		document.querySelector("#backup [autocomplete=" + kind + "]").value).join(" ")`), "adder "+player.Token)
	b.click("#backup button")
	b.gone("#backup")
	expect(t, "the credential", eval[string](b, `window.stored`), "adder "+player.Token)

	b.deal(game914)
	b.play("R7D1L12")
	b.see("#end-rank", "#1")
	expect(t, "whether the offer is made again", b.visible("#backup"), false)
}

func TestSigningInReturnsOnlyToThisSite(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tab()
	for next, want := range map[string]string{"/watch?tick=3": "/watch?tick=3",
		"//127.0.0.1:1/": "/players/" + player.ID} {
		b.open("/account?next=" + url.QueryEscape(next))
		b.fill("#token", "“"+player.Token+"”"+kb.Enter)
		b.waitFor(script(`location.href === %s`, s.URL+want))
	}
}
