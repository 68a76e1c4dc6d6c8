package httpapi_test

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

func actionsOf(history []client.Action) []string {
	return each(history, func(a client.Action) string { return a.Action })
}

// duel has adder lead mamba on every kind of leaderboard, with a second-best run that trails.
func (s instance) duel() (adder player, best client.Submission, everywhere []query) {
	s.t.Helper()
	adder = s.register("adder")
	s.playLive(adder, 1)
	best = s.playLive(adder, 3)
	s.playLive(s.register("mamba"), 2)
	for _, q := range []query{{}, {Period: "2026-12-25"}, {Period: "2026-W52"}, {Game: best.Game}, {Daily: "2026-12-25"}} {
		liveOnly := q
		liveOnly.Live = true
		everywhere = append(everywhere, q, liveOnly)
	}
	s.clock.Advance(30 * day)
	return adder, best, everywhere
}

func (s instance) showsOnAll(queries []query, division client.Division, want string) {
	s.t.Helper()
	for _, q := range queries {
		q.Division = division
		s.shows(q, want)
	}
	s.Check()
}

func TestTheNextBestTakesADisqualifiedRunsPlaceEverywhere(t *testing.T) {
	s := start(t)
	_, best, everywhere := s.duel()
	s.dispute(s.register("krait"), best.ID)

	equal(t, "status", s.setStatus(best.ID, client.Disqualified).Status, client.Disqualified)
	s.showsOnAll(everywhere, client.Human, "1 mamba, 2 adder")
	equal(t, "the queue", s.queue(), nil)

	s.setStatus(best.ID, client.Disqualified) // a retry
	reinstated := s.setStatus(best.ID, client.Verified)
	s.showsOnAll(everywhere, client.Human, "1 adder, 2 mamba")
	equal(t, "history", actionsOf(reinstated.History), []string{"disqualify", "reinstate"})
}

func TestAReinstatedRunKeepsItsPlaceInATie(t *testing.T) {
	s := start(t)
	_, first := s.entrant("adder", eat(1))
	s.entrant("mamba", eat(1))
	s.setStatus(first.ID, client.Disqualified)
	s.setStatus(first.ID, client.Verified)
	s.shows(query{}, "1 adder, 1 mamba")
}

func TestABannedPlayerRanksNowhereUntilTheBanIsLifted(t *testing.T) {
	s := start(t)
	other := s.another()
	adder, _, everywhere := s.duel()
	other.submit(adder, eat(1))

	s.change(adder, client.PlayerChange{Banned: new(true)})
	run := other.submit(adder, eat(5))
	equal(t, "the answer", run, client.Submission{Run: s.run(run.ID), Created: true})
	equal(t, "the rank in the statistics", only(t, try(adder.api.Me(s.ctx)).must(t).Stats).Rank, nil)
	try(s.Client.Window(s.ctx, small, adder.ID, 0, query{})).refused(t, "not_ranked")
	s.showsOnAll(everywhere, client.Human, "1 mamba")

	s.change(adder, client.PlayerChange{Banned: new(false)})
	s.showsOnAll(everywhere, client.Human, "1 adder, 2 mamba")
	equal(t, "the entry", s.leaderboard(query{}).Entries[0].RunID, run.ID)
}

func TestAMovedPlayerTakesTheirRunsAlong(t *testing.T) {
	s := start(t)
	adder, _, everywhere := s.duel()

	s.change(adder, client.PlayerChange{Division: new(client.Bot)})
	s.submit(adder, eat(5))

	s.showsOnAll(everywhere, client.Human, "1 mamba")
	s.showsOnAll(everywhere, client.Bot, "1 adder")
}

func TestEachActionIsInTheHistory(t *testing.T) {
	s := start(t)
	moderator, mongoose := s.moderator("mongoose")
	adder, run := s.entrant("adder", eat(1))
	s.change(s.register("mamba"), client.PlayerChange{Banned: new(true)})
	for _, change := range []client.PlayerChange{
		{Banned: new(true)}, {Banned: new(true)}, {Banned: new(false)}, {Name: new("asp")}, {NameLocked: new(true)}, {NameLocked: new(false)},
		{Division: new(client.Bot)}, {Division: new(client.Human)},
	} {
		change.Reason = "See <the report>."
		try(mongoose.ChangePlayer(s.ctx, adder.ID, change)).must(t)
	}
	s.setStatus(run.ID, client.Disqualified)
	try(mongoose.ReplaceToken(s.ctx, adder.ID)).must(t)
	did(s.Admin().RevokeModerator(s.ctx, moderator.ID)).must(t)

	history := all(t, s.Admin().AllHistory(s.ctx, adder.ID))
	want := []string{"replace_token", "disqualify", "move_to_human", "move_to_bot", "unlock_name", "lock_name", "rename", "unban", "ban"}
	equal(t, "actions on the player", actionsOf(history), want)
	equal(t, "the ban", history[len(history)-1], client.Action{
		Action: "ban", By: client.Actor{Role: "moderator", ID: moderator.ID, Name: "mongoose"}, PlayerID: adder.ID, Reason: "See <the report>.", At: friday,
		SubjectName: "asp",
	})
	equal(t, "who disqualified", history[1].By, client.Actor{Role: "admin"})

	first := try(s.Admin().History(s.ctx, "", client.Page{Limit: 5})).must(t)
	rest := try(s.Admin().History(s.ctx, "", client.Page{Cursor: first.NextCursor})).must(t)
	equal(t, "all actions", actionsOf(append(first.History, rest.History...)), slices.Concat([]string{"revoke_moderator"}, want, []string{"ban", "add_moderator"}))
}

func TestTheDatabaseKeepsTheHistoryAppendOnly(t *testing.T) {
	s := start(t)
	s.change(s.register("adder"), client.PlayerChange{Banned: new(true), Reason: "A program."})
	database := s.database()
	for _, statement := range []string{
		"UPDATE history SET action = 'unban'", "UPDATE history SET reason = ''", "DELETE FROM history", "TRUNCATE history CASCADE",
	} {
		if _, err := database.Exec(s.ctx, statement); err == nil {
			t.Errorf("%s succeeded", statement)
		} else {
			contains(t, err.Error(), "append-only")
		}
	}
}

func TestARevokedModeratorIsListedAndPowerless(t *testing.T) {
	s := start(t)
	other := s.another()
	moderator, _ := s.moderator("mongoose")
	mongoose := other.Client.As(moderator.Token)
	try(mongoose.Disputes(s.ctx, "", client.Page{})).must(t)

	for range 2 { // the second is a retry, and keeps the time of the first
		s.clock.Advance(day)
		did(s.Admin().RevokeModerator(s.ctx, moderator.ID)).must(t)
	}

	try(mongoose.Disputes(s.ctx, "", client.Page{})).refused(t, "unauthorized")
	equal(t, "moderators", try(s.Admin().Moderators(s.ctx)).must(t), []client.Moderator{
		{ID: moderator.ID, Name: "mongoose", CreatedAt: friday, RevokedAt: new(friday.Add(day))},
	})
}
