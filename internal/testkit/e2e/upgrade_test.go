//go:build linux

package e2e

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

const firstRelease = "../upgrade/testdata/v1/"

// eachBackfill makes a step of each transaction that fills in what the first release did not store.
const eachBackfill = `
	CREATE TRIGGER gate AFTER UPDATE ON players EXECUTE FUNCTION gate.on_first_change();
	CREATE TRIGGER gate AFTER UPDATE ON runs EXECUTE FUNCTION gate.on_first_change();`

// onReleasedData prepares an instance on the database that the first release left.
func onReleasedData(t *testing.T) (s *service, databaseURL string) {
	t.Helper()
	databaseURL = pgtest.Empty(t)
	sql(t, databaseURL, string(testkit.Must(os.ReadFile(firstRelease+"database.sql"))(t)))
	return newService(t, "DATABASE_URL="+databaseURL, "SNAKEPROOF_KEEP_REJECTED=876000h"), databaseURL
}

// upgradedViews waits for the background work, and returns the answers at each path that the release recorded, and
// the public log.
func (s *service) upgradedViews(databaseURL string) (views string) {
	s.t.Helper()
	var manifest struct {
		Now     time.Time
		Tokens  map[string]string
		Answers map[string]json.RawMessage
	}
	check(s.t, json.Unmarshal(testkit.Must(os.ReadFile(firstRelease+"manifest.json"))(s.t), &manifest))
	awaitSQL(s.t, databaseURL, `NOT EXISTS (SELECT FROM jobs)
		AND NOT EXISTS (SELECT FROM players WHERE name_skeleton IS NULL)
		AND NOT EXISTS (SELECT FROM runs WHERE fingerprint IS NULL AND status <> 'rejected' AND length > 3)`)
	for _, path := range slices.Sorted(maps.Keys(manifest.Answers)) {
		if path == "/v1/boards" {
			continue // it changes at midnight
		}
		status, body := s.get(path, manifest.Tokens["mongoose"])
		// A day that the release recorded may be in this machine's future.
		if status != http.StatusOK && status != http.StatusGone && time.Now().After(manifest.Now) {
			s.t.Errorf("%s: %d %s", path, status, body)
		}
		views += body
	}
	return views + string(testkit.Must(json.Marshal(s.log.Check(s.t, s.url)))(s.t))
}

// Package release holds an upgrade to the release's own answers. This holds an interrupted one to that.
func TestFaultKilledAtEachStepOfTheUpgrade(t *testing.T) {
	t.Parallel()
	s, databaseURL := onReleasedData(t)
	g := newGate(t, databaseURL, eachBackfill+eachDDL)
	const progress = `SELECT concat((SELECT version FROM schema_migrations),
		(SELECT bool_or(to_jsonb(p) ->> 'name_skeleton' IS NOT NULL) FROM players p))`

	stride := 1
	if !longForm() && os.Getenv("CI") == "" {
		stride = 5 // which keeps an everyday run of the tests short
	}
	var seen tally
	for step, committed := 1, sql(t, databaseURL, progress); ; step += stride {
		g.closeAt(step)
		s.launch()
		var stopped bool
		await(t, "the gate, or the end of the upgrade", func() bool {
			stopped = g.reached()
			return stopped || s.process.Stdout() != "" || gone(s.process.PID())
		})
		if !stopped {
			break
		}
		s.kill()
		g.abort()
		g.open()
		seen.faults++
		// The step that was stopped is the first of those that the next start has to take.
		if now := sql(t, databaseURL, progress); now != committed {
			step, committed = 1, now
		}
	}
	g.open()
	s.awaitReady()
	if seen.faults < 50/stride {
		t.Errorf("the upgrade was killed only %d times, but its first migration alone has more steps", seen.faults)
	}

	undisturbed, itsDatabase := onReleasedData(t)
	wantSameViews(t, "after the kills", s.upgradedViews(databaseURL), undisturbed.start().upgradedViews(itsDatabase))
	s.wantCleanCheck()
	seen.report(t)
}
