package httpapi_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestOnlyOldUndisputedRejectionsArePruned(t *testing.T) {
	s := Start(t, apitest.WithService(func(c *service.Config) { c.KeepRejected = 30 * Day }))
	adder, verified := s.Entrant("adder", Eat(1))
	old, disputed := s.Reject(adder, Eat(2)), s.Reject(adder, Eat(3))
	disqualified := s.SetStatus(s.Submit(adder, Eat(4)).ID, client.Disqualified)
	s.Dispute(adder, disputed)
	s.Clock.Advance(2 * Day)
	recent := s.Reject(adder, Eat(5))
	s.Clock.Advance(29 * Day)

	Equal(t, "whether more are waiting", Try(s.Core.PruneRejected(s.Ctx)).Must(t), false)

	Try(s.Client.Run(s.Ctx, old)).Refused(t, "not_found")
	kept := Each(All(t, adder.API.AllRuns(s.Ctx, adder.ID)), func(r client.Run) string { return r.ID })
	Equal(t, "runs kept", kept, []string{recent, disqualified.ID, disputed, verified.ID})
}

func TestCheckFindsWhatWasEditedInTheDatabase(t *testing.T) {
	t.Parallel()
	for edit, want := range map[string]string{
		"UPDATE runs SET score = 10434":                          "score 10434",
		"UPDATE runs SET status = 'verified'":                    "the simulation says rejected",
		"UPDATE runs SET replay = replay || replay":              "SHA-256",
		"UPDATE entries SET sort_key = 0":                        "not that of their best run",
		"DELETE FROM journal":                                    "the journal has 0 events",
		"DELETE FROM entries":                                    "lacks the entry",
		"UPDATE players SET banned = true":                       "an entry that no run earns",
		"UPDATE runs SET daily = true WHERE status = 'verified'": "daily deal",
	} {
		t.Run(edit, func(t *testing.T) {
			s := Start(t)
			adder, _ := s.Entrant("adder", Eat(1))
			s.Reject(adder, Eat(2))
			s.Check()

			Try(s.Database().Exec(s.Ctx, edit)).Must(t)

			var differences []string
			checked := Try(s.Core.Checker(func(d string) { differences = append(differences, d) }).Check(s.Ctx)).Must(t)
			Contains(t, strings.Join(differences, "\n"), want)
			Equal(t, "differences counted", checked.Differences, len(differences))
		})
	}
}

func TestAnOutageIs503UntilItEnds(t *testing.T) {
	s := Start(t, Background, apitest.WithLog(nil))
	adder, _ := s.Entrant("adder", Eat(1))
	name := Try(url.Parse(s.DatabaseURL)).Must(t).Path[1:]
	outside := s.Connect(pgtest.Empty(t))
	s.Await("the service to be ready", func() bool { return s.Get("/readyz").Status == http.StatusOK })

	Try(outside.Exec(s.Ctx, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS false")).Must(t)
	Try(outside.Exec(s.Ctx, "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = $1",
		name)).Must(t)

	s.Get("/healthz").Is(t, http.StatusOK)
	for _, line := range []string{"GET /readyz", "GET /v1/me", "GET /v1/leaderboards/12x12", "POST /v1/runs"} {
		problem := s.Send(Request{Line: line, Token: adder.Token, Body: Sample}).
			Refused(t, http.StatusServiceUnavailable, "unavailable")
		Lacks(t, "the detail", problem.Detail, name)
	}

	Try(outside.Exec(s.Ctx, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS true")).Must(t)
	Equal(t, "the next run is new",
		Try(s.Retrying().As(adder.Token).Submit(s.Ctx, Parsed(t, Sample), "")).Must(t).Created, true)
}
