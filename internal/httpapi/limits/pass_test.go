package limits

import (
	"bytes"
	"cmp"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
)

const flooder, bystander = "192.0.2.1", "192.0.2.2"

func newLimiter(perAddress int) *Limiter {
	return New(Config{Rates: Rates{PerAddress: perAddress}, Simulations: 2, Writers: 2, LargestReplay: 1 << 20})
}

func from(address string, size int) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "/", bytes.NewReader(make([]byte, size)))
	r.RemoteAddr = address + ":1"
	return r
}

func begin(l *Limiter, class Class, r *http.Request, playerID string) *Pass {
	p := l.Begin(httptest.NewRecorder(), r, class, false)
	if playerID != "" {
		p.caller = model.Caller{Role: model.PlayerRole, ID: playerID}
	}
	return p
}

// pass takes a request through its limits, with work that takes so long.
func pass(p *Pass, work time.Duration) error {
	_, err := p.Enter()
	if err == nil {
		err = p.Compute(func() error {
			time.Sleep(work)
			return nil
		})
	}
	return p.End(err)
}

func TestAClientOverItsShareIsRefusedAlone(t *testing.T) {
	for _, class := range []Class{Page, Read, Download, Analysis, Write, NewToken, Erasure, Submission, Report} {
		synctest.Test(t, func(t *testing.T) {
			l := newLimiter(defaultAddressLimit)
			request := func(address string) *Pass { return begin(l, class, from(address, usualReport+1), address) }
			request(flooder).charge(time.Minute)
			own, other := pass(request(flooder), 0), pass(request(bystander), 0)
			if model.CodeOf(own) != model.RateLimited || other != nil {
				t.Errorf("class %d: the flooder got %v, and another %v", class, own, other)
			}
		})
	}
}

func TestProbesAndUsualReportsPassWhateverTheirAddressOwes(t *testing.T) {
	l := newLimiter(defaultAddressLimit)
	for _, class := range []Class{Page, Read, Report} {
		begin(l, class, from(flooder, usualReport+1), "adder").charge(time.Minute)
	}
	for _, class := range []Class{Probe, Report} {
		if err := pass(begin(l, class, from(flooder, usualReport), "adder"), 0); err != nil {
			t.Errorf("class %d: got %v", class, err)
		}
	}
}

func TestAnAnalysisWaitsForACoreAndIsThenShed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLimiter(0)
		analyse := func(address string, work time.Duration) error {
			return pass(begin(l, Analysis, from(address, 0), ""), work)
		}
		go func() { _ = analyse(flooder, usualPatience*3/2) }()
		synctest.Wait()
		for i, want := range []model.Code{model.Unavailable, "", ""} {
			if got := model.CodeOf(analyse(bystander, 0)); got != want {
				t.Errorf("request %d got %q, want %q", i, got, want)
			}
		}
	})
}

func TestPagesSlowOnlyTheClientThatFloodsThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			l     = newLimiter(defaultAddressLimit)
			flood sync.WaitGroup
			done  atomic.Int64
		)
		page := func() (time.Duration, int) { return 10 * time.Millisecond, 0 }
		for range 256 {
			flood.Go(func() {
				if l.Pace(from(flooder, 0), page) == nil {
					done.Add(1)
				}
			})
		}
		time.Sleep(time.Second)
		began := time.Now()
		if err := l.Pace(from(bystander, 0), page); err != nil || time.Since(began) > 0 {
			t.Errorf("another client got %v after %v", err, time.Since(began))
		}
		flood.Wait()
		// Half a second was saved up, and as much again comes in while the rest wait.
		if n := done.Load(); n < 98 || n > 102 {
			t.Errorf("%d pages were made, want about 100", n)
		}
	})
}

func TestRefusedBodiesAreReadOnlyWithinAShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLimiter(defaultAddressLimit)
		var got []bool
		// Each costs a third of what an address may save up.
		for _, address := range []string{flooder, flooder, flooder, flooder, bystander} {
			r := from(address, 16<<20)
			begin(l, Probe, r, "").DiscardBody()
			n, _ := r.Body.Read(make([]byte, 1))
			got = append(got, n == 0)
		}
		if want := []bool{true, true, true, false, true}; !slices.Equal(got, want) {
			t.Errorf("the bodies that were read are %v, want %v", got, want)
		}
	})
}

// throttle sends requests all at once, and returns the longest wait.
func throttle(l *Limiter, requests int, address string, isAdmin bool) time.Duration {
	var sending sync.WaitGroup
	began, r := time.Now(), from(address, 0)
	for range requests {
		sending.Go(func() { l.Throttle(r, isAdmin) })
		synctest.Wait()
	}
	sending.Wait()
	return time.Since(began).Round(time.Millisecond)
}

func TestAFloodOfCheapRequestsIsSpacedOut(t *testing.T) {
	for name, c := range map[string]struct {
		perAddress, requests int
		isAdmin              bool
		want                 time.Duration
	}{
		"a burst":         {defaultAddressLimit, floodBurst, false, 0},
		"a flood":         {defaultAddressLimit, floodBurst + 500, false, 200 * time.Millisecond},
		"a larger flood":  {defaultAddressLimit, 3000, false, 500 * time.Millisecond},
		"twice the limit": {2 * defaultAddressLimit, floodBurst + 500, false, 100 * time.Millisecond},
		"no limits":       {0, 1000, false, 0},
		"the admin":       {defaultAddressLimit, 1000, true, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			if got := throttle(newLimiter(c.perAddress), c.requests, flooder, c.isAdmin); got != c.want {
				t.Errorf("%s: the longest wait is %v, want %v", name, got, c.want)
			}
		})
	}
}

func TestAFloodDelaysOnlyItsOwnAddressAndOnlyWhileItLasts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLimiter(defaultAddressLimit)
		go throttle(l, 3000, flooder, false)
		time.Sleep(time.Millisecond)
		got := []time.Duration{
			throttle(l, 1, bystander, false), throttle(l, 1, flooder, true), throttle(l, 1, flooder, false),
		}
		if want := []time.Duration{0, 499 * time.Millisecond, 0}; !slices.Equal(got, want) {
			t.Errorf("another address, the admin and a later request wait %v, want %v", got, want)
		}
	})
}

func TestARefusalBehindAnUnlistedProxyNamesTheFlag(t *testing.T) {
	var logged strings.Builder
	l := New(Config{Rates: Rates{PerAddress: 1}, Log: slog.New(slog.NewTextHandler(&logged, nil))})
	refusal := func(forwardedFor ...string) string {
		r := from(flooder, 0)
		r.Header["X-Forwarded-For"] = forwardedFor
		p := begin(l, Read, r, "")
		return p.End(cmp.Or(p.CountAddress(), p.CountAddress())).Error()
	}
	const flag = "--trusted-proxies"
	direct, proxied := refusal(), refusal("198.51.100.1")
	refusal("198.51.100.2")
	if strings.Contains(direct, flag) || !strings.Contains(proxied, flag) || strings.Count(logged.String(), flag) != 1 {
		t.Errorf("the refusals are %q and %q, and the log is %q", direct, proxied, logged.String())
	}
}
