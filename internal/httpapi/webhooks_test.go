package httpapi_test

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func init() {
	for _, route := range []string{"POST /v1/webhooks", "GET /v1/webhooks", "DELETE /v1/webhooks/{id}", "POST /v1/webhooks/{id}/retry"} {
		audiences[route] = "admin"
	}
	// A test makes many casts, which would soon reach the limit on webhooks.
	castExtras["webhooks"] = func(s Instance) string {
		for _, earlier := range Try(s.Admin().Webhooks(s.Ctx)).Must(s.T) {
			Did(s.Admin().DeleteWebhook(s.Ctx, earlier.ID)).Must(s.T)
		}
		return newReceiver(s, "standard", "competition.final").ID
	}
}

func TestOnlyANewFirstPlaceIsARecord(t *testing.T) {
	s := Start(t, Background, atExampleCom)
	s.Entrant("before", Eat(1))
	r := newReceiver(s, "", "record.set")
	adder, first := s.Entrant("adder", Eat(3))
	s.Entrant("second", Plan{Game: 2, Apples: 2}.Play())
	s.Entrant("tied", Eat(3))
	flagged := s.Submit(adder, Toured(t, 5, 100))

	d := r.next()
	Equal(t, "the signed time", d.header.Get("Webhook-Timestamp"), fmt.Sprint(Friday.Unix()))
	Equal(t, "the first message", Decode[announcement](t, d.body), announcement{"record.set", Friday, map[string]any{
		"run_id": first.ID, "status": "verified", "player": map[string]any{"id": adder.ID, "name": "adder"}, "board": "12x12", "division": "human",
		"score": float64(first.Result.Score), "last_apple_tick": float64(first.Result.LastAppleTick),
		"live": false, "refereed": false, "flagged": false, "url": "https://example.com/runs/" + first.ID,
	}})
	second := r.nextAnnouncement().Data
	Equal(t, "the second", []any{second["run_id"], second["flagged"]}, []any{flagged.ID, true})
	listed := r.awaitFailures(0)
	Equal(t, "the last result", *listed.LastResult, client.WebhookResult{At: Friday, Event: "record.set", OK: true, Status: http.StatusOK})
	Equal(t, "the listed secret", listed.Secret, "")
}

func TestAHeldRunIsARecordOnceItIsKept(t *testing.T) {
	s := Start(t, Background, HoldFlagged)
	r := newReceiver(s, "", "record.set")
	_, best := s.Entrant("adder", Toured(t, 5, 110))
	_, lesser := s.Entrant("boa", Toured(t, 6, 100))
	_, meanwhile := s.Entrant("cobra", Eat(1))
	s.SetStatus(best.ID, client.Verified)
	s.SetStatus(lesser.ID, client.Verified)
	bot := s.Submit(s.RegisterIn(client.Bot, "tourist"), Plan{Game: 7, Apples: 1}.Play())

	for _, want := range [][]any{{meanwhile.ID, false, "human"}, {best.ID, true, "human"}, {bot.ID, false, "bot"}} {
		got := r.nextAnnouncement().Data
		Equal(t, "the record", []any{got["run_id"], got["flagged"], got["division"]}, want)
	}
}

func TestADisputeIsAnnouncedWithoutItsReasons(t *testing.T) {
	s := Start(t, Background)
	r := newReceiver(s, "standard", "dispute.closed", "dispute.opened")
	_, run := s.Entrant("adder", Eat(2))
	mamba := s.Register("mamba")
	dispute := s.Dispute(mamba, run.ID)
	s.SetStatus(run.ID, client.Disqualified)

	for _, want := range [][]any{{"dispute.opened", dispute.ID, "verified"}, {"dispute.closed", dispute.ID, "disqualified"}} {
		body := r.next().body
		got := Decode[announcement](t, body)
		Equal(t, "the message", []any{got.Type, got.Data["dispute_id"], got.Data["status"]}, want)
		Lacks(t, "the message", body, "program", "replay", "mamba", mamba.ID, `"game"`, `"url"`)
	}
}

func TestANameCanNeitherPingNorFormatOnDiscord(t *testing.T) {
	s := Start(t, Background, atExampleCom)
	r := newReceiver(s, "discord", "record.set")
	_, run := s.Entrant("@everyone **[a](b.c)** <@1> `_", Eat(1))
	Equal(t, "the message", Decode[map[string]any](t, r.next().body), map[string]any{
		"content": "New record: 4 points by **\\@\u200beveryone \\*\\*\\[a\\]\\(b\\.c\\)\\*\\* \\<\\@\u200b1\\> \\`\\_** on 12x12.\n" +
			"https://example.com/runs/" + run.ID,
		"allowed_mentions": map[string]any{"parse": []any{}},
	})
}

func TestACupIsAnnouncedWithoutItsDeal(t *testing.T) {
	s := Start(t, Background, atExampleCom)
	standard, discord := newReceiver(s, "", "record.set", "dispute.opened", "competition.final"), newReceiver(s, "discord", "competition.final")
	c, adder, mamba := s.Cup(Rules{Games: []uint32{914}}), s.Register("adder"), s.Register("mamba_")
	run := c.Play(adder, 1, Plan{Apples: 1})
	c.Play(mamba, 1, Plan{Laps: 1, Apples: 1})
	s.Dispute(mamba, run.ID)
	opened := standard.nextAnnouncement()
	Equal(t, "the first message", []any{opened.Type, opened.Data["game"]}, []any{"dispute.opened", nil})
	s.SetStatus(run.ID, client.Verified)
	c.End()
	c.Finalize().Must(t)

	link := "https://example.com/competitions/" + c.ID
	Equal(t, "the result", standard.nextAnnouncement().Data, map[string]any{
		"competition_id": c.ID, "name": "Cup", "board": "12x12", "division": "human", "entrants": 2.0, "url": link, "top": []any{
			map[string]any{"rank": 1.0, "player": map[string]any{"id": adder.ID, "name": "adder"}, "score": 4.0, "ticks": 8.0},
			map[string]any{"rank": 2.0, "player": map[string]any{"id": mamba.ID, "name": "mamba_"}, "score": 4.0, "ticks": 12.0},
		},
	})
	Equal(t, "the result on Discord", Decode[map[string]any](t, discord.next().body)["content"],
		any("**Cup** is final. Entrants: 2.\nRank 1: **adder**, with 4 points\nRank 2: **mamba\\_**, with 4 points\n"+link))
}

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
	Equal(t, "the result of an attempt still in progress", dead[1].await(func(client.Webhook) bool { return true }).LastResult, nil)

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
	s, log := logged(t, Background)
	elsewhere := newReceiver(s, "", "competition.final")
	redirects, gone, closed, rubbish := newReceiver(s, "", "record.set"), newReceiver(s, "", "record.set"), newReceiver(s, "", "record.set"), newReceiver(s, "", "record.set")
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

	for r, want := range map[*receiver]string{redirects: "redirects are not followed", gone: "410 Gone", closed: "the request failed", rubbish: "malformed"} {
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

func TestABadWebhookIsRefusedByName(t *testing.T) {
	s := Start(t)
	good := newReceiver(s, "", "record.set").URL
	for _, test := range []struct{ url, rest, want string }{
		{`""`, "", "url is missing"},
		{`"127.0.0.1/hook"`, "", "url must"},
		{`"ftp://127.0.0.1/"`, "", "url must"},
		{`"http:///hook"`, "", "url must"},
		{`"http://127.0.0.1:99999/"`, "", "url must"},
		{Show(good + " "), "", "url must"},
		{Show(good + "\n"), "", "url must"},
		{Show(good + "\x00"), "", "url may not"},
		{Show(good + strings.Repeat("a", 2000)), "", "url has"},
		{"", `"format":"discord"`, "events must list at least one"},
		{"", `"events":[]`, "events must list at least one"},
		{"", `"events":{}`, "events must list at least one"},
		{"", `"events":"record.set"`, "events must be a list"},
		{"", `"events":["run.accepted"]`, `"run.accepted"`},
		{"", `"events":["record.set"],"format":"slack"`, "format"},
	} {
		body := fmt.Sprintf(`{"url":%s,%s}`, cmp.Or(test.url, Show(good)), cmp.Or(test.rest, `"events":["record.set"]`))
		Contains(t, s.Send(Request{Line: "POST /v1/webhooks", Token: s.AdminToken, Body: body}).Refused(t, http.StatusBadRequest, "invalid_parameter").Detail, test.want)
	}

	admin, added := s.Retrying().As(s.AdminToken), 0
	for _, o := range AtOnce(52, func(int) (client.Webhook, error) {
		return admin.AddWebhook(s.Ctx, client.WebhookRequest{URL: good, Events: []string{"record.set"}})
	}) {
		if o.Err == nil {
			added++
		} else {
			o.Refused(t, "conflict")
		}
	}
	Equal(t, "the webhooks added to the first", added, 49)
}
