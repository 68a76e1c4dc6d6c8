package webhooks_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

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
		"run_id": first.ID, "status": "verified", "mode": "12x12", "season": 1.0,
		"player": map[string]any{"id": adder.ID, "name": "adder"}, "board": "12x12", "division": "human",
		"score": float64(first.Result.Score), "last_apple_tick": float64(first.Result.LastAppleTick),
		"live": false, "refereed": false, "flagged": false, "url": "https://example.com/runs/" + first.ID,
	}})
	second := r.nextAnnouncement().Data
	Equal(t, "the second", []any{second["run_id"], second["flagged"]}, []any{flagged.ID, true})
	listed := r.awaitFailures(0)
	Equal(t, "the last result", *listed.LastResult,
		client.WebhookResult{At: Friday, Event: "record.set", OK: true, Status: http.StatusOK})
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

	for _, want := range [][]any{
		{meanwhile.ID, false, "human"}, {best.ID, true, "human"}, {bot.ID, false, "bot"},
	} {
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

	for _, want := range [][]any{
		{"dispute.opened", dispute.ID, "verified"}, {"dispute.closed", dispute.ID, "disqualified"},
	} {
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
		"content": "New record: 4 points by " +
			"**\\@\u200beveryone \\*\\*\\[a\\]\\(b\\.c\\)\\*\\* \\<\\@\u200b1\\> \\`\\_** on 12x12.\n" +
			"https://example.com/runs/" + run.ID,
		"allowed_mentions": map[string]any{"parse": []any{}},
	})
}

func TestALateRecordNamesItsSeasonOnDiscord(t *testing.T) {
	s := Start(t, Background, HoldFlagged)
	r := newReceiver(s, "discord", "record.set")
	_, held := s.Entrant("adder", Toured(t, 7, 100))
	Try(s.Admin().StartSeason(s.Ctx, "12x12")).Must(t)
	s.SetStatus(held.ID, client.Verified)
	Contains(t, r.next().body, "on 12x12 (in season 1, which is over).")
}

func TestACupIsAnnouncedWithoutItsDeal(t *testing.T) {
	s := Start(t, Background, atExampleCom)
	standard := newReceiver(s, "", "record.set", "dispute.opened", "competition.final")
	discord := newReceiver(s, "discord", "competition.final")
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
		"competition_id": c.ID, "name": "Cup", "board": "12x12", "division": "human", "entrants": 2.0, "url": link,
		"mode": "12x12",
		"top": []any{
			map[string]any{
				"rank": 1.0, "player": map[string]any{"id": adder.ID, "name": "adder"}, "score": 4.0, "ticks": 8.0,
			},
			map[string]any{
				"rank": 2.0, "player": map[string]any{"id": mamba.ID, "name": "mamba_"}, "score": 4.0, "ticks": 12.0,
			},
		},
	})
	Equal(t, "the result on Discord", Decode[map[string]any](t, discord.next().body)["content"],
		any("**Cup** is final. Entrants: 2.\nRank 1: **adder**, with 4 points\n"+
			"Rank 2: **mamba\\_**, with 4 points\n"+link))
}
