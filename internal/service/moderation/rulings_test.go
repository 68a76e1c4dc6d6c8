package moderation_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestMain(m *testing.M) { Main(m) }

// duel has adder lead mamba on every kind of leaderboard, with a second-best run that trails.
func duel(s Instance) (adder Player, best client.Submission, everywhere []Query) {
	s.T.Helper()
	adder = s.Register("adder")
	s.PlayLive(adder, 1)
	best = s.PlayLive(adder, 3)
	s.PlayLive(s.Register("mamba"), 2)
	for _, q := range []Query{{}, {Period: "2026-12-25"}, {Period: "2026-W52"}, {Game: best.Game}, {Daily: "2026-12-25"}} {
		liveOnly := q
		liveOnly.Live = true
		everywhere = append(everywhere, q, liveOnly)
	}
	s.Clock.Advance(30 * Day)
	return adder, best, everywhere
}

func showsOnAll(s Instance, queries []Query, division client.Division, want string) {
	s.T.Helper()
	for _, q := range queries {
		q.Division = division
		s.Shows(q, want)
	}
	s.Check()
}

func TestTheNextBestTakesADisqualifiedRunsPlaceEverywhere(t *testing.T) {
	s := Start(t)
	_, best, everywhere := duel(s)
	s.Dispute(s.Register("krait"), best.ID)

	Equal(t, "status", s.SetStatus(best.ID, client.Disqualified).Status, client.Disqualified)
	showsOnAll(s, everywhere, client.Human, "1 mamba, 2 adder")
	Equal(t, "the queue", s.Queue(), nil)

	s.SetStatus(best.ID, client.Disqualified) // a retry
	reinstated := s.SetStatus(best.ID, client.Verified)
	showsOnAll(s, everywhere, client.Human, "1 adder, 2 mamba")
	Equal(t, "history", ActionsOf(reinstated.History), []string{"disqualify", "reinstate"})
}

func TestAReinstatedRunKeepsItsPlaceInATie(t *testing.T) {
	s := Start(t)
	_, first := s.Entrant("adder", Eat(1))
	s.Entrant("mamba", Eat(1))
	s.SetStatus(first.ID, client.Disqualified)
	s.SetStatus(first.ID, client.Verified)
	s.Shows(Query{}, "1 adder, 1 mamba")
}

func TestABannedPlayerRanksNowhereUntilTheBanIsLifted(t *testing.T) {
	s := Start(t)
	other := s.Another()
	adder, _, everywhere := duel(s)
	other.Submit(adder, Eat(1))

	s.Change(adder, client.PlayerChange{Banned: new(true)})
	run := other.Submit(adder, Eat(5))
	Equal(t, "the answer", run, client.Submission{Run: s.Run(run.ID), Created: true})
	Equal(t, "the rank in the statistics", Only(t, Try(adder.API.Me(s.Ctx)).Must(t).Stats).Rank, nil)
	Try(s.Client.Window(s.Ctx, Small, adder.ID, 0, Query{})).Refused(t, "not_ranked")
	showsOnAll(s, everywhere, client.Human, "1 mamba")

	s.Change(adder, client.PlayerChange{Banned: new(false)})
	showsOnAll(s, everywhere, client.Human, "1 adder, 2 mamba")
	Equal(t, "the entry", s.Leaderboard(Query{}).Entries[0].RunID, run.ID)
}

func TestAMovedPlayerTakesTheirRunsAlong(t *testing.T) {
	s := Start(t)
	adder, _, everywhere := duel(s)

	s.Change(adder, client.PlayerChange{Division: new(client.Bot)})
	s.Submit(adder, Eat(5))

	showsOnAll(s, everywhere, client.Human, "1 mamba")
	showsOnAll(s, everywhere, client.Bot, "1 adder")
}

func TestEachActionIsInTheHistory(t *testing.T) {
	s := Start(t)
	moderator, mongoose := s.Moderator("mongoose")
	adder, run := s.Entrant("adder", Eat(1))
	s.Change(s.Register("mamba"), client.PlayerChange{Banned: new(true)})
	for _, change := range []client.PlayerChange{
		{Banned: new(true)}, {Banned: new(true)}, {Banned: new(false)}, {Name: new("asp")}, {NameLocked: new(true)},
		{NameLocked: new(false)},
		{Division: new(client.Bot)}, {Division: new(client.Human)},
	} {
		change.Reason = "See <the report>."
		Try(mongoose.ChangePlayer(s.Ctx, adder.ID, change)).Must(t)
	}
	s.SetStatus(run.ID, client.Disqualified)
	Try(mongoose.ReplaceToken(s.Ctx, adder.ID)).Must(t)
	Did(s.Admin().RevokeModerator(s.Ctx, moderator.ID)).Must(t)

	history := All(t, s.Admin().AllHistory(s.Ctx, adder.ID))
	want := []string{"replace_token", "disqualify", "move_to_human", "move_to_bot", "unlock_name", "lock_name", "rename",
		"unban", "ban"}
	Equal(t, "actions on the player", ActionsOf(history), want)
	Equal(t, "the ban", history[len(history)-1], client.Action{
		Action: "ban", By: client.Actor{Role: "moderator", ID: moderator.ID, Name: "mongoose"}, PlayerID: adder.ID,
		Reason: "See <the report>.", At: Friday,
		SubjectName: "asp", RulingID: "3",
	})
	Equal(t, "who disqualified", history[1].By, client.Actor{Role: "admin"})

	first := Try(s.Admin().History(s.Ctx, "", client.Page{Limit: 5})).Must(t)
	rest := Try(s.Admin().History(s.Ctx, "", client.Page{Cursor: first.NextCursor})).Must(t)
	Equal(t, "all actions", ActionsOf(append(first.History, rest.History...)),
		slices.Concat([]string{"revoke_moderator"}, want, []string{"ban", "add_moderator"}))
}

func TestTheDatabaseKeepsTheHistoryAppendOnly(t *testing.T) {
	s := Start(t)
	s.Change(s.Register("adder"), client.PlayerChange{Banned: new(true), Reason: "A program."})
	database := s.Database()
	for _, statement := range []string{
		"UPDATE history SET action = 'unban'", "UPDATE history SET reason = ''", "DELETE FROM history",
		"TRUNCATE history CASCADE",
	} {
		if _, err := database.Exec(s.Ctx, statement); err == nil {
			t.Errorf("%s succeeded", statement)
		} else {
			Contains(t, err.Error(), "append-only")
		}
	}
}

func TestARevokedModeratorIsListedAndPowerless(t *testing.T) {
	s := Start(t)
	other := s.Another()
	moderator, _ := s.Moderator("mongoose")
	mongoose := other.Client.As(moderator.Token)
	Try(mongoose.Disputes(s.Ctx, "", client.Page{})).Must(t)

	for range 2 { // the second is a retry, and keeps the time of the first
		s.Clock.Advance(Day)
		Did(s.Admin().RevokeModerator(s.Ctx, moderator.ID)).Must(t)
	}

	Try(mongoose.Disputes(s.Ctx, "", client.Page{})).Refused(t, "unauthorized")
	Equal(t, "moderators", Try(s.Admin().Moderators(s.Ctx)).Must(t), []client.Moderator{
		{ID: moderator.ID, Name: "mongoose", CreatedAt: Friday, RevokedAt: new(Friday.Add(Day))},
	})
}

func TestTheHistorySaysWhatCanBeUndone(t *testing.T) {
	s := Start(t, Background)
	s.Moderator("mongoose")
	adder, run := s.Entrant("adder", Eat(1))
	s.SetStatus(run.ID, client.Disqualified)
	s.SetStatus(run.ID, client.Verified)
	s.Change(adder, client.PlayerChange{Banned: new(true)})
	s.Change(adder, client.PlayerChange{Name: new("asp"), Banned: new(false)})
	history := func() []string {
		return Each(All(t, s.Admin().AllHistory(s.Ctx, "")), func(a client.Action) string {
			return fmt.Sprintf("%s %s/%s %t", a.Action, a.SubjectName, a.FormerName, a.Undoable)
		})
	}
	Equal(t, "history", history(), []string{
		"unban asp/ true", "rename asp/adder true", "ban asp/ false", "reinstate asp/ true", "disqualify asp/ false",
		"add_moderator mongoose/ false",
	})

	Did(s.Admin().DeletePlayerWithReason(s.Ctx, adder.ID, "They asked for it.")).Must(t)
	Equal(t, "history after a deletion", history()[:3], []string{"delete / false", "unban / false", "rename / false"})
	Equal(t, "its reason", All(t, s.Admin().AllHistory(s.Ctx, adder.ID))[0].Reason, "They asked for it.")
	Lacks(t, "the database", s.Stored(), "adder")
	Contains(t, Try(s.Client.Run(s.Ctx, run.ID)).Refused(t, "deleted").Detail, "moderator")
}

func TestARulingIsRefusedWhenMoreHasHappenedThanWasSeen(t *testing.T) {
	s := Start(t)
	adder, run := s.Entrant("adder", Eat(1))
	setStatus := func(fields string) Answer {
		return s.Send(Request{Line: "PUT /v1/runs/" + run.ID + "/status", Token: s.AdminToken,
			Body: `{"status":"verified","reason":"Fine.",` + fields + `}`})
	}
	dispute := s.Dispute(s.Register("mamba"), run.ID)
	rule := func(fields string) Answer {
		return s.Send(Request{Line: "POST /v1/disputes/" + dispute.ID + "/ruling", Token: s.AdminToken,
			Body: `{"decision":"disqualify","reason":"No.",` + fields + `}`})
	}
	Contains(t, setStatus(`"reasons_seen":0`).Refused(t, http.StatusConflict, "conflict").Detail, "complaint")
	s.Dispute(s.Register("krait"), run.ID)
	Contains(t, rule(`"reasons_seen":1,"ban":true`).Refused(t, http.StatusConflict, "conflict").Detail, "complaint")
	Equal(t, "whether a refused ruling bans", Try(adder.API.Me(s.Ctx)).Must(t).Banned, false)
	Equal(t, "a wrong type", rule(`"ban":1`).Refused(t, http.StatusBadRequest, "invalid_parameter").Detail,
		"ban must be true or false")

	rule(`"reasons_seen":2,"rulings_seen":0`).Is(t, http.StatusOK)
	Contains(t, setStatus(`"rulings_seen":0`).Refused(t, http.StatusConflict, "conflict").Detail, "ruling")
	Equal(t, "the status", s.Run(run.ID).Status, client.Disqualified)
	setStatus(`"reasons_seen":0,"rulings_seen":1`).Is(t, http.StatusOK)
	setStatus(`"reasons_seen":0,"rulings_seen":1`).Is(t, http.StatusOK) // a retry
}
