//go:build linux && history

package e2e

import (
	"fmt"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

func TestRollingUpgradeFromTheFirstRelease(t *testing.T) {
	t.Parallel()
	ctx, database := t.Context(), "DATABASE_URL="+pgtest.Empty(t)
	old := newService(t, database)
	old.program = testkit.Must(proctest.BuildFirstRelease(ctx, t.TempDir()))(t)
	writes := old.start().writesOfFirstRelease()
	tr := startTraffic(old, serviceLives)
	tr.awaitProgress()

	// The migration meets the release's writes in progress.
	upgraded := newService(t, database).start()
	tr.awaitErrors()
	for _, w := range writes {
		if err := w.send(ctx, old.once); !isUnavailable(err) {
			t.Errorf("on the release, %s got %v, want 503", w.name, err)
		}
	}
	upgraded.wantCleanCheck()

	// What the release still shows must be right, also once the upgraded instance has written.
	for _, w := range writes {
		if err := w.send(ctx, upgraded.Client); err != nil {
			t.Errorf("on the upgraded instance, %s got %v", w.name, err)
		}
	}
	best := upgraded.submit(upgraded.registerBot("cobra"), 1, 60)
	for _, query := range []client.LeaderboardQuery{{}, {Division: client.Bot}, {Division: client.Bot, Game: 1}} {
		wantSameViews(t, "between the releases", old.ranks(query), upgraded.ranks(query))
	}
	if window := testkit.Must(old.Window(ctx, board, best.Player.ID, 0, client.LeaderboardQuery{Division: client.Bot}))(t); window.Entries[0].Rank != 1 {
		t.Errorf("the release ranks the best run %+v", window.Entries)
	}

	tr.mayDie.Store(true)
	old.stop()
	old.program = ""
	old.start()
	tr.awaitProgress()
	tr.finish()
}

// ranks is the part of a leaderboard that every release shows.
func (s *service) ranks(query client.LeaderboardQuery) string {
	s.t.Helper()
	top := testkit.Must(s.Leaderboard(s.t.Context(), board, query))(s.t)
	shown := fmt.Sprintln(top.Total)
	for _, entry := range top.Entries {
		shown += fmt.Sprintln(entry.Rank, entry.RunID, entry.Score)
	}
	return shown
}
