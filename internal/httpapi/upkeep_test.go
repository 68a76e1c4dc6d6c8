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
)

func TestOnlyOldUndisputedRejectionsArePruned(t *testing.T) {
	s := start(t, apitest.WithService(func(c *service.Config) { c.KeepRejected = 30 * day }))
	adder, verified := s.entrant("adder", eat(1))
	old, disputed := s.reject(adder, eat(2)), s.reject(adder, eat(3))
	disqualified := s.setStatus(s.submit(adder, eat(4)).ID, client.Disqualified)
	s.dispute(adder, disputed)
	s.clock.Advance(2 * day)
	recent := s.reject(adder, eat(5))
	s.clock.Advance(29 * day)

	equal(t, "whether more are waiting", try(s.Core.PruneRejected(s.ctx)).must(t), false)

	try(s.Client.Run(s.ctx, old)).refused(t, "not_found")
	kept := each(all(t, s.Client.AllRuns(s.ctx, adder.ID)), func(r client.Run) string { return r.ID })
	equal(t, "runs kept", kept, []string{recent, disqualified.ID, disputed, verified.ID})
}

func TestCheckFindsWhatWasEditedInTheDatabase(t *testing.T) {
	t.Parallel()
	for edit, want := range map[string]string{
		"UPDATE runs SET score = 10434":                          "score 10434",
		"UPDATE runs SET status = 'verified'":                    "the simulation says rejected",
		"UPDATE runs SET replay = replay || ' '":                 "SHA-256",
		"UPDATE entries SET sort_key = 0":                        "not that of their best run",
		"DELETE FROM journal":                                    "the journal has 0 events",
		"DELETE FROM entries":                                    "lacks the entry",
		"UPDATE players SET banned = true":                       "an entry that no run earns",
		"UPDATE runs SET daily = true WHERE status = 'verified'": "daily deal",
	} {
		t.Run(edit, func(t *testing.T) {
			s := start(t)
			adder, _ := s.entrant("adder", eat(1))
			s.reject(adder, eat(2))
			s.Check()

			try(s.database().Exec(s.ctx, edit)).must(t)

			var differences []string
			checked := try(s.Core.Checker(func(d string) { differences = append(differences, d) }).Check(s.ctx)).must(t)
			contains(t, strings.Join(differences, "\n"), want)
			equal(t, "differences counted", checked.Differences, len(differences))
		})
	}
}

func TestAnOutageIs503UntilItEnds(t *testing.T) {
	s := start(t, background, apitest.WithLog(nil))
	adder, _ := s.entrant("adder", eat(1))
	name := try(url.Parse(s.DatabaseURL)).must(t).Path[1:]
	outside := s.connect(pgtest.Empty(t))
	s.await("the service to be ready", func() bool { return s.get("/readyz").status == http.StatusOK })

	try(outside.Exec(s.ctx, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS false")).must(t)
	try(outside.Exec(s.ctx, "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = $1", name)).must(t)

	s.get("/healthz").is(t, http.StatusOK)
	for _, line := range []string{"GET /readyz", "GET /v1/me", "GET /v1/leaderboards/12x12", "POST /v1/runs"} {
		problem := s.send(request{line: line, token: adder.Token, body: sample}).refused(t, http.StatusServiceUnavailable, "unavailable")
		lacks(t, "the detail", problem.Detail, name)
	}

	try(outside.Exec(s.ctx, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS true")).must(t)
	equal(t, "the next run is new", try(s.retrying().As(adder.Token).Submit(s.ctx, parsed(t, sample), "")).must(t).Created, true)
}
