package moderation_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// latestRuling returns the id of the latest ruling that has an action of this name.
func latestRuling(s Instance, action string) string {
	s.T.Helper()
	for _, a := range All(s.T, s.Admin().AllHistory(s.Ctx, "")) {
		if a.Action == action {
			return a.RulingID
		}
	}
	s.T.Fatalf("the history has no %s", action)
	return ""
}

func undo(s Instance, rulingID string) Outcome[struct{}] {
	return Did(s.Admin().Undo(s.Ctx, rulingID, ""))
}

// ruleOnAll sends one ruling on some disputes, as they were read.
func ruleOnAll(s Instance, seen []client.Dispute, fields string) Answer {
	also := Each(seen[1:], func(d client.Dispute) string {
		return fmt.Sprintf(`{"id":%q,"reasons_seen":%d,"rulings_seen":%d}`, d.ID, len(d.Reasons), len(d.Run.History))
	})
	return s.Send(Request{
		Line: "POST /v1/disputes/" + seen[0].ID + "/ruling", Token: s.AdminToken,
		Body: `{"reason":"A program.","also":[` + strings.Join(also, ",") + `],` + fields + `}`,
	})
}

// standings describes the open disputes with their runs.
func standings(s Instance) []string {
	return Each(s.Queue(), func(d client.Dispute) string {
		return fmt.Sprint(d.ID, d.Run.Status, d.Run.Reviewed, Show(d.Reasons))
	})
}

func TestARulingOnACaseIsMadeAndUndoneAsOne(t *testing.T) {
	s := Start(t, HoldFlagged)
	viper := s.Register("viper")
	for _, length := range []int{100, 110, 120} { // Each run repeats the one before.
		s.Submit(viper, Toured(t, 7, length))
	}
	s.Dispute(viper, s.Submit(viper, Eat(2)).ID)
	before := standings(s)
	Equal(t, "open disputes", len(before), 4)

	ruleOnAll(s, s.Queue(), `"decision":"disqualify","ban":true`).Is(t, http.StatusOK)
	Equal(t, "the queue", s.Queue(), nil)
	history := All(t, s.Admin().AllHistory(s.Ctx, ""))
	Equal(t, "actions", ActionsOf(history), []string{"ban", "disqualify", "disqualify", "disqualify", "disqualify"})
	Equal(t, "the ban's ruling", history[0].RulingID, history[4].RulingID)

	undo(s, history[0].RulingID).Must(t)
	Equal(t, "the case", standings(s), before)
	s.Shows(Query{}, "1 viper")
	Equal(t, "the ranked run's apples", s.Run(s.Leaderboard(Query{}).Entries[0].RunID).Result.Apples, 2)
	undo(s, history[0].RulingID).Refused(t, "conflict")
	undo(s, latestRuling(s, "unban")).Refused(t, "conflict")
	undo(s, "nothing").Refused(t, "not_found")
	s.Check()
}

func TestARulingOnACaseIsRefusedAsOne(t *testing.T) {
	s := Start(t)
	viper, first := s.Entrant("viper", Eat(3))
	second := s.Submit(viper, Eat(2))
	s.Dispute(viper, first.ID)
	s.Dispute(viper, second.ID)
	seen := s.Queue()
	mamba, other := s.Entrant("mamba", Eat(1))
	s.Dispute(mamba, second.ID)
	s.Dispute(mamba, other.ID)
	before := standings(s)

	Contains(t, ruleOnAll(s, seen, `"decision":"disqualify"`).Refused(t, http.StatusConflict, "conflict").Detail,
		second.ID)
	ruleOnAll(s, s.Queue(), `"decision":"disqualify"`).Refused(t, http.StatusBadRequest, "invalid_parameter")
	Equal(t, "the queue", standings(s), before)
}

func TestUndoingAReleaseHoldsTheRunAgain(t *testing.T) {
	s := Start(t, HoldFlagged)
	_, run := s.Entrant("viper", Toured(t, 7, 100))
	before := standings(s)
	s.SetStatus(run.ID, client.Verified)
	s.Shows(Query{}, "1 viper")

	undo(s, latestRuling(s, "release")).Must(t)
	Equal(t, "the case", standings(s), before)
	s.Shows(Query{}, "")
	s.Check()
}

func TestUndoingADisqualificationLeavesAKeptRepeatAsItWas(t *testing.T) {
	s := Start(t, HoldFlagged)
	viper, original := s.Entrant("viper", Toured(t, 7, 100))
	repeat := s.Submit(viper, Toured(t, 7, 110))
	s.SetStatus(original.ID, client.Verified)
	s.SetStatus(repeat.ID, client.Verified)
	for _, reverse := range []func(){
		func() { undo(s, latestRuling(s, "disqualify")).Must(t) },
		func() { s.SetStatus(original.ID, client.Verified) },
	} {
		s.SetStatus(original.ID, client.Disqualified)
		Equal(t, "the queue meanwhile", RunsOf(s.Queue()), []string{repeat.ID})

		reverse()
		for _, run := range []client.Run{s.Run(original.ID), s.Run(repeat.ID)} {
			Equal(t, "a run", []any{run.Status, run.Reviewed}, []any{client.Verified, true})
		}
		Equal(t, "the queue", s.Queue(), nil)
	}
	s.Check()
}

func TestOwnersAndComplainantsAreTold(t *testing.T) {
	s := Start(t, Background)
	viper, run := s.Entrant("viper", Eat(3))
	mine := func(p Player) client.DisputePage { return Try(p.API.MyDisputes(s.Ctx, client.Page{})).Must(t) }
	s.SetStatus(run.ID, client.Disqualified)
	Equal(t, "what the owner reads", Only(t, mine(viper).Disputes).Ruling.Action, "disqualify")

	mamba := s.Register("mamba")
	Try(mamba.API.Dispute(s.Ctx, run.ID, "That viper is a program.")).Must(t)
	Did(s.Admin().DeletePlayer(s.Ctx, viper.ID)).Must(t)
	Equal(t, "what the complainant reads", mine(mamba).Erased, []client.ErasedRun{
		{RunID: run.ID, ByModerator: true, At: Friday},
	})
	Lacks(t, "the database", s.Stored(), "viper")
	Did(mamba.API.DeletePlayer(s.Ctx, mamba.ID)).Must(t)
}
