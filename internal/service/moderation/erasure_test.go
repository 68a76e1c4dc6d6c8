package moderation_test

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/store"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestDeletionRemovesAPlayerFromEveryView(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	run := s.PlayLive(adder, 2)
	rejected := s.Reject(adder, Eat(1))
	mamba := s.Register("mamba")
	s.PlayLive(mamba, 1)
	s.Dispute(mamba, run.ID)

	Did(adder.API.DeletePlayer(s.Ctx, adder.ID)).Must(t)

	for _, q := range []Query{{}, {Live: true}, {Period: "today"}, {Period: "this-week"}, {Game: run.Game},
		{Daily: "today"}} {
		s.Shows(q, "1 mamba")
	}
	for _, part := range []string{"", "/replay", "/audit", "/receipt"} {
		s.Get("/v1/runs/"+run.ID+part).Refused(t, http.StatusGone, "deleted")
		s.Get("/v1/runs/"+rejected+part).Refused(t, http.StatusGone, "deleted")
	}
	Try(mamba.API.Dispute(s.Ctx, run.ID, "Too late.")).Refused(t, "deleted")
	Try(s.Admin().SetRunStatus(s.Ctx, run.ID, client.Verified, "Too late.")).Refused(t, "deleted")
	Try(s.Client.Player(s.Ctx, adder.ID)).Refused(t, "not_found")
	Try(s.Client.Runs(s.Ctx, adder.ID, client.Page{})).Refused(t, "not_found")
	Try(adder.API.Submit(s.Ctx, Eat(1), "")).Refused(t, "unauthorized")
	Equal(t, "the queue", s.Queue(), nil)
	s.Register("adder")
	s.Check()
}

func TestDeletionLeavesOnlyIDsInTheDatabase(t *testing.T) {
	s := Start(t, Background)
	sidewinder, run := s.Entrant("sidewinder", Parsed(t, Sample))
	mamba, other := s.Entrant("mamba", Plan{Game: 7, Apples: 2}.Play())
	Try(mamba.API.Dispute(s.Ctx, run.ID, "I doubt sidewinder.")).Must(t)
	Try(sidewinder.API.Dispute(s.Ctx, other.ID, "Signed, sidewinder.")).Must(t)
	Try(s.Admin().SetRunStatus(s.Ctx, run.ID, client.Disqualified, "So sidewinder admits.")).Must(t)
	s.Change(sidewinder, client.PlayerChange{Name: new("sidewinder 2"), Reason: "As sidewinder asked."})
	traces := []string{"sidewinder", base64.StdEncoding.EncodeToString(store.Pack([]byte(Sample)))[:44]}
	for _, trace := range traces {
		Contains(t, s.Stored(), trace)
	}

	Did(s.Admin().DeletePlayer(s.Ctx, sidewinder.ID)).Must(t)

	Lacks(t, "the database", s.Stored(), traces...)
	history := All(t, s.Admin().AllHistory(s.Ctx, sidewinder.ID))
	Equal(t, "actions", ActionsOf(history), []string{"delete", "rename", "disqualify"})
	Equal(t, "the ruling's run", history[len(history)-1].RunID, run.ID)
}

func TestABannedPlayerCannotDeleteThemselves(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	s.Change(adder, client.PlayerChange{Banned: new(true)})

	Did(adder.API.DeletePlayer(s.Ctx, adder.ID)).Refused(t, "forbidden")
	Did(s.Admin().DeletePlayer(s.Ctx, adder.ID)).Must(t)
}

func TestAnExportHoldsAllOfOnePlayersData(t *testing.T) {
	s := Start(t)
	account := Try(s.Admin().Register(s.Ctx, client.Registration{Name: "adder", ExternalID: "studio-7"})).Must(t)
	adder := Player{Player: account, API: s.Client.As(account.Token)}
	run, rejected := s.Submit(adder, Parsed(t, Sample)), s.Reject(adder, Eat(2))
	mamba, other := s.Entrant("mamba", Eat(3))
	Try(adder.API.Dispute(s.Ctx, other.ID, "A doubt of my own.")).Must(t)
	Try(mamba.API.Dispute(s.Ctx, run.ID, "A doubt in confidence.")).Must(t)
	s.Change(adder, client.PlayerChange{Banned: new(true), Reason: "For a week."})

	var export strings.Builder
	Did(adder.API.Export(s.Ctx, adder.ID, &export)).Must(t)

	for _, want := range []string{adder.ID, "studio-7", run.ID, Sample, rejected, "A doubt of my own.", "For a week."} {
		Contains(t, export.String(), want)
	}
	Lacks(t, "the export", export.String(), adder.Token, "mamba", "in confidence")
}
