package httpapi_test

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

func TestDeletionRemovesAPlayerFromEveryView(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	run := s.playLive(adder, 2)
	rejected := s.reject(adder, eat(1))
	mamba := s.register("mamba")
	s.playLive(mamba, 1)
	s.dispute(mamba, run.ID)

	did(adder.api.DeletePlayer(s.ctx, adder.ID)).must(t)

	for _, q := range []query{{}, {Live: true}, {Period: "today"}, {Period: "this-week"}, {Game: run.Game}, {Daily: "today"}} {
		s.shows(q, "1 mamba")
	}
	for _, part := range []string{"", "/replay", "/audit", "/receipt"} {
		s.get("/v1/runs/"+run.ID+part).refused(t, http.StatusGone, "deleted")
		s.get("/v1/runs/"+rejected+part).refused(t, http.StatusGone, "deleted")
	}
	try(mamba.api.Dispute(s.ctx, run.ID, "Too late.")).refused(t, "deleted")
	try(s.Admin().SetRunStatus(s.ctx, run.ID, client.Verified, "Too late.")).refused(t, "deleted")
	try(s.Client.Player(s.ctx, adder.ID)).refused(t, "not_found")
	try(s.Client.Runs(s.ctx, adder.ID, client.Page{})).refused(t, "not_found")
	try(adder.api.Submit(s.ctx, eat(1), "")).refused(t, "unauthorized")
	equal(t, "the queue", s.queue(), nil)
	s.register("adder")
	s.Check()
}

func TestDeletionLeavesOnlyIDsInTheDatabase(t *testing.T) {
	s := start(t, background)
	sidewinder, run := s.entrant("sidewinder", parsed(t, sample))
	mamba, other := s.entrant("mamba", plan{game: 7, apples: 2}.play())
	try(mamba.api.Dispute(s.ctx, run.ID, "I doubt sidewinder.")).must(t)
	try(sidewinder.api.Dispute(s.ctx, other.ID, "Signed, sidewinder.")).must(t)
	try(s.Admin().SetRunStatus(s.ctx, run.ID, client.Disqualified, "So sidewinder admits.")).must(t)
	s.change(sidewinder, client.PlayerChange{Name: new("sidewinder 2"), Reason: "As sidewinder asked."})
	traces := []string{"sidewinder", base64.StdEncoding.EncodeToString([]byte(sample))[:60]}
	for _, trace := range traces {
		contains(t, s.stored(), trace)
	}

	did(s.Admin().DeletePlayer(s.ctx, sidewinder.ID)).must(t)

	lacks(t, "the database", s.stored(), traces...)
	history := all(t, s.Admin().AllHistory(s.ctx, sidewinder.ID))
	equal(t, "actions", actionsOf(history), []string{"delete", "rename", "disqualify"})
	equal(t, "the ruling's run", history[len(history)-1].RunID, run.ID)
}

func TestABannedPlayerCannotDeleteThemselves(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	s.change(adder, client.PlayerChange{Banned: new(true)})

	did(adder.api.DeletePlayer(s.ctx, adder.ID)).refused(t, "forbidden")
	did(s.Admin().DeletePlayer(s.ctx, adder.ID)).must(t)
}

func TestAnExportHoldsAllOfOnePlayersData(t *testing.T) {
	s := start(t)
	account := try(s.Admin().Register(s.ctx, client.Registration{Name: "adder", ExternalID: "studio-7"})).must(t)
	adder := player{account, s.Client.As(account.Token)}
	run, rejected := s.submit(adder, parsed(t, sample)), s.reject(adder, eat(2))
	mamba, other := s.entrant("mamba", eat(3))
	try(adder.api.Dispute(s.ctx, other.ID, "A doubt of my own.")).must(t)
	try(mamba.api.Dispute(s.ctx, run.ID, "A doubt in confidence.")).must(t)
	s.change(adder, client.PlayerChange{Banned: new(true), Reason: "For a week."})

	var export strings.Builder
	did(adder.api.Export(s.ctx, adder.ID, &export)).must(t)

	for _, want := range []string{adder.ID, "studio-7", run.ID, sample, rejected, "A doubt of my own.", "For a week."} {
		contains(t, export.String(), want)
	}
	lacks(t, "the export", export.String(), adder.Token, "mamba", "in confidence")
}
