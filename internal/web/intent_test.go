package web_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

func TestARunStaysRefereedWhenItsSubmissionGoesUnanswered(t *testing.T) {
	t.Parallel()
	g := startTimedGame(t)
	g.circle(1)
	g.exec(`{
		const send = fetch;
		AbortSignal.timeout = (ms) => {
			const timeout = new AbortController();
			setTimeout(() => timeout.abort(), ms);
			return timeout.signal;
		};
		window.fetch = (url, init) => {
			if (url.pathname !== "/v1/runs") return send(url, init);
			window.fetch = send;
			return new Promise((_, reject) => init.signal.addEventListener("abort", () => reject(init.signal.reason)));
		};
	}`)
	g.keys("w")
	for !g.visible("#end-stamp.verified") && g.clock.Now().Minute() == 0 {
		g.wait(2 * time.Second)
	}
	expect(t, "whether the run is refereed", g.site.runs(g.player.ID)[0].Refereed, true)
}

func TestANameThatWasGivenUpIsNeverRegistered(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	boa, _ := s.Player("boa")
	b := s.tab().withHandClock()
	joinInOutage := func(name string) {
		mend := s.intercept("POST /v1/players", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.WriteHeader(http.StatusBadGateway)
		})
		defer mend()
		b.open("/account")
		b.fill("#name", name+kb.Enter)
		b.unreachable("#name-error")
	}

	joinInOutage("adder")
	b.fill("#name", "boa"+kb.Enter)
	b.see("#name-error", "Another player has this name")

	joinInOutage("asp")
	b.fill("#token", boa.Token+kb.Enter)
	b.see("#player", "boa")
	b.open("/account")
	b.click("#forget")
	b.see("#who", "No name is needed")
	b.reload()
	b.idle()
	expect(t, "the names registered",
		len(testkit.Must(s.Client.FindPlayers(t.Context(), "a", client.Page{}))(t).Players), 0)
}

func TestWhatIsChosenDuringAGameIsPlayedNext(t *testing.T) {
	t.Parallel()
	b := startSite(t).tab().withHandClock()
	b.deal("/")
	b.play("U2")
	b.click("[name=deal][value=number]")
	b.await("paused")

	b.click("[name=deal][value=daily]")
	b.play("U5")
	b.click("#new-game")
	b.see("#deal-label", "Daily challenge")
	b.await("ready")
	b.play("U7")
	b.click("#new-game")
	b.await("ready")
	expect(t, "the game after the daily challenge", b.text("#deal-label"), "GAME")
}

func TestANamelessGameGoesToANewNameButNotToAnAccountThatSignsIn(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	boa, _ := s.Player("boa")
	b := s.tab().withHandClock()
	leaveGameFor := func(field, text string) {
		b.deal(game914)
		b.play("R7D2")
		b.open("/account")
		b.fill(field, text+kb.Enter)
		b.see("#you[href*=players]", "")
		b.open("/")
		b.await("paused")
		b.click("#settings button")
		b.await("ready")
	}

	leaveGameFor("#name", "adder")
	b.awaitEmptyOutbox()
	expect(t, "the newcomer's runs", len(s.runs(b.account().ID)), 1)
	b.open("/account")
	b.click("#forget")
	b.see("#who", "No name is needed")

	leaveGameFor("#token", boa.Token)
	b.see("#runs-notice", "played before you signed in")
	expect(t, "the runs of the account that signed in", len(s.runs(boa.ID)), 0)
}

func TestADoubleTapIsOneAction(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, adder := s.Player("adder")
	for _, name := range []string{"boa", "cobra"} {
		friend, _ := s.Player(name)
		if err := adder.AddFriend(t.Context(), friend.ID); err != nil {
			t.Fatal(err)
		}
	}
	b := s.tabAs(player)
	b.open("/players")
	at := b.centre("#friend-list button")
	for tap := range 2 {
		run(b, chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(tap+1)))
		b.idle()
	}
	expect(t, "the friends left", eval[int](b, `document.querySelectorAll("#friend-list li").length`), 1)
}

func TestTimesAreInTheVisitorsZoneAndShareKeepsAComparison(t *testing.T) {
	t.Parallel()
	s, _ := startStillSite(t)
	_, adder := s.Player("adder")
	first, second := s.submit(adder, on914(t, oneApple)), s.submit(adder, on914(t, "U7"))
	b := s.tab()
	call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Tokyo"})
	b.open("/runs/" + first.ID + "?tick=10&vs=" + second.ID)
	b.see("#run time", "5 Mar 2031, 08:30")
	b.see("#elapsed", "1.2 s")
	shared := func() string { return eval[string](b, `document.querySelector("#run-link").value`) }
	expect(t, "the link to share", shared(), "http://example.com/runs/"+first.ID+"?vs="+second.ID)
	b.click("#rivals button:last-child")
	b.gone(".viewer.pair")
	expect(t, "the link to share after the comparison", shared(), "http://example.com/runs/"+first.ID)

	b.open("/leaderboards/12x12")
	b.see("tbody time", "5 Mar 2031")
}
