package httpapi_test

import (
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

func runsOf(disputes []client.Dispute) []string {
	return each(disputes, func(d client.Dispute) string { return d.RunID })
}

func reasonsOf(d client.Dispute) []string {
	return each(d.Reasons, func(c client.Complaint) string { return c.Reason })
}

func TestReasonsJoinARunsOneOpenDispute(t *testing.T) {
	s := start(t)
	_, run := s.entrant("adder", eat(1))
	mamba, krait := s.register("mamba"), s.register("krait")
	complain := func(p player, reason string, status int) client.Dispute {
		t.Helper()
		a := s.send(request{line: "POST /v1/runs/" + run.ID + "/disputes", token: p.Token, body: `{"reason":"` + reason + `"}`})
		return decode[client.Dispute](t, a.is(t, status).body)
	}

	opened := complain(mamba, "Too quick.", http.StatusCreated)
	joined := complain(krait, "Too neat.", http.StatusOK)
	complain(krait, "Too neat.", http.StatusOK) // a retry

	equal(t, "the dispute", joined.ID, opened.ID)
	equal(t, "what a player is shown", reasonsOf(joined), []string{"Too neat."})
	equal(t, "what a moderator is shown", reasonsOf(only(t, s.queue())), []string{"Too quick.", "Too neat."})
	s.shows(query{}, "1 adder")

	try(s.Admin().Rule(s.ctx, opened.ID, client.Keep, "Ordinary play.")).must(t)
	complain(s.register("cobra"), "New evidence.", http.StatusCreated)
	equal(t, "the new dispute", reasonsOf(only(t, s.queue())), []string{"New evidence."})
}

func TestConcurrentComplaintsOpenOneDispute(t *testing.T) {
	s := start(t)
	_, run := s.entrant("adder", eat(1))
	players := each([]string{"a", "b", "c", "d", "e", "f"}, s.register)

	outcomes := atOnce(len(players), func(i int) (client.Dispute, error) { return players[i].api.Dispute(s.ctx, run.ID, "Too neat.") })

	dispute := only(t, s.queue())
	equal(t, "reasons", len(dispute.Reasons), len(players))
	for _, o := range outcomes {
		equal(t, "the dispute", o.must(t).ID, dispute.ID)
	}
}

func TestTheQueuePutsTheBestRankedRunFirst(t *testing.T) {
	s := start(t)
	s.entrant("top", eat(9))
	s.entrant("next", eat(8))
	adder, fourth := s.entrant("adder", eat(6))
	mamba, third := s.entrant("mamba", eat(7))
	first := s.submit(adder, plan{board: medium, apples: 2}.play()).ID
	second := s.submit(mamba, plan{board: medium, apples: 1}.play()).ID
	unranked := s.reject(adder, eat(9))
	for i, id := range []string{unranked, fourth.ID, second, third.ID, first} {
		s.dispute(s.register("doubter "+show(i)), id)
	}
	paged := func() (disputes []client.Dispute) {
		for at := (client.Page{Limit: 2}); ; {
			page := try(s.Admin().Disputes(s.ctx, "", at)).must(t)
			disputes = append(disputes, page.Disputes...)
			if at.Cursor = page.NextCursor; at.Cursor == "" {
				return disputes
			}
		}
	}
	equal(t, "runs", runsOf(paged()), []string{first, second, third.ID, fourth.ID, unranked})
	equal(t, "ranks", each(paged(), func(d client.Dispute) *int { return d.Rank }), []*int{new(1), new(2), new(3), new(4), nil})

	for i := range 4 {
		s.entrant("newcomer "+show(i), plan{board: medium, apples: 3}.play())
	}
	equal(t, "runs, once the ranks have moved", runsOf(paged()), []string{third.ID, fourth.ID, first, second, unranked})

	s.change(adder, client.PlayerChange{Division: new(client.Bot)})
	equal(t, "runs, after a move to the bots", runsOf(paged())[2:], []string{third.ID, second, unranked})
}

func TestARulingClosesADispute(t *testing.T) {
	s := start(t)
	moderator, mongoose := s.moderator("mongoose")
	adder, fair := s.entrant("adder", eat(1))
	mamba, foul := s.entrant("mamba", eat(2))
	first, second := s.dispute(mamba, fair.ID), s.dispute(adder, foul.ID)
	s.clock.Advance(day)

	disqualified := try(mongoose.Rule(s.ctx, second.ID, client.Disqualify, "A program.")).must(t)
	kept := try(mongoose.Rule(s.ctx, first.ID, client.Keep, "Ordinary play.")).must(t)

	equal(t, "the ruling", disqualified.Ruling, &client.Action{
		Action: "disqualify", By: client.Actor{Role: "moderator", ID: moderator.ID, Name: "mongoose"},
		PlayerID: mamba.ID, RunID: foul.ID, Reason: "A program.", At: friday.Add(day),
	})
	equal(t, "the run's history", s.run(foul.ID).History, []client.Action{*disqualified.Ruling})
	equal(t, "statuses", []any{kept.Status, kept.Run.Status, disqualified.Run.Status}, []any{client.Closed, client.Verified, client.Disqualified})
	s.shows(query{}, "1 adder")
	equal(t, "the queue", s.queue(), nil)
	closed := try(mongoose.Disputes(s.ctx, client.Closed, client.Page{Limit: 1})).must(t)
	rest := try(mongoose.Disputes(s.ctx, client.Closed, client.Page{Cursor: closed.NextCursor})).must(t)
	equal(t, "closed disputes", runsOf(append(closed.Disputes, rest.Disputes...)), []string{fair.ID, foul.ID})
	try(mongoose.Rule(s.ctx, first.ID, client.Disqualify, "On second thought.")).refused(t, "conflict")
}

func TestARejectedAttemptCanBeDisputedButNeverRanked(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	id := s.reject(adder, eat(2))
	for _, status := range []client.Status{client.Verified, client.Disqualified} {
		try(s.Admin().SetRunStatus(s.ctx, id, status, "As asked.")).refused(t, "conflict")
	}
	for _, decision := range []client.Decision{client.Keep, client.Disqualify} {
		ruled := try(s.Admin().Rule(s.ctx, s.dispute(adder, id).ID, decision, "The client has a bug.")).must(t)
		equal(t, "status", ruled.Run.Status, client.Rejected)
	}
	s.shows(query{}, "")
}

func TestAPlayerCanHaveOnlyTenComplaintsWaiting(t *testing.T) {
	s := start(t)
	adder, mamba := s.register("adder"), s.register("mamba")
	var disputes []client.Dispute
	for laps := range 10 {
		disputes = append(disputes, s.dispute(mamba, s.submit(adder, plan{laps: laps, apples: 1}.play()).ID))
	}
	eleventh := s.submit(adder, eat(2)).ID

	try(mamba.api.Dispute(s.ctx, eleventh, "One more.")).refused(t, "rate_limited")
	try(mamba.api.Dispute(s.ctx, disputes[0].RunID, "Another reason.")).refused(t, "rate_limited")
	equal(t, "a retry", s.dispute(mamba, disputes[0].RunID).Reasons, disputes[0].Reasons)

	try(s.Admin().Rule(s.ctx, disputes[0].ID, client.Keep, "Ordinary play.")).must(t)
	s.dispute(mamba, eleventh)
}

// Otherwise a banned cheat could keep the head of the queue filled with perfect games.
func TestABannedPlayersRunsDoNotLeadTheQueue(t *testing.T) {
	s := start(t)
	cheat, _ := s.entrant("cheat", toured(t, 1, 0))
	_, ranked := s.entrant("adder", eat(1))
	s.dispute(s.register("mamba"), ranked.ID)

	s.change(cheat, client.PlayerChange{Banned: new(true)})
	s.submit(cheat, toured(t, 2, 0))
	equal(t, "the first run during the ban", s.queue()[0].RunID, ranked.ID)

	s.change(cheat, client.PlayerChange{Banned: new(false)})
	equal(t, "the last run after it", runsOf(s.queue())[2:], []string{ranked.ID})
}

func TestABannedPlayerCanOnlyAppeal(t *testing.T) {
	s := start(t)
	adder, own := s.entrant("adder", eat(1))
	_, other := s.entrant("mamba", eat(1))
	s.change(adder, client.PlayerChange{Banned: new(true)})

	try(adder.api.Dispute(s.ctx, other.ID, "Out of spite.")).refused(t, "forbidden")
	equal(t, "the rank at stake", s.dispute(adder, own.ID).Rank, nil)
}

// Otherwise throwaway accounts could fill the queue with disputes that have no reason.
func TestADisputeGoesWithItsOnlyComplainant(t *testing.T) {
	s := start(t)
	adder, alone := s.entrant("adder", eat(1))
	shared := s.submit(adder, eat(2))
	mamba := s.register("mamba")
	s.dispute(mamba, alone.ID)
	s.dispute(mamba, shared.ID)
	s.dispute(s.register("krait"), shared.ID)

	did(mamba.api.DeletePlayer(s.ctx, mamba.ID)).must(t)

	equal(t, "the queue", runsOf(s.queue()), []string{shared.ID})
}

func TestTheServicesReasonsComeFirstAndOnceAndOutlastAComplainant(t *testing.T) {
	s := start(t)
	adder, run := s.entrant("adder", toured(t, 1, 0))
	opening := only(t, s.queue()).Reasons
	mamba := s.register("mamba")
	equal(t, "the reasons that a complainant sees", len(s.dispute(mamba, run.ID).Reasons), 1)

	s.change(adder, client.PlayerChange{Division: new(client.Bot)})
	s.change(adder, client.PlayerChange{Division: new(client.Human)})
	dispute := only(t, s.queue())
	equal(t, "the reasons before the complaint", dispute.Reasons[:len(dispute.Reasons)-1], opening)
	s.send(request{
		line: "POST /v1/disputes/" + dispute.ID + "/ruling", token: s.AdminToken,
		body: `{"decision":"keep","reason":"Fine.","reasons_seen":` + show(len(opening)) + `}`,
	}).refused(t, http.StatusConflict, "conflict")

	did(mamba.api.DeletePlayer(s.ctx, mamba.ID)).must(t)
	equal(t, "the reasons that are left", only(t, s.queue()).Reasons, opening)
}
