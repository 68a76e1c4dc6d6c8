package httpapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/rejections"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/replay"
)

var buggyPlayers atomic.Int32

func init() {
	for _, pattern := range []string{
		"GET /v1/activity", "GET /v1/runs", "POST /v1/runs/{id}/accept", "GET /v1/rejections",
		"POST /v1/rejections/{id}/accept",
	} {
		audiences[pattern] = "moderator admin"
	}
	castExtras["attempts"] = func(s Instance) string {
		return s.Reject(s.Register(fmt.Sprint("buggy ", buggyPlayers.Add(1))), Eat(1))
	}
	castExtras["rejections"] = func(s Instance) string {
		if len(groups(s)) == 0 {
			castExtras["attempts"](s)
		}
		return fmt.Sprint(groups(s)[0].ID)
	}
}

// sendFlat submits a run of a release that gives each apple the same points, and returns the attempt's id.
func sendFlat(s Instance, p Player, release string, points int, r replay.Replay) string {
	s.T.Helper()
	r.Claim.Score = new(points * *r.Claim.Apples)
	return Try(p.API.SubmitWith(s.Ctx, r, client.Labels{Client: release})).Refused(s.T, "claim_mismatch").RunID
}

func groups(s Instance) (all []client.Rejection) {
	s.T.Helper()
	for Try(s.Core.AcceptRejections(s.Ctx)).Must(s.T) || Try(s.Core.AuditRejections(s.Ctx)).Must(s.T) {
		continue
	}
	return listedGroups(s)
}

func listedGroups(s Instance) (all []client.Rejection) {
	s.T.Helper()
	for page := (client.Page{Limit: 2}); ; {
		found := Try(s.Admin().Rejections(s.Ctx, page)).Must(s.T)
		if all, page.Cursor = append(all, found.Rejections...), found.NextCursor; page.Cursor == "" {
			return all
		}
	}
}

func summary(all []client.Rejection) []string {
	return Each(all, func(g client.Rejection) string {
		return fmt.Sprintf("%s %s %s: %d by %d, %d accepted", Show(g.Client), g.Code, Show(g.LikelyCause),
			g.Runs, g.Players, g.Accepted)
	})
}

func listedRuns(s Instance, query string) []string {
	s.T.Helper()
	answer := s.Send(Request{Line: "GET /v1/runs?" + query, Token: s.AdminToken}).Is(s.T, http.StatusOK)
	return Each(Decode[client.RunPage](s.T, answer.Body).Runs, func(r client.Run) string { return r.ID })
}

func TestRejectionsAreGroupedForAsLongAsTheyAreKept(t *testing.T) {
	s := Start(t, apitest.WithService(func(c *service.Config) { c.KeepRejected = Day }))
	adder, boa := s.Register("adder"), s.Register("boa")
	first := sendFlat(s, adder, "game/2", 10, Eat(3))
	s.Clock.Advance(time.Hour)
	second, third := sendFlat(s, adder, "game/2", 10, Eat(4)), sendFlat(s, boa, "game/2", 10, Eat(5))
	sendFlat(s, boa, "game/2", 10, Eat(5))
	ones := []string{sendFlat(s, boa, "game/3", 1, Eat(3)), sendFlat(s, boa, "game/3", 1, Eat(4))}
	late := s.Post(adder, `{"board":"12x12","game":914,"inputs":"R7D60"}`).Refused(t, 422, "ticks_after_end").RunID
	good := Try(boa.API.SubmitWith(s.Ctx, Eat(2), client.Labels{Client: "game/2"})).Must(t).ID

	all := groups(s)
	Equal(t, "the groups", summary(all), []string{
		`"game/2" claim_mismatch "flat_ten_points": 3 by 2, 0 accepted`,
		`"game/3" claim_mismatch "flat_one_point": 2 by 1, 0 accepted`,
		`null ticks_after_end null: 1 by 1, 0 accepted`,
	})
	Equal(t, "the latest", []any{all[0].RunID, all[0].LastAt, all[0].Mode}, []any{third, Friday.Add(time.Hour), "12x12"})
	for query, want := range map[string][]string{
		"limit=2": {good, late}, "client=": {late}, "likely_cause=": {late}, "mode=16x16": nil,
		"status=verified&mode=12x12":        {good},
		"client=game/2":                     {good, third, second, first},
		"client=game/2&status=rejected":     {third, second, first},
		"likely_cause=flat_one_point":       {ones[1], ones[0]},
		fmt.Sprint("rejection=", all[1].ID): {ones[1], ones[0]},
	} {
		Equal(t, query, listedRuns(s, query), want)
	}
	for _, query := range []string{"status=lost", "mode=none", "client=%00", "likely_cause=%ff", "rejection=x"} {
		s.Send(Request{Line: "GET /v1/runs?" + query, Token: s.AdminToken}).Refused(t, 400, "invalid_parameter")
	}
	Try(s.Admin().AcceptRejections(s.Ctx, all[2].ID, "Sorry.")).Refused(t, "conflict")
	Try(s.Admin().AcceptRejections(s.Ctx, 999, "Sorry.")).Refused(t, "not_found")

	s.Clock.Advance(Day - time.Minute)
	Try(s.Core.PruneRejected(s.Ctx)).Must(t)
	Contains(t, strings.Join(summary(groups(s)), "\n"), `"flat_ten_points": 2 by 2`)
	Did(boa.API.DeletePlayer(s.Ctx, boa.ID)).Must(t)
	left := summary(groups(s))
	Equal(t, "groups left", len(left), 2)
	Contains(t, strings.Join(left, "\n"), `"flat_ten_points": 1 by 1`)
	Lacks(t, "the database", s.Stored(), "game/3")
}

func TestErasingAPlayerTakesThemOutOfAGroupOnce(t *testing.T) {
	s := Start(t)
	adder, boa := s.Register("adder"), s.Register("boa")
	for apples := 3; apples <= 5; apples++ {
		sendFlat(s, adder, "game/2", 10, Eat(apples))
		sendFlat(s, boa, "game/2", 10, Eat(apples))
		Equal(t, "players", Only(t, groups(s)).Players, 2)
	}
	Did(boa.API.DeletePlayer(s.Ctx, boa.ID)).Must(t)
	Equal(t, "left", summary(groups(s)), []string{`"game/2" claim_mismatch "flat_ten_points": 3 by 1, 0 accepted`})
}

func TestAFloodIsCountedBeforeItIsAudited(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	sendFlat(s, adder, "game/2", 10, Eat(3))
	sendFlat(s, adder, "game/2", 10, Eat(4))
	Did(s.Core.DB.Writes.Write(s.Ctx, func(tx *store.Tx) error {
		rejections.CountOverdue(tx, Friday.Add(time.Second), 10)
		return nil
	})).Must(t)
	Equal(t, "before", summary(listedGroups(s)), []string{`"game/2" claim_mismatch null: 2 by 1, 0 accepted`})
	Equal(t, "after", summary(groups(s)), []string{`"game/2" claim_mismatch "flat_ten_points": 2 by 1, 0 accepted`})
}

func TestAnAcceptedAttemptBecomesOneRunThatIsJudged(t *testing.T) {
	s := Start(t, HoldFlagged)
	adder, boa := s.Register("adder"), s.Register("boa")
	_, mongoose := s.Moderator("mongoose")
	attempt := sendFlat(s, adder, "game/2", 10, Eat(3))
	accept := Request{Line: "POST /v1/runs/" + attempt + "/accept", Token: s.AdminToken, Body: `{"reason":" "}`}
	s.Send(accept).Refused(t, http.StatusBadRequest, "invalid_parameter")

	answers := AtOnce(4, func(int) (client.Submission, error) { return mongoose.AcceptRun(s.Ctx, attempt, "Our bug.") })
	run := s.Run(answers[0].Must(t).ID)
	for _, answer := range answers {
		Equal(t, "the answer", answer.Must(t).Run, run)
	}
	action := Only(t, All(t, s.Admin().AllHistory(s.Ctx, adder.ID)))
	Equal(t, "the run", []any{run.Player.ID, run.Result.Score, run.Client, Only(t, run.History).By.Name},
		[]any{adder.ID, 15, "game/2", "mongoose"})
	Equal(t, "the action", []any{action.Action, action.RunID, action.Undoable}, []any{"accept", run.ID, false})
	Equal(t, "what the player is told", Try(adder.API.Me(s.Ctx)).Must(t).Accepted, run.History)
	s.Shows(Query{Period: "today"}, "1 adder")
	Equal(t, "the attempt", s.Run(attempt).Status, client.Rejected)
	Equal(t, "accepted", Only(t, groups(s)).Accepted, 1)
	Try(mongoose.AcceptRun(s.Ctx, run.ID, "Again.")).Refused(t, "conflict")

	toured := Try(mongoose.AcceptRun(s.Ctx, s.Reject(boa, Toured(t, 7, 60)), "Our bug.")).Must(t)
	Equal(t, "a program's run", toured.Status, client.Held)
	Equal(t, "differences that a rebuild finds", s.Rebuild(), 0)
}

func TestAcceptingGivesAwayNoSealedDeal(t *testing.T) {
	s := Start(t)
	adder, cup := s.Register("adder"), s.Cup(Rules{Deals: "shared"})
	ticket := cup.Ask(adder, 1).Must(t)
	r := Overclaimed(Plan{Game: ticket.Game, Apples: 3}.Play())
	attempt := Try(adder.API.Submit(s.Ctx, r, ticket.Ticket)).Refused(t, "claim_mismatch").RunID
	Contains(t, Try(s.Admin().AcceptRun(s.Ctx, attempt, "Our bug.")).Refused(t, "conflict").Detail, "deal")
	cup.End()
	Try(s.Admin().AcceptRun(s.Ctx, attempt, "Our bug.")).Must(t)
	cup.Shows("")
}

func TestAGroupIsAcceptedButForEarlierSeasons(t *testing.T) {
	s := Start(t)
	adder, boa := s.Register("adder"), s.Register("boa")
	old := sendFlat(s, adder, "game/2", 10, Eat(8))
	Try(s.Admin().StartSeason(s.Ctx, "12x12")).Must(t)
	Contains(t, Try(s.Admin().AcceptRun(s.Ctx, old, "Our bug.")).Refused(t, "conflict").Detail, "season")
	sendFlat(s, adder, "game/2", 10, Eat(3))
	for game := range uint32(55) {
		sendFlat(s, boa, "game/2", 10, Plan{Game: game + 1, Apples: 4}.Play())
	}
	id := groups(s)[0].ID
	Equal(t, "under way", Try(s.Admin().AcceptRejections(s.Ctx, id, "Our bug.")).Must(t).Accepting, true)
	sendFlat(s, adder, "game/2", 10, Eat(6))
	Try(s.Core.AuditRejections(s.Ctx)).Must(t)

	group := Only(t, groups(s))
	Equal(t, "the group", []any{group.Runs, group.Accepted, group.Accepting}, []any{58, 56, false})
	s.Shows(Query{}, "1 boa, 2 adder")

	Try(s.Admin().AcceptRejections(s.Ctx, id, "Our bug.")).Must(t)
	Equal(t, "accepted after a second order", Only(t, groups(s)).Accepted, 57)
	Equal(t, "actions", len(All(t, s.Admin().AllHistory(s.Ctx, ""))), 57)
	Try(s.Admin().ChangeMode(s.Ctx, "12x12", client.ModeChange{Open: new(false)})).Must(t)
	Try(s.Admin().AcceptRejections(s.Ctx, id, "Our bug.")).Refused(t, "board_not_ranked")
}

func TestActivityCountsEachRunOnceAndEachPlayerOnceADay(t *testing.T) {
	s := Start(t)
	latest := func() []client.Day {
		Try(s.Core.CountActivity(s.Ctx)).Must(t)
		answer := s.Send(Request{Line: "GET /v1/activity", Token: s.AdminToken}).Is(t, http.StatusOK)
		days := Decode[struct{ Days []client.Day }](t, answer.Body).Days
		Equal(t, "days", len(days), 30)
		return days[28:]
	}
	adder, _ := s.Entrant("adder", Eat(1))
	Equal(t, "one run", latest(), []client.Day{{Day: "2026-12-24"}, {Day: "2026-12-25", Players: 1, Runs: 1}})
	s.Submit(adder, Eat(2))
	s.Reject(s.Register("boa"), Eat(2))
	s.Clock.Advance(Day)
	s.Submit(adder, Eat(3))
	want := []client.Day{{Day: "2026-12-25", Players: 2, Runs: 2, Rejected: 1}, {Day: "2026-12-26", Players: 1, Runs: 1}}
	Equal(t, "two days", latest(), want)

	Try(s.Database().Exec(s.Ctx, `SELECT nextval('runs_seq_seq')`)).Must(t) // as a run that has yet to commit
	s.Submit(adder, Eat(4))
	Equal(t, "while an earlier run may still come", latest(), want)
	s.Clock.Advance(time.Minute)
	want[1].Runs++
	Equal(t, "once it cannot", latest(), want)
}
