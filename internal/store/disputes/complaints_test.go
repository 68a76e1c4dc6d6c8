package disputes_test

import (
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestMain(m *testing.M) { Main(m) }

func reasonsOf(d client.Dispute) []string {
	return Each(d.Reasons, func(c client.Complaint) string { return c.Reason })
}

func TestReasonsJoinARunsOneOpenDispute(t *testing.T) {
	s := Start(t)
	_, run := s.Entrant("adder", Eat(1))
	mamba, krait := s.Register("mamba"), s.Register("krait")
	complain := func(p Player, reason string, status int) client.Dispute {
		t.Helper()
		a := s.Send(Request{Line: "POST /v1/runs/" + run.ID + "/disputes", Token: p.Token,
			Body: `{"reason":"` + reason + `"}`})
		return Decode[client.Dispute](t, a.Is(t, status).Body)
	}

	opened := complain(mamba, "Too quick.", http.StatusCreated)
	joined := complain(krait, "Too neat.", http.StatusOK)
	complain(krait, "Too neat.", http.StatusOK) // a retry

	Equal(t, "the dispute", joined.ID, opened.ID)
	Equal(t, "what a player is shown", reasonsOf(joined), []string{"Too neat."})
	Equal(t, "what a moderator is shown", reasonsOf(Only(t, s.Queue())), []string{"Too quick.", "Too neat."})
	s.Shows(Query{}, "1 adder")

	Try(s.Admin().Rule(s.Ctx, opened.ID, client.Keep, "Ordinary play.")).Must(t)
	complain(s.Register("cobra"), "New evidence.", http.StatusCreated)
	Equal(t, "the new dispute", reasonsOf(Only(t, s.Queue())), []string{"New evidence."})
}

func TestConcurrentComplaintsOpenOneDispute(t *testing.T) {
	s := Start(t)
	_, run := s.Entrant("adder", Eat(1))
	players := Each([]string{"a", "b", "c", "d", "e", "f"}, s.Register)

	outcomes := AtOnce(len(players),
		func(i int) (client.Dispute, error) { return players[i].API.Dispute(s.Ctx, run.ID, "Too neat.") })

	dispute := Only(t, s.Queue())
	Equal(t, "reasons", len(dispute.Reasons), len(players))
	for _, o := range outcomes {
		Equal(t, "the dispute", o.Must(t).ID, dispute.ID)
	}
}

func TestTheQueuePutsTheBestRankedRunFirst(t *testing.T) {
	s := Start(t)
	s.Entrant("top", Eat(9))
	s.Entrant("next", Eat(8))
	adder, fourth := s.Entrant("adder", Eat(6))
	mamba, third := s.Entrant("mamba", Eat(7))
	first := s.Submit(adder, Plan{Board: Medium, Apples: 2}.Play()).ID
	second := s.Submit(mamba, Plan{Board: Medium, Apples: 1}.Play()).ID
	unranked := s.Reject(adder, Eat(9))
	for i, id := range []string{unranked, fourth.ID, second, third.ID, first} {
		s.Dispute(s.Register("doubter "+Show(i)), id)
	}
	paged := func() (disputes []client.Dispute) {
		for at := (client.Page{Limit: 2}); ; {
			page := Try(s.Admin().Disputes(s.Ctx, "", at)).Must(t)
			disputes = append(disputes, page.Disputes...)
			if at.Cursor = page.NextCursor; at.Cursor == "" {
				return disputes
			}
		}
	}
	Equal(t, "runs", RunsOf(paged()), []string{first, second, third.ID, fourth.ID, unranked})
	Equal(t, "ranks", Each(paged(), func(d client.Dispute) *int { return d.Rank }),
		[]*int{new(1), new(2), new(3), new(4), nil})

	for i := range 4 {
		s.Entrant("newcomer "+Show(i), Plan{Board: Medium, Apples: 3}.Play())
	}
	Equal(t, "runs, once the ranks have moved", RunsOf(paged()), []string{third.ID, fourth.ID, first, second, unranked})

	s.Change(adder, client.PlayerChange{Division: new(client.Bot)})
	Equal(t, "runs, after a move to the bots", RunsOf(paged())[2:], []string{third.ID, second, unranked})
}

func TestARulingClosesADispute(t *testing.T) {
	s := Start(t)
	moderator, mongoose := s.Moderator("mongoose")
	adder, fair := s.Entrant("adder", Eat(1))
	mamba, foul := s.Entrant("mamba", Eat(2))
	first, second := s.Dispute(mamba, fair.ID), s.Dispute(adder, foul.ID)
	s.Clock.Advance(Day)

	disqualified := Try(mongoose.Rule(s.Ctx, second.ID, client.Disqualify, "A program.")).Must(t)
	kept := Try(mongoose.Rule(s.Ctx, first.ID, client.Keep, "Ordinary play.")).Must(t)

	Equal(t, "the ruling", disqualified.Ruling, &client.Action{
		Action: "disqualify", By: client.Actor{Role: "moderator", ID: moderator.ID, Name: "mongoose"},
		PlayerID: mamba.ID, RunID: foul.ID, Reason: "A program.", At: Friday.Add(Day),
	})
	Equal(t, "the run's history", s.Run(foul.ID).History, []client.Action{*disqualified.Ruling})
	Equal(t, "statuses", []any{kept.Status, kept.Run.Status, disqualified.Run.Status},
		[]any{client.Closed, client.Verified, client.Disqualified})
	s.Shows(Query{}, "1 adder")
	Equal(t, "the queue", s.Queue(), nil)
	closed := Try(mongoose.Disputes(s.Ctx, client.Closed, client.Page{Limit: 1})).Must(t)
	rest := Try(mongoose.Disputes(s.Ctx, client.Closed, client.Page{Cursor: closed.NextCursor})).Must(t)
	Equal(t, "closed disputes", RunsOf(append(closed.Disputes, rest.Disputes...)), []string{fair.ID, foul.ID})
	Try(mongoose.Rule(s.Ctx, first.ID, client.Disqualify, "On second thought.")).Refused(t, "conflict")
}

func TestARejectedAttemptCanBeDisputedButNeverRanked(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	id := s.Reject(adder, Eat(2))
	for _, status := range []client.Status{client.Verified, client.Disqualified} {
		Try(s.Admin().SetRunStatus(s.Ctx, id, status, "As asked.")).Refused(t, "conflict")
	}
	for _, decision := range []client.Decision{client.Keep, client.Disqualify} {
		ruled := Try(s.Admin().Rule(s.Ctx, s.Dispute(adder, id).ID, decision, "The client has a bug.")).Must(t)
		Equal(t, "status", ruled.Run.Status, client.Rejected)
	}
	s.Shows(Query{}, "")
}

func TestAPlayerCanHaveOnlyTenComplaintsWaiting(t *testing.T) {
	s := Start(t)
	adder, mamba := s.Register("adder"), s.Register("mamba")
	var disputes []client.Dispute
	for laps := range 10 {
		disputes = append(disputes, s.Dispute(mamba, s.Submit(adder, Plan{Laps: laps, Apples: 1}.Play()).ID))
	}
	eleventh := s.Submit(adder, Eat(2)).ID

	Try(mamba.API.Dispute(s.Ctx, eleventh, "One more.")).Refused(t, "rate_limited")
	Try(mamba.API.Dispute(s.Ctx, disputes[0].RunID, "Another reason.")).Refused(t, "rate_limited")
	Equal(t, "a retry", s.Dispute(mamba, disputes[0].RunID).Reasons, disputes[0].Reasons)

	Try(s.Admin().Rule(s.Ctx, disputes[0].ID, client.Keep, "Ordinary play.")).Must(t)
	s.Dispute(mamba, eleventh)
}

// Otherwise a banned cheat could keep the head of the queue filled with perfect games.
func TestABannedPlayersRunsDoNotLeadTheQueue(t *testing.T) {
	s := Start(t)
	cheat, _ := s.Entrant("cheat", Toured(t, 1, 0))
	_, ranked := s.Entrant("adder", Eat(1))
	s.Dispute(s.Register("mamba"), ranked.ID)

	s.Change(cheat, client.PlayerChange{Banned: new(true)})
	s.Submit(cheat, Toured(t, 2, 0))
	Equal(t, "the first run during the ban", s.Queue()[0].RunID, ranked.ID)

	s.Change(cheat, client.PlayerChange{Banned: new(false)})
	Equal(t, "the last run after it", RunsOf(s.Queue())[2:], []string{ranked.ID})
}

func TestABannedPlayerCanOnlyAppeal(t *testing.T) {
	s := Start(t)
	adder, own := s.Entrant("adder", Eat(1))
	_, other := s.Entrant("mamba", Eat(1))
	s.Change(adder, client.PlayerChange{Banned: new(true)})

	Try(adder.API.Dispute(s.Ctx, other.ID, "Out of spite.")).Refused(t, "forbidden")
	Equal(t, "the rank at stake", s.Dispute(adder, own.ID).Rank, nil)
}

// Otherwise throwaway accounts could fill the queue with disputes that have no reason.
func TestADisputeGoesWithItsOnlyComplainant(t *testing.T) {
	s := Start(t)
	adder, alone := s.Entrant("adder", Eat(1))
	shared := s.Submit(adder, Eat(2))
	mamba := s.Register("mamba")
	s.Dispute(mamba, alone.ID)
	s.Dispute(mamba, shared.ID)
	s.Dispute(s.Register("krait"), shared.ID)

	Did(mamba.API.DeletePlayer(s.Ctx, mamba.ID)).Must(t)

	Equal(t, "the queue", RunsOf(s.Queue()), []string{shared.ID})
}

func TestTheServicesReasonsComeFirstAndOnceAndOutlastAComplainant(t *testing.T) {
	s := Start(t)
	adder, run := s.Entrant("adder", Toured(t, 1, 0))
	opening := Only(t, s.Queue()).Reasons
	mamba := s.Register("mamba")
	Equal(t, "the reasons that a complainant sees", len(s.Dispute(mamba, run.ID).Reasons), 1)

	s.Change(adder, client.PlayerChange{Division: new(client.Bot)})
	s.Change(adder, client.PlayerChange{Division: new(client.Human)})
	dispute := Only(t, s.Queue())
	Equal(t, "the reasons before the complaint", dispute.Reasons[:len(dispute.Reasons)-1], opening)
	s.Send(Request{
		Line: "POST /v1/disputes/" + dispute.ID + "/ruling", Token: s.AdminToken,
		Body: `{"decision":"keep","reason":"Fine.","reasons_seen":` + Show(len(opening)) + `}`,
	}).Refused(t, http.StatusConflict, "conflict")

	Did(mamba.API.DeletePlayer(s.Ctx, mamba.ID)).Must(t)
	Equal(t, "the reasons that are left", Only(t, s.Queue()).Reasons, opening)
}
