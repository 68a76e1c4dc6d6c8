package web_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestTheAdminManagesWebhooksInTheConsole(t *testing.T) {
	t.Parallel()
	s := startSite(t, apitest.WithLog(nil))
	var status atomic.Int32
	status.Store(http.StatusGone)
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(int(status.Load()))
	}))
	t.Cleanup(receiver.Close)

	b := s.tab().on(usualScreens()[0]).withHandClock()
	b.open("/moderate")
	b.fill("#token", s.AdminToken+kb.Enter)
	b.click("#sections [href='#webhooks']")
	b.see("#webhook-list", "no webhooks")
	b.fill("#webhook-url", "ftp://127.0.0.1/"+kb.Enter)
	b.see("#webhook-error", "http or https")

	var lost atomic.Bool
	s.intercept("POST /v1/webhooks", func(w http.ResponseWriter, r *http.Request, service http.Handler) {
		if lost.Swap(true) {
			service.ServeHTTP(w, r)
		} else {
			loseAnswer(w, r, service)
		}
	})
	b.fill("#webhook-url", receiver.URL+"/hook/a-token-that-no-one-should-see"+kb.Enter)
	b.advanceUntil(time.Second, shows("#webhook-list", "Nothing has been sent yet"))
	expect(t, "whether the secret is shown", strings.HasPrefix(b.copied("#copy-webhook-secret"), "whsec_"), true)
	expect(t, "the address in the list", b.text("#webhook-list bdi"), receiver.URL+"/hook/a-to…")
	expect(t, "the webhooks after a lost answer", len(testkit.Must(s.Admin().Webhooks(t.Context()))(t)), 1)

	b.click("#webhook-list .test")
	b.advanceUntil(time.Second, shows("#webhook-list .result", "Could not deliver the test"))
	s.rank("adder")
	b.advanceUntil(time.Second, shows("#webhook-list .result", "until you turn it on"))
	b.screenshot("phone-webhooks")
	expect(t, "whether it scrolls sideways",
		eval[bool](b, `document.documentElement.scrollWidth > visualViewport.width`), false)
	status.Store(http.StatusNoContent)
	b.click("#webhook-list .try-again")
	b.advanceUntil(time.Second, shows("#webhook-list .result", "Delivered record.set"))

	mend := s.intercept("DELETE /v1/webhooks/{id}", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(http.StatusBadGateway)
	})
	b.click("#webhook-list .danger")
	b.unreachable("#section-webhooks .error")
	b.exec(`advance(3000)`)
	expect(t, "whether the failure outlasts a refresh",
		eval[bool](b, shows("#section-webhooks .error", "cannot be reached")), true)
	mend()
	b.click("#webhook-list .danger")
	b.see("#webhook-list", "no webhooks")
	expect(t, "whether the secret is left", eval[bool](b, `!!document.querySelector("#webhook-secret")`), false)
}

func TestTheAdminTurnsOnWhomARestoreSuspended(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	testkit.Must(s.Admin().AddModerator(t.Context(), "mongoose"))(t)
	db := testkit.Must(pgx.Connect(t.Context(), s.DatabaseURL))(t)
	defer db.Close(t.Context())
	testkit.Must(db.Exec(t.Context(), `UPDATE moderators SET suspended = true`))(t)

	b := s.tab().on(usualScreens()[0])
	b.open("/moderate")
	b.fill("#token", s.AdminToken+kb.Enter)
	b.click("#sections [href='#moderators']")
	b.see("#section-moderators .badge", "suspended")
	b.screenshot("phone-suspended")
	b.click("#section-moderators .resume")
	b.click("dialog .primary")
	b.see("#section-moderators li", "New link")
	expect(t, "whether they are suspended", testkit.Must(s.Admin().Moderators(t.Context()))(t)[0].Suspended, false)
}
