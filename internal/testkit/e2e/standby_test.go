//go:build linux

package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

// A commit that is interrupted while it waits for the standby stays on the primary
// alone. A retry finds it there, but a failover would still lose it.
func TestNoWriteIsAcknowledgedWithoutTheStandby(t *testing.T) {
	t.Parallel()
	primary := startPrimary(t)
	standby := startStandby(t, primary, openDir(t))
	primary.commitSynchronously(t)
	s := newService(t, "DATABASE_URL="+primary.URL()).start()
	writes := s.writes()
	entries := len(s.log.Check(t, s.url))
	check(t, standby.Stop())

	// Ending the wait has the same effect as the service's own time limit, and is quicker.
	conn := connect(t, primary.URL())
	interrupted := func(w write, c *client.Client) error {
		answered := make(chan error, 1)
		go func() { answered <- w.send(t.Context(), c) }()
		await(t, "an answer to "+w.name, func() bool {
			testkit.Must(conn.Exec(t.Context(),
				"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"))(t)
			return len(answered) > 0
		})
		return <-answered
	}
	senders := make([]*client.Client, len(writes))
	for i, w := range writes {
		senders[i] = s.withKey(rand.Text())
		for _, attempt := range []string{"at first", "on its retry"} {
			if err := interrupted(w, senders[i]); !isUnavailable(err) {
				t.Errorf("%s got %v %s, want 503", w.name, err, attempt)
			}
		}
		// Without its key, a retry may be refused for what the first attempt did, such as taking a name.
		if err := interrupted(w, s.withKey("")); err == nil {
			t.Errorf("%s was acknowledged on a retry without its key", w.name)
		}
	}
	// Nor may the log show what a failover would take back.
	status, checkpoint := s.get("/log/checkpoint", "")
	if status == http.StatusOK && !strings.Contains(checkpoint, fmt.Sprintf("\n%d\n", entries)) {
		t.Errorf("the log had %d entries when the standby left, and has grown without it:\n%s", entries, checkpoint)
	} else if status != http.StatusOK && status != http.StatusServiceUnavailable {
		t.Errorf("the checkpoint: %d %s", status, checkpoint)
	}
	if s.isReady() {
		t.Error("the service says that it is ready, although it can acknowledge no write")
	}

	standby = startServer(t, standby.dir)
	await(t, "the service to be ready", s.isReady)
	for i, w := range writes {
		var err error
		await(t, "a new connection", func() bool {
			err = w.send(t.Context(), senders[i])
			return !isUnavailable(err)
		})
		if err != nil {
			t.Errorf("with the standby back, %s got %v", w.name, err)
		}
	}
	awaitSQL(t, standby.URL(), "EXISTS (SELECT FROM runs WHERE game = 5)")
	s.log.Check(t, s.url)
	s.wantCleanCheck()
}
