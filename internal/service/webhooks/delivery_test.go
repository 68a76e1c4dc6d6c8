package webhooks_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/service/webhooks"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestBackOffOutlivesARestartAndKeepsTheOrder(t *testing.T) {
	s := Start(t, Background, apitest.WithLog(nil))
	r := newReceiver(s, "", "record.set")
	r.answers(http.StatusInternalServerError)
	adder, _ := s.Entrant("adder", Eat(1))
	later := s.Submit(adder, Eat(2))
	first := r.next()
	Equal(t, "the first wait", r.awaitFailures(1).RetryAt.Sub(Friday), time.Second)

	r.answers(http.StatusTooManyRequests, "Retry-After", "90")
	s.Clock.Advance(time.Second)
	Equal(t, "the second attempt's id", r.next().id(), first.id())
	Equal(t, "the wait that was asked for", r.awaitFailures(2).RetryAt.Sub(s.Clock.Now()), 90*time.Second)

	s.Stop()
	s = s.Another()
	r.s = s
	r.answers(http.StatusNoContent)
	s.Clock.Advance(89 * time.Second)
	Equal(t, "webhooks due a second early", claimable(s), 0)
	s.Clock.Advance(time.Second)
	Equal(t, "the third attempt's body", r.next().body, first.body)
	Equal(t, "the run that waited", r.nextAnnouncement().Data["run_id"], any(later.ID))
	Equal(t, "the next attempt", r.awaitFailures(0).RetryAt, nil)
}

func TestAReceiverThatHangsHoldsNothingUp(t *testing.T) {
	s := Start(t, Background)
	// They outnumber the connections for background work.
	dead := make([]*receiver, s.Core.DB.Background.Size()+1)
	for i := range dead {
		dead[i] = newReceiver(s, "", "record.set")
		dead[i].hangs()
	}
	alive := newReceiver(s, "", "record.set")
	adder, _ := s.Entrant("adder", Eat(1))
	ids := Each(dead, func(r *receiver) string { return r.next().id() })

	s.Submit(adder, Eat(2))
	alive.next()
	alive.next()
	Did(s.Admin().DeleteWebhook(s.Ctx, dead[0].ID)).Must(t)
	Equal(t, "the result of an attempt still in progress",
		dead[1].await(func(client.Webhook) bool { return true }).LastResult, nil)

	// An instance that stops hands its webhooks over at once: the clock has not moved.
	dead[1].answers(http.StatusOK)
	s.Stop()
	s.Another()
	Equal(t, "the id after the restart", dead[1].next().id(), ids[1])
}

func TestAnInstanceThatDiesLosesItsLease(t *testing.T) {
	s := Start(t, Background, apitest.WithLog(nil))
	r := newReceiver(s, "", "record.set")
	r.hangs()
	s.Entrant("adder", Eat(1))
	first := r.next()
	Equal(t, "webhooks free during the attempt", claimable(s), 0)

	r.answers(http.StatusOK)
	s.Clock.Advance(time.Minute)
	Equal(t, "the id of the next attempt", r.next().id(), first.id())
	r.awaitFailures(0)

	// The first attempt ends only now, and must not take the webhook back to where it was.
	s.Stop()
	r.s = s.Another()
	_, run := r.s.Entrant("mamba", Eat(2))
	Equal(t, "the next run", r.nextAnnouncement().Data["run_id"], any(run.ID))
}

func TestSeveralInstancesDeliverEachNoticeOnceAndPassOverAFlood(t *testing.T) {
	s := Start(t, Background)
	s.Another()
	s.Another()
	r := newReceiver(s, "", "record.set")
	adder := s.Register("adder")
	flood := make([]event.Event, 2500)
	for i := range flood {
		flood[i] = event.Event{Type: event.DisputeOpened, At: Friday}
	}
	var want, got []any
	for apples := 1; apples <= 4; apples++ {
		want = append(want, s.Submit(adder, Eat(apples)).ID)
		Did(s.Core.DB.Writes.Write(s.Ctx, func(tx *store.Tx) error {
			journal.Notices.Append(tx, flood...)
			return nil
		})).Must(t)
	}
	for range want {
		got = append(got, r.nextAnnouncement().Data["run_id"])
	}
	Equal(t, "the runs", got, want)
}

func TestAFailureIsExplainedToTheAdminAndKeepsTheURLOutOfTheLog(t *testing.T) {
	var log strings.Builder
	s := Start(t, Background, apitest.WithLog(slog.New(slog.NewJSONHandler(&log, nil))))
	elsewhere := newReceiver(s, "", "competition.final")
	redirects, gone := newReceiver(s, "", "record.set"), newReceiver(s, "", "record.set")
	closed, rubbish := newReceiver(s, "", "record.set"), newReceiver(s, "", "record.set")
	redirects.answers(http.StatusTemporaryRedirect, "Location", elsewhere.URL)
	gone.answers(http.StatusGone)
	closed.answer.Store(new(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })))
	rubbish.answer.Store(new(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
			fmt.Fprintf(conn, "\x00\xff%s\r\n\r\n", r.URL)
			conn.Close()
		}
	})))
	adder, _ := s.Entrant("adder", Eat(1))

	for r, want := range map[*receiver]string{
		redirects: "redirects are not followed", gone: "410 Gone", closed: "the request failed", rubbish: "malformed",
	} {
		Contains(t, r.awaitFailures(1).LastResult.Error, want)
	}
	Equal(t, "requests that followed the redirect", len(elsewhere.deliveries), 0)
	Equal(t, "whether 410 disables", gone.awaitFailures(1).Disabled, true)

	// What waited while its player was erased is sent without them.
	gone.next()
	gone.answers(http.StatusOK)
	Did(adder.API.DeletePlayer(s.Ctx, adder.ID)).Must(t)
	Did(s.Admin().RetryWebhook(s.Ctx, gone.ID)).Must(t)
	Lacks(t, "the message", gone.next().body, "adder", adder.ID)
	Equal(t, "whether it is still disabled", gone.awaitFailures(0).Disabled, false)

	s.Stop()
	Contains(t, log.String(), `"webhook":"`+closed.ID)
	Lacks(t, "the log", log.String(), "hush", closed.server.Listener.Addr().String(), closed.Secret)
}

func TestRetryAfterMayBeADate(t *testing.T) {
	s := Start(t, Background, apitest.WithLog(nil))
	r, later := newReceiver(s, "", "record.set"), Friday.Add(20*time.Minute)
	r.answers(http.StatusServiceUnavailable, "Retry-After", later.Format(http.TimeFormat))
	s.Entrant("adder", Eat(1))
	Equal(t, "the wait", r.awaitFailures(1).RetryAt.Sub(Friday), 20*time.Minute)
}

func TestDiscordsRefusalsAreFinal(t *testing.T) {
	s := Start(t, Background, apitest.WithLog(nil))
	r, standard := newReceiver(s, "discord", "record.set"), newReceiver(s, "", "record.set")
	r.answers(http.StatusBadRequest)
	standard.answers(http.StatusNotFound)
	adder, _ := s.Entrant("adder", Eat(1))
	first := r.next()
	Equal(t, "the query", first.query, "key=hush-query&wait=true")
	Contains(t, first.header.Get("User-Agent"), "DiscordBot (https://")
	Contains(t, r.awaitFailures(0).LastSkip.Reason, "record.set message was skipped: the receiver answered 400")
	Equal(t, "whether 404 disables another format", standard.awaitFailures(1).Disabled, false)

	r.answers(http.StatusNotFound)
	s.Submit(adder, Eat(2))
	Contains(t, r.next().body, "9 points")
	gone := r.awaitFailures(1)
	Equal(t, "whether it is disabled, and shows the skip", gone.Disabled && gone.LastSkip != nil, true)
}

func TestATestIsSentOnceAndReleasesNothing(t *testing.T) {
	s := Start(t, Background, apitest.WithLog(nil))
	r := newReceiver(s, "", "record.set")
	r.answers(http.StatusGone)
	s.Entrant("adder", Eat(1))
	r.next()
	r.awaitFailures(1)

	for _, status := range []int{http.StatusBadGateway, http.StatusOK} {
		r.answers(status)
		Did(s.Admin().TestWebhook(s.Ctx, r.ID)).Must(t)
		Equal(t, "the message", r.nextAnnouncement(),
			announcement{"webhook.test", Friday, map[string]any{"webhook_id": r.ID}})
		tested := r.await(func(w client.Webhook) bool { return !w.Testing })
		Equal(t, "the state", []any{tested.LastResult.Status, tested.Failures, tested.Disabled}, []any{status, 1, true})
		Equal(t, "webhooks with more to send", claimable(s), 0)
	}
}

func TestAPositionThatIsGivenOutAgainGetsAnotherID(t *testing.T) {
	s := Start(t, Background)
	r := newReceiver(s, "", "record.set")
	adder, _ := s.Entrant("adder", Eat(1))
	first := r.next()
	r.awaitFailures(0)
	s.Stop()
	Try(s.Database().Exec(s.Ctx,
		`DELETE FROM journal WHERE stream = 'notices'; UPDATE webhooks SET position = 0`)).Must(t)

	s.Another().Submit(adder, Eat(2))
	if second := r.next(); second.id() == first.id() {
		t.Errorf("%s names both %s and %s", first.id(), first.body, second.body)
	}
}

func TestOnlyABoundedBacklogOfNoticesIsKept(t *testing.T) {
	s := Start(t)
	slow, db := newReceiver(s, "", "record.set"), s.Database()
	keptAfter := func(rows int) (kept int) {
		Try(db.Exec(s.Ctx, `
			INSERT INTO journal (stream, size, events) SELECT 'notices', 10000, '' FROM generate_series(1, $1)`,
			rows)).Must(t)
		Did(s.Core.CatchUp(s.Ctx)).Must(t)
		Did(s.Core.DB.Writes.Write(s.Ctx, func(tx *store.Tx) error { return Try(webhooks.Prune(tx, 100)).Err })).Must(t)
		Did(db.QueryRow(s.Ctx, `SELECT sum(size) FROM journal WHERE stream = 'notices'`).Scan(&kept)).Must(t)
		return kept
	}
	lastSkip := func() *client.WebhookSkip { return Only(t, Try(s.Admin().Webhooks(s.Ctx)).Must(t)).LastSkip }

	Equal(t, "the notices at the limit", keptAfter(10), 100_000)
	Equal(t, "the skip at the limit", lastSkip(), nil)
	Equal(t, "the notices past the limit", keptAfter(3), 100_000)
	Contains(t, lastSkip().Reason, "oldest events were dropped")

	Did(s.Admin().DeleteWebhook(s.Ctx, slow.ID)).Must(t)
	Equal(t, "the last row, which gives the length", keptAfter(0), 10_000)
	s = s.Another(Background)
	r := newReceiver(s, "", "record.set")
	_, run := s.Entrant("adder", Eat(1))
	Equal(t, "a new webhook's first run", r.nextAnnouncement().Data["run_id"], any(run.ID))
}
