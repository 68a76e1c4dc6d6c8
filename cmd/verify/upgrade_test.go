package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/logtest"
	"github.com/snakeproof/snakeproof/internal/testkit/upgrade"
)

func TestEachReleasesDataIsInTheLogAndItsWatcherGoesOn(t *testing.T) {
	upgrade.Each(t, func(t *testing.T, release upgrade.Release) {
		ctx, url := t.Context(), release.Database(t)
		conn := testkit.Must(pgx.Connect(ctx, url))(t)
		defer conn.Close(ctx)
		accepted := testkit.Must(pgx.CollectRows(testkit.Must(conn.Query(ctx,
			`SELECT id FROM runs WHERE status::text <> 'rejected'`))(t), pgx.RowTo[string]))(t)
		s := apitest.Start(t, upgrade.Onto(t, url))
		accepted = append(accepted, enter(t, s, "newcomer", 5).ID)

		for index, e := range new(logtest.Watcher).Check(t, s.URL, accepted...) {
			if e.Type != event.RunAccepted || !slices.Contains(accepted, e.RunID) { // An erased run has no place.
				continue
			}
			place := testkit.Must(s.Client.LogPlace(ctx, e.RunID))(t)
			if place.Index == nil || *place.Index != int64(index) {
				t.Errorf("run %s is entry %d, and its place is %+v", e.RunID, index, place)
			}
		}
		entries := 0
		for _, view := range []string{"", "?division=bot", "?live=true"} {
			entries += wantDifferences(t, s.URL+leaderboardPath+view).Entries
		}
		if entries == 0 {
			t.Error("no entry was checked")
		}

		if release.Name == "v1" {
			return // It had no log to watch.
		}
		state := filepath.Join(t.TempDir(), "state")
		testkit.Must(0, os.WriteFile(state, release.Read(t, "watcher.json"), 0o600))(t)
		verify(t, "", "log", "--state", state, s.URL).want(t, allWell, "extends the checkpoint", "(pinned)")
	})
}
