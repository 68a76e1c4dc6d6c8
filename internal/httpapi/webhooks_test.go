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
)

func init() {
	for _, route := range []string{"POST /v1/webhooks", "GET /v1/webhooks", "DELETE /v1/webhooks/{id}", "POST /v1/webhooks/{id}/retry"} {
		audiences[route] = "admin"
	}
	// A test makes many casts, which would soon reach the limit on webhooks.
	castExtras["webhooks"] = func(s instance) string {
		for _, earlier := range try(s.Admin().Webhooks(s.ctx)).must(s.t) {
			did(s.Admin().DeleteWebhook(s.ctx, earlier.ID)).must(s.t)
		}
		return s.receiver("standard", "competition.final").ID
	}
}

func TestOnlyANewFirstPlaceIsARecord(t *testing.T) {
	s := start(t, background, atExampleCom)
	s.entrant("before", eat(1))
	r := s.receiver("", "record.set")
	adder, first := s.entrant("adder", eat(3))
	s.entrant("second", plan{game: 2, apples: 2}.play())
	s.entrant("tied", eat(3))
	flagged := s.submit(adder, toured(t, 5, 100))

	d := r.next()
	equal(t, "the signed time", d.header.Get("Webhook-Timestamp"), fmt.Sprint(friday.Unix()))
	equal(t, "the first message", decode[announcement](t, d.body), announcement{"record.set", friday, map[string]any{
		"run_id": first.ID, "status": "verified", "player": map[string]any{"id": adder.ID, "name": "adder"}, "board": "12x12", "division": "human",
		"score": float64(first.Result.Score), "last_apple_tick": float64(first.Result.LastAppleTick),
		"live": false, "refereed": false, "flagged": false, "url": "https://example.com/runs/" + first.ID,
	}})
	second := r.nextAnnouncement().Data
	equal(t, "the second", []any{second["run_id"], second["flagged"]}, []any{flagged.ID, true})
	listed := r.awaitFailures(0)
	equal(t, "the last result", *listed.LastResult, client.WebhookResult{At: friday, Event: "record.set", OK: true, Status: http.StatusOK})
	equal(t, "the listed secret", listed.Secret, "")
}

func TestAHeldRunIsARecordOnceItIsKept(t *testing.T) {
	s := start(t, background, holdFlagged)
	r := s.receiver("", "record.set")
	_, best := s.entrant("adder", toured(t, 5, 110))
	_, lesser := s.entrant("boa", toured(t, 6, 100))
	_, meanwhile := s.entrant("cobra", eat(1))
	s.setStatus(best.ID, client.Verified)
	s.setStatus(lesser.ID, client.Verified)
	bot := s.submit(s.registerIn(client.Bot, "tourist"), plan{game: 7, apples: 1}.play())

	for _, want := range [][]any{{meanwhile.ID, false, "human"}, {best.ID, true, "human"}, {bot.ID, false, "bot"}} {
		got := r.nextAnnouncement().Data
		equal(t, "the record", []any{got["run_id"], got["flagged"], got["division"]}, want)
	}
}

func TestADisputeIsAnnouncedWithoutItsReasons(t *testing.T) {
	s := start(t, background)
	r := s.receiver("standard", "dispute.closed", "dispute.opened")
	_, run := s.entrant("adder", eat(2))
	mamba := s.register("mamba")
	dispute := s.dispute(mamba, run.ID)
	s.setStatus(run.ID, client.Disqualified)

	for _, want := range [][]any{{"dispute.opened", dispute.ID, "verified"}, {"dispute.closed", dispute.ID, "disqualified"}} {
		body := r.next().body
		got := decode[announcement](t, body)
		equal(t, "the message", []any{got.Type, got.Data["dispute_id"], got.Data["status"]}, want)
		lacks(t, "the message", body, "program", "replay", "mamba", mamba.ID, `"game"`, `"url"`)
	}
}

func TestANameCanNeitherPingNorFormatOnDiscord(t *testing.T) {
	s := start(t, background, atExampleCom)
	r := s.receiver("discord", "record.set")
	_, run := s.entrant("@everyone **[a](b.c)** <@1> `_", eat(1))
	equal(t, "the message", decode[map[string]any](t, r.next().body), map[string]any{
		"content": "New record: 4 points by **\\@\u200beveryone \\*\\*\\[a\\]\\(b\\.c\\)\\*\\* \\<\\@\u200b1\\> \\`\\_** on 12x12.\n" +
			"https://example.com/runs/" + run.ID,
		"allowed_mentions": map[string]any{"parse": []any{}},
	})
}

func TestACupIsAnnouncedWithoutItsDeal(t *testing.T) {
	s := start(t, background, atExampleCom)
	standard, discord := s.receiver("", "record.set", "dispute.opened", "competition.final"), s.receiver("discord", "competition.final")
	c, adder, mamba := s.cup(rules{Games: []uint32{914}}), s.register("adder"), s.register("mamba_")
	run := c.play(adder, 1, plan{apples: 1})
	c.play(mamba, 1, plan{laps: 1, apples: 1})
	s.dispute(mamba, run.ID)
	opened := standard.nextAnnouncement()
	equal(t, "the first message", []any{opened.Type, opened.Data["game"]}, []any{"dispute.opened", nil})
	s.setStatus(run.ID, client.Verified)
	c.end()
	c.finalize().must(t)

	link := "https://example.com/competitions/" + c.ID
	equal(t, "the result", standard.nextAnnouncement().Data, map[string]any{
		"competition_id": c.ID, "name": "Cup", "board": "12x12", "division": "human", "entrants": 2.0, "url": link, "top": []any{
			map[string]any{"rank": 1.0, "player": map[string]any{"id": adder.ID, "name": "adder"}, "score": 4.0, "ticks": 8.0},
			map[string]any{"rank": 2.0, "player": map[string]any{"id": mamba.ID, "name": "mamba_"}, "score": 4.0, "ticks": 12.0},
		},
	})
	equal(t, "the result on Discord", decode[map[string]any](t, discord.next().body)["content"],
		any("**Cup** is final. Entrants: 2.\nRank 1: **adder**, with 4 points\nRank 2: **mamba\\_**, with 4 points\n"+link))
}

func TestBackOffOutlivesARestartAndKeepsTheOrder(t *testing.T) {
	s := start(t, background, apitest.WithLog(nil))
	r := s.receiver("", "record.set")
	r.answers(http.StatusInternalServerError)
	adder, _ := s.entrant("adder", eat(1))
	later := s.submit(adder, eat(2))
	first := r.next()
	equal(t, "the first wait", r.awaitFailures(1).RetryAt.Sub(friday), time.Second)

	r.answers(http.StatusTooManyRequests, "Retry-After", "90")
	s.clock.Advance(time.Second)
	equal(t, "the second attempt's id", r.next().id(), first.id())
	equal(t, "the wait that was asked for", r.awaitFailures(2).RetryAt.Sub(s.clock.Now()), 90*time.Second)

	s.Stop()
	s = s.another()
	r.s = s
	r.answers(http.StatusNoContent)
	s.clock.Advance(89 * time.Second)
	equal(t, "webhooks due a second early", s.claimable(), 0)
	s.clock.Advance(time.Second)
	equal(t, "the third attempt's body", r.next().body, first.body)
	equal(t, "the run that waited", r.nextAnnouncement().Data["run_id"], any(later.ID))
	equal(t, "the next attempt", r.awaitFailures(0).RetryAt, nil)
}

func TestAReceiverThatHangsHoldsNothingUp(t *testing.T) {
	s := start(t, background)
	// They outnumber the connections for background work.
	dead := make([]*receiver, s.Core.DB.Background.Size()+1)
	for i := range dead {
		dead[i] = s.receiver("", "record.set")
		dead[i].hangs()
	}
	alive := s.receiver("", "record.set")
	adder, _ := s.entrant("adder", eat(1))
	ids := each(dead, func(r *receiver) string { return r.next().id() })

	s.submit(adder, eat(2))
	alive.next()
	alive.next()
	did(s.Admin().DeleteWebhook(s.ctx, dead[0].ID)).must(t)
	equal(t, "the result of an attempt still in progress", dead[1].await(func(client.Webhook) bool { return true }).LastResult, nil)

	// An instance that stops hands its webhooks over at once: the clock has not moved.
	dead[1].answers(http.StatusOK)
	s.Stop()
	s.another()
	equal(t, "the id after the restart", dead[1].next().id(), ids[1])
}

func TestAnInstanceThatDiesLosesItsLease(t *testing.T) {
	s := start(t, background, apitest.WithLog(nil))
	r := s.receiver("", "record.set")
	r.hangs()
	s.entrant("adder", eat(1))
	first := r.next()
	equal(t, "webhooks free during the attempt", s.claimable(), 0)

	r.answers(http.StatusOK)
	s.clock.Advance(time.Minute)
	equal(t, "the id of the next attempt", r.next().id(), first.id())
	r.awaitFailures(0)

	// The first attempt ends only now, and must not take the webhook back to where it was.
	s.Stop()
	r.s = s.another()
	_, run := r.s.entrant("mamba", eat(2))
	equal(t, "the next run", r.nextAnnouncement().Data["run_id"], any(run.ID))
}

func TestSeveralInstancesDeliverEachNoticeOnceAndPassOverAFlood(t *testing.T) {
	s := start(t, background)
	s.another()
	s.another()
	r := s.receiver("", "record.set")
	adder := s.register("adder")
	flood := make([]event.Event, 2500)
	for i := range flood {
		flood[i] = event.Event{Type: event.DisputeOpened, At: friday}
	}
	var want, got []any
	for apples := 1; apples <= 4; apples++ {
		want = append(want, s.submit(adder, eat(apples)).ID)
		did(s.Core.DB.Writes.Write(s.ctx, func(tx *store.Tx) error {
			journal.Notices.Append(tx, flood...)
			return nil
		})).must(t)
	}
	for range want {
		got = append(got, r.nextAnnouncement().Data["run_id"])
	}
	equal(t, "the runs", got, want)
}

func TestAFailureIsExplainedToTheAdminAndKeepsTheURLOutOfTheLog(t *testing.T) {
	s, log := logged(t, background)
	elsewhere := s.receiver("", "competition.final")
	redirects, gone, closed, rubbish := s.receiver("", "record.set"), s.receiver("", "record.set"), s.receiver("", "record.set"), s.receiver("", "record.set")
	redirects.answers(http.StatusTemporaryRedirect, "Location", elsewhere.URL)
	gone.answers(http.StatusGone)
	closed.answer.Store(new(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })))
	rubbish.answer.Store(new(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
			fmt.Fprintf(conn, "\x00\xff%s\r\n\r\n", r.URL)
			conn.Close()
		}
	})))
	adder, _ := s.entrant("adder", eat(1))

	for r, want := range map[*receiver]string{redirects: "redirects are not followed", gone: "410 Gone", closed: "the request failed", rubbish: "malformed"} {
		contains(t, r.awaitFailures(1).LastResult.Error, want)
	}
	equal(t, "requests that followed the redirect", len(elsewhere.deliveries), 0)
	equal(t, "whether 410 disables", gone.awaitFailures(1).Disabled, true)

	// What waited while its player was erased is sent without them.
	gone.next()
	gone.answers(http.StatusOK)
	did(adder.api.DeletePlayer(s.ctx, adder.ID)).must(t)
	did(s.Admin().RetryWebhook(s.ctx, gone.ID)).must(t)
	lacks(t, "the message", gone.next().body, "adder", adder.ID)
	equal(t, "whether it is still disabled", gone.awaitFailures(0).Disabled, false)

	s.Stop()
	contains(t, log.String(), `"webhook":"`+closed.ID)
	lacks(t, "the log", log.String(), "hush", closed.server.Listener.Addr().String(), closed.Secret)
}

func TestABadWebhookIsRefusedByName(t *testing.T) {
	s := start(t)
	good := s.receiver("", "record.set").URL
	for _, test := range []struct{ url, rest, want string }{
		{`""`, "", "url is missing"},
		{`"127.0.0.1/hook"`, "", "url must"},
		{`"ftp://127.0.0.1/"`, "", "url must"},
		{`"http:///hook"`, "", "url must"},
		{`"http://127.0.0.1:99999/"`, "", "url must"},
		{show(good + " "), "", "url must"},
		{show(good + "\n"), "", "url must"},
		{show(good + "\x00"), "", "url may not"},
		{show(good + strings.Repeat("a", 2000)), "", "url has"},
		{"", `"format":"discord"`, "events must list at least one"},
		{"", `"events":[]`, "events must list at least one"},
		{"", `"events":{}`, "events must list at least one"},
		{"", `"events":"record.set"`, "events must be a list"},
		{"", `"events":["run.accepted"]`, `"run.accepted"`},
		{"", `"events":["record.set"],"format":"slack"`, "format"},
	} {
		body := fmt.Sprintf(`{"url":%s,%s}`, cmp.Or(test.url, show(good)), cmp.Or(test.rest, `"events":["record.set"]`))
		contains(t, s.send(request{line: "POST /v1/webhooks", token: s.AdminToken, body: body}).refused(t, http.StatusBadRequest, "invalid_parameter").Detail, test.want)
	}

	admin, added := s.retrying().As(s.AdminToken), 0
	for _, o := range atOnce(52, func(int) (client.Webhook, error) {
		return admin.AddWebhook(s.ctx, client.WebhookRequest{URL: good, Events: []string{"record.set"}})
	}) {
		if o.err == nil {
			added++
		} else {
			o.refused(t, "conflict")
		}
	}
	equal(t, "the webhooks added to the first", added, 49)
}
