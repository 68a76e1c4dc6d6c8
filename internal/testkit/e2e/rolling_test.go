//go:build linux && rolling

package e2e

import (
	"os"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func TestRollingUpgrade(t *testing.T) {
	t.Parallel()
	ctx, database := t.Context(), "DATABASE_URL="+pgtest.Empty(t)
	old := newService(t, database)
	if old.program = os.Getenv("EARLIER_API"); old.program == "" {
		t.Fatal("set EARLIER_API to the absolute path of an api program with an earlier schema")
	}
	writes := old.start().writes()
	tr := startTraffic(old, serviceLives)
	tr.awaitProgress()
	await(t, "the earlier program to be ready", old.isReady)

	// The migrations meet the earlier program's writes in progress.
	upgraded := newService(t, database).start()
	tr.awaitErrors()
	for _, w := range writes {
		if err := w.send(ctx, old.once); !isUnavailable(err) {
			t.Errorf("on the earlier program, %s got %v, want 503", w.name, err)
		}
		if old.isReady() {
			t.Error("the earlier program says that it is ready")
		}
	}
	upgraded.wantCleanCheck()
	for _, w := range writes {
		if err := w.send(ctx, upgraded.Client); err != nil {
			t.Errorf("on the upgraded instance, %s got %v", w.name, err)
		}
	}

	tr.mayDie.Store(true)
	old.stop()
	old.program = ""
	old.start()
	tr.awaitProgress()
	tr.finish()
}
