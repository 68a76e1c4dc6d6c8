package backup_test

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit/upgrade"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/postgres/backup"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/migrations"
)

func dump(t *testing.T, url string) []byte {
	t.Helper()
	var archive bytes.Buffer
	Did(backup.Write(t.Context(), url, &archive)).Must(t)
	return archive.Bytes()
}

func restore(t *testing.T, url string, archive []byte) backup.Report {
	t.Helper()
	report := Try(backup.Restore(t.Context(), url, bytes.NewReader(archive), true)).Must(t)
	Did(migrations.Apply(t.Context(), url)).Must(t)
	report.LatestRun = report.LatestRun.UTC()
	return report
}

func on(url string) apitest.Option {
	return apitest.WithService(func(c *service.Config) { c.DatabaseURL = url })
}

func addWebhook(s Instance) string {
	receiver := httptest.NewServer(http.NotFoundHandler())
	s.T.Cleanup(receiver.Close)
	request := client.WebhookRequest{URL: receiver.URL, Events: []string{"competition.final"}}
	return Try(s.Admin().AddWebhook(s.Ctx, request)).Must(s.T).ID
}

func disabledWebhooks(s Instance) []bool {
	return Each(Try(s.Admin().Webhooks(s.Ctx)).Must(s.T), func(w client.Webhook) bool { return w.Disabled })
}

func answerTo(s Instance, path, token string) int {
	return s.Send(Request{Line: "GET " + path, Token: token}).Status
}

func TestWhatWasEndedSinceTheBackupStaysEnded(t *testing.T) {
	s := Start(t)
	adder, _ := s.Entrant("adder", Eat(1))
	leaver, erased := s.Entrant("leaver", Plan{Game: 2, Apples: 2}.Play())
	runless := s.Register("runless")
	revoked, _ := s.Moderator("mongoose")
	trusted, _ := s.Moderator("hawk")
	addWebhook(s)
	removed := addWebhook(s)
	archive := dump(t, s.DatabaseURL)

	Did(leaver.API.DeletePlayer(s.Ctx, leaver.ID)).Must(t)
	Did(runless.API.DeletePlayer(s.Ctx, runless.ID)).Must(t)
	Did(s.Admin().RevokeModerator(s.Ctx, revoked.ID)).Must(t)
	Did(s.Admin().DeleteWebhook(s.Ctx, removed)).Must(t)
	newToken := Try(adder.API.ReplaceToken(s.Ctx, adder.ID)).Must(t)
	Try(s.Core.RotateKey(s.Ctx)).Must(t)
	_, lost := s.Entrant("late", Plan{Game: 3, Apples: 3}.Play())
	s.SetStatus(lost.ID, client.Disqualified)
	keys := s.Get("/v1/receipt-keys").Is(t, http.StatusOK).Body
	s.Stop()

	Equal(t, "the report", restore(t, s.DatabaseURL, archive), backup.Report{
		LatestRun: Friday, CarriedOver: true, DeletedPlayers: 2, RevokedModerators: 1, ReplacedTokens: 1, LaterKeys: 1,
		PausedWebhooks: 1, LostPlayers: 1, LostRuns: 1, LostActions: 1,
	})
	restore(t, s.DatabaseURL, archive) // The first one's steps are still to be taken, as after an interruption.
	s = s.Another()

	s.Shows(Query{}, "1 adder")
	Try(s.Client.Run(s.Ctx, erased.ID)).Refused(t, "deleted")
	Equal(t, "the answers to the tokens", []int{
		answerTo(s, "/v1/me", newToken), answerTo(s, "/v1/moderator", trusted.Token),
		answerTo(s, "/v1/me", adder.Token), answerTo(s, "/v1/moderator", revoked.Token),
		answerTo(s, "/v1/me", leaver.Token), answerTo(s, "/v1/me", runless.Token),
	}, []int{200, 200, 401, 401, 401, 401})
	Equal(t, "the keys and their rotations", s.Get("/v1/receipt-keys").Body, keys)
	Equal(t, "which webhooks are off", disabledWebhooks(s), []bool{false, true})
	s.Check()
}

func TestWithoutALaterDatabaseModeratorsAndWebhooksWaitForTheAdmin(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	moderator, _ := s.Moderator("mongoose")
	addWebhook(s)
	earlier := dump(t, s.DatabaseURL)
	adder.Token = Try(adder.API.ReplaceToken(s.Ctx, adder.ID)).Must(t)
	s.Submit(adder, Eat(1))
	archive := dump(t, s.DatabaseURL)

	empty, unrelated, older := pgtest.Empty(t), pgtest.New(t), pgtest.Empty(t)
	s.Another(on(unrelated)).Stop()
	restore(t, older, earlier)
	for _, url := range []string{empty, unrelated, older} {
		Equal(t, "the report", restore(t, url, archive),
			backup.Report{LatestRun: Friday, SuspendedModerators: 1, PausedWebhooks: 1})
		s := s.Another(on(url))
		s.Shows(Query{}, "1 adder")
		Equal(t, "the answer to the player", answerTo(s, "/v1/me", adder.Token), http.StatusOK)
		Equal(t, "which webhooks are off", disabledWebhooks(s), []bool{true})
		refusal := s.Send(Request{Line: "GET /v1/moderator", Token: moderator.Token}).Refused(t, 403, "forbidden")
		Contains(t, refusal.Detail, "suspended")
		Equal(t, "whether they are listed so", Only(t, Try(s.Admin().Moderators(s.Ctx)).Must(t)).Suspended, true)
		Did(s.Admin().ResumeModerator(s.Ctx, moderator.ID)).Must(t)
		Equal(t, "the answer once resumed", answerTo(s, "/v1/moderator", moderator.Token), http.StatusOK)
	}
}

func TestEachReleasesBackupKeepsADeletion(t *testing.T) {
	upgrade.Each(t, func(t *testing.T, release upgrade.Release) {
		url := release.Database(t)
		s := apitest.Start(t, upgrade.Onto(t, url), apitest.WithBackgroundWork(false))
		id := Try(s.Client.Leaderboard(t.Context(), Small, Query{})).Must(t).Entries[0].Player.ID
		Did(s.Admin().DeletePlayer(t.Context(), id)).Must(t)
		s.Stop()
		report := restore(t, url, release.Read(t, "backup.dump"))
		Equal(t, "what was carried over", []any{report.CarriedOver, report.DeletedPlayers}, []any{true, 1})
		Try(s.Another().Client.Player(t.Context(), id)).Refused(t, "not_found")
	})
}
