//go:build linux

package e2e

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

const (
	trafficClients = 8
	// maxRunsPerClient and pause bound the load, however long a test takes.
	maxRunsPerClient = 100_000
	pause            = 20 * time.Millisecond
	// runsAtFullPace is how many runs follow a wait for progress before the clients slow down.
	runsAtFullPace = 20 * trafficClients
	// hang is how long a client waits for any answer before the test fails.
	hang = time.Minute
)

// traffic is players who submit one run after another, each until it is acknowledged.
type traffic struct {
	s       *service
	clients sync.WaitGroup
	ending  atomic.Bool
	// mayDie is whether a request may go unanswered. A living service must answer 503.
	mayDie atomic.Bool
	// runsSinceWait counts the acknowledgements since the test last waited for progress.
	runsSinceWait atomic.Int64

	mu           sync.Mutex
	players      []client.Player
	acknowledged map[string][]string // run ids, by player id
	tally        tally
}

// tally is what the clients have seen.
type tally struct {
	faults  int
	runs    int // acknowledged
	errors  int
	doubts  int // runs that turned out to be stored although their answer was an error or was lost
	longest time.Duration
}

func (t tally) plus(u tally) tally {
	return tally{t.faults + u.faults, t.runs + u.runs, t.errors + u.errors, t.doubts + u.doubts, max(t.longest, u.longest)}
}

func (t tally) report(test *testing.T) {
	test.Helper()
	injected.Add(int64(t.faults))
	test.Logf("faults %d, runs acknowledged %d, errors seen %d, stored despite an error %d, longest wait %.1f s",
		t.faults, t.runs, t.errors, t.doubts, t.longest.Seconds())
}

const (
	serviceLives = false
	serviceDies  = true
)

func startTraffic(s *service, mayDie bool) *traffic {
	tr := &traffic{s: s, acknowledged: map[string][]string{}}
	tr.mayDie.Store(mayDie)
	for n := range trafficClients {
		tr.clients.Go(func() { tr.play(s.t.Context(), n) })
	}
	// A checkpoint that is shown in the middle of a fault must hold afterwards too.
	tr.clients.Go(func() {
		for ; !tr.ending.Load() && s.t.Context().Err() == nil; time.Sleep(5 * pause) {
			s.log.Observe(s.t, s.url)
		}
	})
	s.t.Cleanup(tr.clients.Wait)
	return tr
}

func (tr *traffic) play(ctx context.Context, n int) {
	// An external id makes a registration safe to repeat.
	name := fmt.Sprint("viper-", n)
	player, ok := insist(ctx, tr, func(ctx context.Context) (client.Player, error) {
		return tr.s.once.As(adminToken).Register(ctx, client.Registration{Name: name, ExternalID: name})
	})
	if !ok {
		return
	}
	tr.update(func() { tr.players = append(tr.players, player) })
	for i := 0; i < maxRunsPerClient && !tr.ending.Load(); i++ {
		// All play the same games, to lengths that keep changing the standings.
		run, err := shortRun(uint32(1+i), 4+(i*7+n)%(5+min(i/8, 30)))
		if err != nil {
			tr.s.t.Error(err)
			return
		}
		answer, ok := insist(ctx, tr, func(ctx context.Context) (client.Submission, error) {
			return tr.s.once.As(player.Token).Submit(ctx, run, "")
		})
		if !ok {
			return
		}
		tr.update(func() {
			tr.acknowledged[player.ID] = append(tr.acknowledged[player.ID], answer.ID)
			tr.tally.runs++
			if !answer.Created {
				tr.tally.doubts++
			}
		})
		// Otherwise, the slower the machine made a test, the more load that test would add, and the longer its log would
		// take to check.
		if tr.runsSinceWait.Add(1) > runsAtFullPace {
			time.Sleep(10 * pause)
		}
	}
}

// insist repeats a request until it succeeds, the test ends, or the answer is one that no fault excuses.
func insist[T any](ctx context.Context, tr *traffic, request func(context.Context) (T, error)) (answer T, ok bool) {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		time.Sleep(pause)
		attempt, cancel := context.WithTimeout(ctx, hang)
		began := time.Now()
		answer, err := request(attempt)
		cancel()
		tr.update(func() { tr.tally.longest = max(tr.tally.longest, time.Since(began)) })
		if err == nil || ctx.Err() != nil {
			return answer, err == nil
		}
		tr.update(func() { tr.tally.errors++ })
		if !tr.excused(err) {
			tr.s.t.Errorf("after %v a client got: %v", time.Since(began), err)
			return answer, false
		}
	}
	tr.s.t.Error("a client's retries never succeeded")
	return answer, false
}

func (tr *traffic) excused(err error) bool {
	if _, answered := errors.AsType[*client.Problem](err); answered {
		return isUnavailable(err)
	}
	return tr.mayDie.Load() && !errors.Is(err, context.DeadlineExceeded)
}

// isUnavailable reports whether an answer is 503, and says when to try again.
func isUnavailable(err error) bool {
	problem, ok := errors.AsType[*client.Problem](err)
	return ok && problem.Status == http.StatusServiceUnavailable && problem.RetryAfter > 0
}

func (tr *traffic) update(change func()) {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	change()
}

func (tr *traffic) seen() (t tally) {
	tr.update(func() { t = tr.tally })
	return t
}

func (tr *traffic) await(what string, happened func(tally) bool) {
	t := tr.s.t
	t.Helper()
	await(t, what, func() bool { return t.Failed() || happened(tr.seen()) })
	if t.Failed() {
		t.FailNow()
	}
}

// awaitProgress waits for more acknowledgements than could already be on their way.
func (tr *traffic) awaitProgress() {
	tr.s.t.Helper()
	tr.runsSinceWait.Store(0)
	before := tr.seen().runs
	tr.await("runs to be acknowledged", func(now tally) bool { return now.runs >= before+5*trafficClients })
}

// awaitRecovery counts a fault that has ended, waits for the service to resume by itself, and checks its public log.
func (tr *traffic) awaitRecovery() {
	tr.s.t.Helper()
	tr.update(func() { tr.tally.faults++ })
	tr.awaitProgress()
	tr.wantSoundLog()
}

func (tr *traffic) wantSoundLog() {
	tr.s.t.Helper()
	var runIDs []string
	tr.update(func() { runIDs = slices.Concat(slices.Collect(maps.Values(tr.acknowledged))...) })
	tr.s.log.Check(tr.s.t, tr.s.url, runIDs...)
}

func (tr *traffic) awaitErrors() {
	tr.s.t.Helper()
	before := tr.seen().errors
	tr.await("clients to see errors", func(now tally) bool { return now.errors >= before+trafficClients })
}

// finish lets each client complete its run, and then holds the service to
// having exactly the acknowledged runs, and standings and a public log that match them.
func (tr *traffic) finish() tally {
	t := tr.s.t
	t.Helper()
	tr.ending.Store(true)
	tr.clients.Wait()
	for _, player := range tr.players {
		var stored []string
		for run, err := range tr.s.AllRuns(t.Context(), player.ID) {
			check(t, err)
			stored = append(stored, run.ID)
		}
		slices.Reverse(stored)
		if want := tr.acknowledged[player.ID]; !slices.Equal(stored, want) {
			t.Errorf("%s has the runs\n%v\nbut was acknowledged\n%v", player.Name, stored, want)
		}
	}
	if top := testkit.Must(tr.s.Leaderboard(t.Context(), board, allTime))(t); top.Total != trafficClients {
		t.Errorf("the leaderboard has %d of %d players", top.Total, trafficClients)
	}
	tr.wantSoundLog()
	tr.s.wantCleanCheck()
	return tr.tally
}

// endure injects a fault into running traffic once for each round.
func endure(s *service, mayDie bool, fault func(*traffic)) {
	s.t.Helper()
	tr := startTraffic(s, mayDie)
	for range rounds(s.t, 1) {
		tr.awaitProgress()
		fault(tr)
		tr.awaitRecovery()
	}
	tr.finish().report(s.t)
}
