package moderation_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestAnOwnerIsToldOfAHoldAndCanMoveToTheBotsButNotBack(t *testing.T) {
	s := Start(t, HoldFlagged)
	held := func() int { return Try(s.Core.Moderation.CountHeld(s.Ctx)).Must(t) }
	viper, run := s.Entrant("viper", Toured(t, 7, 100))
	for _, words := range []string{"stored", "waits for a moderator", "flagged cycle", "bot division"} {
		Contains(t, run.Hold.Message, words)
	}
	Equal(t, "whether a move releases it", run.Hold.MoveReleases, true)
	Equal(t, "a retry's hold", s.Submit(viper, Toured(t, 7, 100)).Hold, run.Hold)
	Equal(t, "held runs", held(), 1)

	Try(viper.API.ChangePlayer(s.Ctx, viper.ID, client.PlayerChange{Division: new(client.Bot)})).Must(t)
	s.Shows(Query{Division: client.Bot}, "1 viper")
	Equal(t, "the queue", s.Queue(), nil)
	Equal(t, "held runs afterwards", held(), 0)
	Equal(t, "the next run's hold", s.Submit(viper, Toured(t, 8, 100)).Hold, nil)
	Try(viper.API.ChangePlayer(s.Ctx, viper.ID, client.PlayerChange{Division: new(client.Human)})).Refused(t, "forbidden")
	s.Check()
}

func TestAHeldRepeatIsNotPromisedARelease(t *testing.T) {
	s := Start(t, HoldFlagged)
	viper, original := s.Entrant("viper", Toured(t, 7, 100))
	s.SetStatus(original.ID, client.Disqualified)

	hold := s.Submit(viper, Toured(t, 7, 110)).Hold
	Contains(t, hold.Message, "disqualified")
	Equal(t, "whether a move releases it", hold.MoveReleases, false)
}

func TestARecordIsAnnouncedOnlyOnceItsRunRanksFirst(t *testing.T) {
	s := Start(t, HoldFlagged)
	receiver := httptest.NewServer(http.NotFoundHandler()) // Notices are kept only while there is a webhook.
	t.Cleanup(receiver.Close)
	Try(s.Admin().AddWebhook(s.Ctx, client.WebhookRequest{URL: receiver.URL, Events: []string{"record.set"}})).Must(t)
	records := func() (ids []string) {
		Did(s.Core.DB.Snapshot(s.Ctx, func(tx *store.Tx) error {
			return journal.Notices.Scan(tx, func(events []event.Event) error {
				for _, e := range events {
					if e.Type == event.RecordSet {
						ids = append(ids, e.RunID)
					}
				}
				return nil
			})
		})).Must(t)
		return ids
	}
	_, best := s.Entrant("adder", Toured(t, 7, 120))
	_, second := s.Entrant("mamba", Toured(t, 8, 110))
	viper, scripted := s.Entrant("viper", Toured(t, 9, 100))
	Equal(t, "records while all are held", records(), nil)

	s.SetStatus(best.ID, client.Verified)
	s.SetStatus(second.ID, client.Verified)
	Try(viper.API.ChangePlayer(s.Ctx, viper.ID, client.PlayerChange{Division: new(client.Bot)})).Must(t)
	Equal(t, "records", records(), []string{best.ID, scripted.ID})
}

func TestLeavingBarsOnlyThePathsThatWereInTrouble(t *testing.T) {
	s := Start(t)
	plain, removed, expelled := Plan{Game: 1, Apples: 12}, Plan{Game: 2, Apples: 12}, Plan{Game: 3, Apples: 12}
	adder, _ := s.Entrant("adder", plain.Play())
	s.SetStatus(s.Submit(adder, removed.Play()).ID, client.Disqualified)
	viper, _ := s.Entrant("viper", expelled.Play())
	Did(adder.API.DeletePlayer(s.Ctx, adder.ID)).Must(t)
	Did(s.Admin().DeletePlayer(s.Ctx, viper.ID)).Must(t)

	mamba := s.Register("mamba")
	statuses := Each([]Plan{plain, removed, expelled},
		func(p Plan) client.Status { return s.Submit(mamba, p.Play()).Status })
	Equal(t, "statuses", statuses, []client.Status{client.Verified, client.Held, client.Held})
}

func TestRejectedRunsAreListedOnlyForTheirOwnerAndModerators(t *testing.T) {
	s := Start(t)
	adder, verified := s.Entrant("adder", Eat(1))
	rejected := s.Reject(adder, Eat(2))
	listed := func(c *client.Client) []string {
		return Each(All(t, c.AllRuns(s.Ctx, adder.ID)), func(r client.Run) string { return r.ID })
	}
	_, mongoose := s.Moderator("mongoose")
	for _, c := range []*client.Client{adder.API, mongoose, s.Admin()} {
		Equal(t, "the runs that they see", listed(c), []string{rejected, verified.ID})
	}
	Equal(t, "the runs that a rival sees", listed(s.Register("mamba").API), []string{verified.ID})
	Equal(t, "the link", s.Run(rejected).Status, client.Rejected)

	Try(s.Database().Exec(s.Ctx, `
		INSERT INTO runs SELECT (jsonb_populate_record(r, jsonb_build_object(
			'seq', seq + n, 'id', translate(md5(n::text), '0189', 'wxyz'), 'game', 1000 + n))).*
		FROM runs r, generate_series(1, 2100) n WHERE id = $1`, rejected)).Must(t)
	Equal(t, "the first page behind many", len(Try(s.Client.Runs(s.Ctx, adder.ID, client.Page{})).Must(t).Runs), 0)
	Equal(t, "the runs that anyone sees", listed(s.Client), []string{verified.ID})
}
