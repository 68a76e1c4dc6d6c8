// Package scenario is the vocabulary of tests that use the real service: players, scripted runs, requests and
// assertions. Tests import it with a dot, so that they read as what happens.
package scenario

import (
	"fmt"
	"os"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

// Main runs a package's tests, and fails them if they leave a goroutine behind.
func Main(m *testing.M) {
	time.Local = time.FixedZone("far west", -11*3600) // so that a forgotten UTC shows
	code := pgtest.Main(m)
	if err := goleak.Find(); code == 0 && err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}
