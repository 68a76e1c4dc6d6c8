//go:build linux

package e2e

import (
	"path/filepath"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/pgtest"
	"github.com/snakeproof/snakeproof/receipt"
	"github.com/snakeproof/snakeproof/replay"
)

// backUp and restore are the commands of docs/operations.md.
func backUp(t *testing.T, databaseURL string) (dump string) {
	t.Helper()
	dump = filepath.Join(t.TempDir(), "snakeproof.dump")
	pgRun(t, "pg_dump", "--format=custom", "--file="+dump, databaseURL)
	return dump
}

func restore(t *testing.T, dump, databaseURL string) {
	t.Helper()
	pgRun(t, "pg_restore", "--clean", "--if-exists", "--no-owner", "--no-privileges", "--single-transaction", "--dbname="+databaseURL, dump)
}

func TestFaultRestoredFromBackup(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	databaseURL := pgtest.New(t)
	original := newService(t, "DATABASE_URL="+databaseURL).start()

	tr := startTraffic(original, serviceLives)
	for range *rounds {
		tr.awaitProgress()
		before := tr.seen().runs
		wantWholeSnapshot(t, backUp(t, databaseURL), before)
	}
	seen := tr.finish()
	player := tr.players[0]
	run := must(original.Runs(ctx, player.ID, client.Page{}))(t).Runs[0]
	must(original.As(adminToken).SetRunStatus(ctx, run.ID, client.Disqualified, "for the history"))(t)
	saved := must(original.Receipt(ctx, run.ID))(t)

	// A private Postgres runs only with its service, so the restore happens under it.
	restored := newService(t).start()
	restore(t, backUp(t, databaseURL), restored.privateURL())
	restored.stop()
	restored.start()

	wantSameViews(t, "after the restore", restored.views(tr.players...), original.views(tr.players...))
	keys := must(restored.ReceiptKeys(ctx))(t)
	played, _, err := replay.Parse(must(restored.Replay(ctx, run.ID))(t))
	check(t, err)
	for _, signed := range [][]byte{saved, must(restored.Receipt(ctx, run.ID))(t)} {
		check(t, must(receipt.Open(signed, keys...))(t).Check(played))
	}
	restored.wantFirst(restored.submit(player, maxRunsPerClient+1, 60))
	restored.wantCleanCheck()
	seen.report(t)
}

// wantWholeSnapshot restores a backup that was made during submissions.
func wantWholeSnapshot(t *testing.T, dump string, acknowledgedBefore int) {
	t.Helper()
	databaseURL := pgtest.Empty(t)
	restore(t, dump, databaseURL)
	var stored int
	check(t, connect(t, databaseURL).QueryRow(t.Context(), "SELECT count(*) FROM runs").Scan(&stored))
	if stored < acknowledgedBefore {
		t.Errorf("the backup has %d runs, but %d were acknowledged before it began", stored, acknowledgedBefore)
	}
	newService(t, "DATABASE_URL="+databaseURL).wantCleanCheck()
}
