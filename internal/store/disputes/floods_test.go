package disputes_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestHeldRunsAndRankedPlayersComplaintsComeFirst(t *testing.T) {
	s := Start(t, HoldFlagged)
	adder, best := s.Entrant("adder", Eat(9))
	_, next := s.Entrant("mamba", Eat(8))
	krait, lowly := s.Entrant("krait", Eat(2))
	_, held := s.Entrant("viper", Toured(t, 7, 100))
	stranger := s.Register("stranger")
	for _, run := range []client.Submission{next, best, held} {
		s.Dispute(stranger, run.ID)
	}
	s.Dispute(adder, lowly.ID)
	Equal(t, "the queue", RunsOf(s.Queue()), []string{held.ID, lowly.ID, best.ID, next.ID})
	Equal(t, "cases", cases(s, 3), [][]string{{"viper 1", "krait 1", "adder 1"}, {"mamba 1"}})
	Equal(t, "a stranger's dispute's rank", s.Queue()[3].Rank, new(2))

	s.Dispute(krait, next.ID)
	s.Change(adder, client.PlayerChange{Division: new(client.Bot)})
	Equal(t, "the queue once a ranked player joins", RunsOf(s.Queue()), []string{held.ID, next.ID, lowly.ID, best.ID})
}

func TestLongComplaintsEndAPageEarly(t *testing.T) {
	s := Start(t)
	var runs []string
	for i := range 6 {
		_, run := s.Entrant("accused "+Show(i), Eat(9-i))
		runs = append(runs, s.Dispute(s.Register("doubter "+Show(i)), run.ID).RunID)
	}
	Try(s.Database().Exec(s.Ctx, `
		INSERT INTO complaints (dispute, player, reason, made_at)
		SELECT dispute, player, $1, made_at FROM complaints, generate_series(1, 30)`, strings.Repeat("x", 2000))).Must(t)

	for _, list := range []string{"cases", "disputes"} {
		page := s.Send(Request{Line: "GET /v1/" + list, Token: s.AdminToken}).Is(t, http.StatusOK)
		if size := len(page.Body); size > 160<<10 {
			t.Errorf("a page of %s has %d bytes", list, size)
		}
	}
	Equal(t, "cases on all pages", len(slices.Concat(cases(s, 50)...)), len(runs))
	Equal(t, "disputes on all pages", RunsOf(All(t, s.Admin().AllDisputes(s.Ctx, client.Open))), runs)
}

func TestComplainingAgainDoesNotPutOffAFinal(t *testing.T) {
	s := Start(t)
	cup, adder, viper := s.Cup(Rules{}), s.Register("adder"), s.Register("viper")
	kept, removed := cup.Play(adder, 1, Plan{Apples: 2}), cup.Play(viper, 1, Plan{Apples: 3})
	cup.End()
	s.Dispute(viper, kept.ID)
	cup.Finalize().Refused(t, "conflict")
	s.SetStatus(kept.ID, client.Verified)
	s.SetStatus(removed.ID, client.Disqualified)
	s.Dispute(viper, removed.ID) // The first appeal is heard.
	cup.Finalize().Refused(t, "conflict")
	s.SetStatus(removed.ID, client.Disqualified)

	s.Dispute(viper, kept.ID)
	s.Dispute(viper, removed.ID)
	cup.Finalize().Must(t)
}

func TestNewAccountsWithACheapRunSinkNeitherAHeldRunNorAnOlderPlayersComplaint(t *testing.T) {
	s := Start(t, HoldFlagged)
	adder, _ := s.Entrant("adder", Eat(1))
	s.Clock.Advance(Day)
	_, held := s.Entrant("viper", Toured(t, 7, 100))
	_, doubted := s.Entrant("krait", Eat(1))
	mamba, best := s.Entrant("mamba", Toured(t, 8, 120))
	s.SetStatus(best.ID, client.Verified)
	newcomer, _ := s.Entrant("newcomer", Eat(1))
	s.Dispute(newcomer, best.ID)
	s.Dispute(mamba, best.ID)
	s.Dispute(adder, doubted.ID)
	want := []string{held.ID, doubted.ID, best.ID}
	Equal(t, "the queue", RunsOf(s.Queue()), want)

	s.Change(mamba, client.PlayerChange{Banned: new(true)})
	s.Change(mamba, client.PlayerChange{Banned: new(false)})
	Equal(t, "the queue after a ban is lifted", RunsOf(s.Queue()), want)
}
