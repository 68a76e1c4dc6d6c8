package client_test

import (
	"context"
	"io"
	"log"
	"os"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// startService gives an example a real service with an empty database.
func startService() (url string, stop func()) {
	e := new(example)
	return apitest.Start(e).URL, func() {
		for _, cleanup := range slices.Backward(e.cleanups) {
			cleanup()
		}
	}
}

// example is as much of a test as apitest needs, since an example is given none.
type example struct {
	testing.TB
	cleanups []func()
}

func (e *example) Cleanup(cleanup func())          { e.cleanups = append(e.cleanups, cleanup) }
func (*example) Context() context.Context          { return context.Background() }
func (*example) Errorf(format string, args ...any) { log.Panicf(format, args...) }
func (*example) Fatalf(format string, args ...any) { log.Panicf(format, args...) }
func (*example) Helper()                           {}
func (*example) Output() io.Writer                 { return os.Stderr }
