package web_test

import (
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/internal/testkit"
)

// unreachable lets the page's retries pass until it gives up.
func (b *tab) unreachable(selector string) {
	b.t.Helper()
	b.advanceUntil(2*time.Second, shows(selector, "cannot be reached right now"))
}

func (s *site) joinAndLoseTheAnswer(b *tab, name string) {
	b.t.Helper()
	mend := s.intercept("POST /v1/players", loseAnswer)
	b.open("/account")
	b.fill("#name", name+kb.Enter)
	b.unreachable("#name-error")
	mend()
}

func TestLostAnswersNeverLoseTheAccount(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	b := s.tab().withHandClock()

	s.joinAndLoseTheAnswer(b, "adder")
	b.reload()
	b.see("#who", "Playing as adder")
	joined := b.account()

	mend := s.intercept("POST /v1/players/{id}/token", loseAnswer)
	b.click("#replace")
	b.unreachable("#account-message")
	mend()
	b.reload()
	b.awaitNewToken(joined)
	expect(t, "the new token's player", testkit.Must(s.Client.As(b.account().Token).Me(t.Context()))(t).ID, joined.ID)

	mend = s.intercept("DELETE /v1/players/{id}", loseAnswer)
	b.click("#erase")
	b.unreachable("#account-message")
	mend()
	b.reload()
	b.see("#who", "No name is needed")
}

func TestAProxysAnswerIsNotTheServices(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	for _, c := range []struct {
		status          int
		mediaType, body string
	}{
		{http.StatusOK, "text/html", "<h1>Back soon</h1>"},
		{http.StatusOK, "application/json", `{"status":"maintenance"}`},
		{http.StatusOK, "text/plain", ""},
		{http.StatusBadRequest, "application/json", `{"code":"blocked"}`},
		{http.StatusUnauthorized, "text/html", "Sign in to the network"},
	} {
		s.intercept("POST /v1/runs", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.Header().Set("Content-Type", c.mediaType)
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		})
		b.deal("/")
		b.play("U7")
		b.see("#end-note", "out of reach")
	}
	s.proxy.Store(nil)
	b.reload()
	b.awaitEmptyOutbox()
	expect(t, "the stored runs", len(s.runs(player.ID)), 5)
}

func TestJoiningAgainInAnotherSpellingFindsTheFirstAccount(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	b := s.tab().withHandClock()
	s.joinAndLoseTheAnswer(b, "adder")

	b.fill("#name", "Adder"+kb.Enter)
	b.see("#who", "Playing as adder")
}

func TestAnOldOfferCannotUndoAReplacedToken(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player)
	b.open("/account#token=" + player.Token)
	b.see("#offer", "adder")
	b.click("#replace")
	b.awaitNewToken(player)

	b.click("#accept")
	b.see("#account-message", "may have been replaced")
	expect(t, "the kept token's player", testkit.Must(s.Client.As(b.account().Token).Me(t.Context()))(t).ID, player.ID)
}
