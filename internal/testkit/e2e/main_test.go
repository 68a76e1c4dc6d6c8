//go:build linux

package e2e

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

// patience bounds every wait. It is generous, since only a hang should exceed it.
const patience = 2 * time.Minute

var (
	buildFlags = []string{"-ldflags=-s -w"} // linking takes half as long without symbols
	apiProgram func() (string, error)
	// emptyCluster is the folder of a Postgres that has been set up and stopped.
	emptyCluster func() (string, error)
)

func TestMain(m *testing.M) {
	bin, err := os.MkdirTemp("", "e2e-")
	if err == nil {
		err = os.Chmod(bin, 0o755) // some tests run api as another user
	}
	if err != nil {
		log.Fatal(err)
	}
	apiProgram = sync.OnceValues(func() (string, error) {
		return proctest.Build(context.Background(), bin, "api", buildFlags...)
	})
	emptyCluster = sync.OnceValues(func() (string, error) { return initCluster(filepath.Join(bin, "cluster")) })
	// Much of these tests is waiting, so more of them run at once than there are cores. -parallel overrides this.
	if err := flag.Set("test.parallel", strconv.Itoa(runtime.GOMAXPROCS(0)+3)); err != nil {
		log.Fatal(err)
	}
	code := pgtest.Main(m)
	if longForm() {
		fmt.Printf("%d faults injected\n", injected.Load())
	}
	os.RemoveAll(bin)
	os.Exit(code)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// patiently returns a context that ends with the test, or when patience runs out.
func patiently(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// longForm reports whether faults are being injected for their figures, on a machine that has nothing else to do.
func longForm() bool { return *faults > 0 }

// tempRoot keeps a slow disk out of the short form. The long form writes too much for memory.
func tempRoot() string {
	if longForm() {
		return os.TempDir()
	}
	return pgtest.TempRoot()
}

// openDir is a temporary folder that every user may enter, with a short path.
func openDir(t *testing.T) string {
	t.Helper()
	dir := testkit.Must(os.MkdirTemp(tempRoot(), "e2e-"))(t) //nolint:usetesting // other users cannot reach a t.TempDir
	t.Cleanup(func() { check(t, os.RemoveAll(dir)) })
	check(t, os.Chmod(dir, 0o755))
	return dir
}
