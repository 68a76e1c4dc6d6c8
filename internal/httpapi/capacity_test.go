package httpapi_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestABurstOfSubmissionsIsShedAndPasses(t *testing.T) {
	s := start(t, quiet, apitest.WithAPI(func(c *httpapi.Config) { c.MaxSimulations = 1 }))
	adder, mamba := s.register("adder"), s.register("mamba")

	// A submission reads the clock once it has its slot, so it keeps the slot for as long as the clock blocks.
	unblock := s.clock.Block()
	defer unblock()
	first := make(chan answer, 1)
	go func() { first <- s.post(adder, sample) }()
	s.await("the slot to be taken", func() bool { return strings.Contains(s.get("/metrics").body, "snakeproof_simulations_running 1\n") })

	for _, o := range atOnce(20, func(i int) (answer, error) { return s.post([]player{adder, mamba}[i%2], sample), nil }) {
		o.value.refused(t, http.StatusServiceUnavailable, "unavailable")
	}
	s.send(request{line: "POST /v1/verify", body: sample}).is(t, http.StatusOK)

	unblock()
	(<-first).is(t, http.StatusCreated)
	s.submit(mamba, eat(2))
}

func TestStalledUploadsCannotCrowdOutOrdinaryRuns(t *testing.T) {
	s := start(t, apitest.WithLog(nil))
	adder := s.register("adder")
	large := padded(4 << 20)
	var (
		serving sync.WaitGroup
		uploads []io.Closer
	)
	for range 8 {
		body, upload := io.Pipe()
		incoming := httptest.NewRequest(http.MethodPost, "/v1/verify", body)
		serving.Go(func() { s.Handler.ServeHTTP(httptest.NewRecorder(), incoming) })
		try(io.WriteString(upload, large)).must(t)
		uploads = append(uploads, upload)
	}

	s.post(adder, large).refused(t, http.StatusServiceUnavailable, "unavailable")
	s.post(adder, sample).is(t, http.StatusCreated)

	for _, upload := range uploads {
		upload.Close()
	}
	serving.Wait()
	s.post(adder, large).is(t, http.StatusOK)
}

func TestOneAddressCannotHoldAllTheMemoryForLargeReplays(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerAddress: 12_000}))
	const holder = "192.0.2.7:1"
	adder, large := s.register("adder"), padded(4<<20)
	var serving sync.WaitGroup
	defer serving.Wait()
	for range 4 {
		body, upload := io.Pipe()
		defer upload.Close()
		incoming := httptest.NewRequest(http.MethodPost, "/v1/verify", body)
		incoming.RemoteAddr = holder
		serving.Go(func() { s.Handler.ServeHTTP(httptest.NewRecorder(), incoming) })
		try(io.WriteString(upload, large)).must(t)
	}
	for _, r := range []request{{line: "POST /v1/verify", body: padded(1 << 20)}, {line: "GET /v1/players/" + adder.ID + "/export", token: adder.Token}} {
		r.peer = holder
		s.send(r).refused(t, http.StatusTooManyRequests, "rate_limited")
		r.peer = "192.0.2.8:1"
		s.send(r).is(t, http.StatusOK)
	}
	s.send(request{line: "GET /v1/players/" + adder.ID + "/export", token: s.AdminToken, peer: holder}).is(t, http.StatusOK)
	s.send(request{line: "POST /v1/runs", token: adder.Token, body: sample, peer: holder}).is(t, http.StatusCreated)
}
