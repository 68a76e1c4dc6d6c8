//go:build linux

package e2e

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/logtest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func (s *service) follow(watcher *logclient.Follower) error {
	watcher.Service = s.Client
	return watcher.CatchUp(s.t.Context(), func(int64, *event.Event) error { return nil })
}

func TestTheLogGoesOnUnderANewOriginAfterARestore(t *testing.T) {
	t.Parallel()
	original := newService(t, "DATABASE_URL="+pgtest.New(t)).start()
	adder := original.register("adder")
	kept := original.submit(adder, 1, 8)
	dump := original.backUp()
	original.submit(adder, 2, 9)
	var watcher logclient.Follower
	check(t, original.follow(&watcher))

	restored := newService(t, "DATABASE_URL="+pgtest.Empty(t))
	later := restored.restore(dump).start().submit(adder, 3, 10)

	fault, ok := errors.AsType[*logclient.UnsoundError](restored.follow(&watcher))
	if !ok || !strings.Contains(fault.Reason, "origin has changed") {
		t.Errorf("the watcher found %v, want a new origin", fault)
	}
	if entries := new(logtest.Watcher).Check(t, restored.url, kept.ID, later.ID); len(entries) != 2 {
		t.Errorf("the new log has %d entries, want 2", len(entries))
	}

	origin := testkit.Must(restored.Log(t.Context()))(t).Origin
	restored.wantExit(0, "snakeproof/log/later/", "new-origin")
	if testkit.Must(restored.Log(t.Context()))(t).Origin == origin {
		t.Error("new-origin kept the origin")
	}
}

func TestAPlainRestoreTakesANewOriginByItself(t *testing.T) {
	t.Parallel()
	original := newService(t, "DATABASE_URL="+pgtest.New(t)).start()
	original.submit(original.register("adder"), 1, 8)
	var watcher logclient.Follower
	check(t, original.follow(&watcher))
	first, database := watcher.Latest.Origin, pgtest.Empty(t)

	programs := testkit.Must(postgres.Programs(t.Context()))(t)
	restore := exec.Command(filepath.Join(programs, "pg_restore"), "--schema=public", "-d", database, original.backUp())
	if output, err := restore.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}

	copied := newService(t, "DATABASE_URL="+database).start()
	copied.submit(copied.register("mamba"), 2, 8)
	if check(t, copied.follow(&watcher)); watcher.Latest.Origin == first || watcher.Next != 2 {
		t.Errorf("the copy has %d entries under the origin %s, which was %s", watcher.Next, watcher.Latest.Origin, first)
	}
}

func TestAWatcherFollowsTheRotationOfAKeyFile(t *testing.T) {
	t.Parallel()
	s := newService(t, "DATABASE_URL="+pgtest.New(t), "SNAKEPROOF_RECEIPT_KEY_FILE="+filepath.Join(t.TempDir(), "key"))
	s.wantExit(0, "snakeproof+", "rotate-key")
	var watcher logclient.Follower
	check(t, s.start().follow(&watcher))
	pinned := watcher.Key

	s.stop()
	s.wantExit(0, "snakeproof+", "rotate-key")
	s.wantExit(0, "snakeproof+", "rotate-key")

	if check(t, s.start().follow(&watcher)); watcher.Key == pinned {
		t.Error("the key did not change")
	}
}
