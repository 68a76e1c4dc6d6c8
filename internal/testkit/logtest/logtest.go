// Package logtest checks a service's whole public log, for tests.
package logtest

import (
	"sync"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
)

// Watcher remembers the key and the last checkpoint of one log. The zero value is ready, and safe for concurrent use.
type Watcher struct {
	mu       sync.Mutex
	follower logclient.Follower
}

// Check waits until all that the service has stored is in its log, reads that from the start, and
// returns the entries. It fails the test unless the signature and every hash are good, the log
// extends every checkpoint that w has seen, no run is accepted twice, and each of runIDs is accepted.
func (w *Watcher) Check(tb testing.TB, serviceURL string, runIDs ...string) []event.Event {
	tb.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	var entries []event.Event
	accepted := map[string]bool{}
	w.follower.Service, w.follower.Next = connect(tb, serviceURL), 0
	err := w.follower.CatchUp(tb.Context(), func(index int64, e *event.Event) error {
		if entries = append(entries, *e); e.Type != event.RunAccepted {
			return nil
		}
		if accepted[e.RunID] {
			return logclient.Unsound("entry %d accepts run %s again", index, e.RunID)
		}
		accepted[e.RunID] = true
		return nil
	})
	if err != nil {
		tb.Fatalf("the public log of %s: %v", serviceURL, err)
	}
	for _, id := range runIDs {
		if !accepted[id] {
			tb.Fatalf("the public log of %s has %d entries, and run %s is not among them", serviceURL, len(entries), id)
		}
	}
	return entries
}

// Observe takes the service's checkpoint of this moment, which later checks hold the log to. It suits
// the middle of a fault: a service that does not answer is ignored, and one that is unsound fails the test.
func (w *Watcher) Observe(tb testing.TB, serviceURL string) {
	tb.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.follower.Service = connect(tb, serviceURL, client.WithRetries(0))
	err := w.follower.Update(tb.Context(), func(int64, *event.Event) error { return nil })
	if logclient.IsUnsound(err) {
		tb.Errorf("the public log of %s: %v", serviceURL, err)
	}
}

func connect(tb testing.TB, serviceURL string, options ...client.Option) *client.Client {
	tb.Helper()
	service, err := client.New(serviceURL, options...)
	if err != nil {
		tb.Fatal(err)
	}
	return service
}
