//go:build linux

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/receipt"
	"github.com/snakeproof/snakeproof/replay"
)

func (s *service) backUp() (dump string) {
	s.t.Helper()
	dump = filepath.Join(s.t.TempDir(), "snakeproof.dump")
	s.wantExit(0, "Wrote "+dump, "backup", dump)
	return dump
}

func (s *service) restore(args ...string) *service {
	s.t.Helper()
	s.wantExit(0, "Restored", append([]string{"restore"}, args...)...)
	return s
}

func (s *service) wantExit(want int, text string, args ...string) {
	s.t.Helper()
	if status, output := s.run(args...); status != want || !strings.Contains(output, text) {
		s.t.Fatalf("api %q exits with %d, want %d and %q:\n%s", args, status, want, text, output)
	}
}

func TestPrivatePostgresIsRestoredOnlyWhenStoppedAndToldTo(t *testing.T) {
	t.Parallel()
	s := startPrivate(t)
	adder := s.register("adder")
	kept := s.submit(adder, 1, 8)
	dump := s.backUp()
	s.submit(adder, 2, 9)

	s.wantExit(1, "stop it first", "restore", "--replace", dump)
	s.stop()
	s.backUp()
	s.wantExit(2, "add --replace", "restore", dump)
	s.restore("--replace", dump).start().wantFirst(kept)
}

func TestFaultRestoredFromBackup(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	databaseURL := pgtest.New(t)
	original := newService(t, "DATABASE_URL="+databaseURL).start()

	tr := startTraffic(original, serviceLives)
	tr.awaitProgress()
	for range rounds(t, 1) {
		before := tr.seen().runs
		wantWholeSnapshot(t, original.backUp(), before)
		tr.awaitRecovery()
	}
	seen := tr.finish()
	player := tr.players[0]
	run := testkit.Must(original.Runs(ctx, player.ID, client.Page{}))(t).Runs[0]
	testkit.Must(original.As(adminToken).SetRunStatus(ctx, run.ID, client.Disqualified, "for the history"))(t)
	saved := testkit.Must(original.Receipt(ctx, run.ID))(t)

	// The last run below is long enough to be flagged, and must rank all the same.
	restored := newService(t, "SNAKEPROOF_HOLD_FLAGGED=false")
	withCluster(t, restored.dataDir)
	restored.restore(original.backUp()).start()

	wantSameViews(t, "after the restore", restored.views(tr.players...), original.views(tr.players...))
	keys := testkit.Must(restored.ReceiptKeys(ctx))(t)
	played, _, err := replay.Parse(testkit.Must(restored.Replay(ctx, run.ID))(t))
	check(t, err)
	for _, signed := range [][]byte{saved, testkit.Must(restored.Receipt(ctx, run.ID))(t)} {
		check(t, testkit.Must(receipt.Open(signed, keys...))(t).Check(played))
	}
	restored.wantFirst(restored.submit(player, maxRunsPerClient+1, 60))
	restored.log.Check(t, restored.url, run.ID)
	restored.wantCleanCheck()
	seen.report(t)
}

// wantWholeSnapshot restores a backup that was made during submissions.
func wantWholeSnapshot(t *testing.T, dump string, acknowledgedBefore int) {
	t.Helper()
	databaseURL := pgtest.Empty(t)
	newService(t, "DATABASE_URL="+databaseURL).restore(dump).wantCleanCheck()
	var stored int
	check(t, connect(t, databaseURL).QueryRow(t.Context(), "SELECT count(*) FROM runs").Scan(&stored))
	if stored < acknowledgedBefore {
		t.Errorf("the backup has %d runs, but %d were acknowledged before it began", stored, acknowledgedBefore)
	}
}
