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
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestABurstOfSubmissionsIsShedAndPasses(t *testing.T) {
	s := Start(t, quiet, apitest.WithAPI(func(c *httpapi.Config) { c.MaxSimulations = 1 }))
	adder, mamba := s.Register("adder"), s.Register("mamba")

	// A submission reads the clock once it has its slot, so it keeps the slot for as long as the clock blocks.
	unblock := s.Clock.Block()
	defer unblock()
	first := make(chan Answer, 1)
	go func() { first <- s.Post(adder, Sample) }()
	s.Await("the slot to be taken", func() bool {
		return strings.Contains(s.Metrics(), "snakeproof_simulations_running 1\n")
	})

	for _, o := range AtOnce(20, func(i int) (Answer, error) { return s.Post([]Player{adder, mamba}[i%2], Sample), nil }) {
		o.Value.Refused(t, http.StatusServiceUnavailable, "unavailable")
	}
	s.Send(Request{Line: "POST /v1/verify", Body: Sample}).Is(t, http.StatusOK)

	unblock()
	(<-first).Is(t, http.StatusCreated)
	s.Submit(mamba, Eat(2))
}

func TestStalledUploadsCannotCrowdOutOrdinaryRuns(t *testing.T) {
	s := Start(t, apitest.WithLog(nil))
	adder := s.Register("adder")
	large := padded(4 << 20)
	var (
		serving sync.WaitGroup
		uploads []io.Closer
	)
	for range 8 {
		body, upload := io.Pipe()
		incoming := httptest.NewRequest(http.MethodPost, "/v1/verify", body)
		serving.Go(func() { s.Handler.ServeHTTP(httptest.NewRecorder(), incoming) })
		Try(io.WriteString(upload, large)).Must(t)
		uploads = append(uploads, upload)
	}

	s.Post(adder, large).Refused(t, http.StatusServiceUnavailable, "unavailable")
	s.Post(adder, Sample).Is(t, http.StatusCreated)

	for _, upload := range uploads {
		upload.Close()
	}
	serving.Wait()
	s.Post(adder, large).Is(t, http.StatusOK)
}

func TestOneAddressCannotHoldAllTheMemoryForLargeReplays(t *testing.T) {
	s := Start(t, limited(httpapi.RateLimits{PerAddress: 12_000}))
	const holder = "192.0.2.7:1"
	adder, large := s.Register("adder"), padded(4<<20)
	var serving sync.WaitGroup
	defer serving.Wait()
	for range 4 {
		body, upload := io.Pipe()
		defer upload.Close()
		incoming := httptest.NewRequest(http.MethodPost, "/v1/verify", body)
		incoming.RemoteAddr = holder
		serving.Go(func() { s.Handler.ServeHTTP(httptest.NewRecorder(), incoming) })
		Try(io.WriteString(upload, large)).Must(t)
	}
	for _, r := range []Request{
		{Line: "POST /v1/verify", Body: padded(1 << 20)},
		{Line: "GET /v1/players/" + adder.ID + "/export", Token: adder.Token},
	} {
		r.Peer = holder
		s.Send(r).Refused(t, http.StatusTooManyRequests, "rate_limited")
		r.Peer = "192.0.2.8:1"
		s.Send(r).Is(t, http.StatusOK)
	}
	s.Send(Request{Line: "GET /v1/players/" + adder.ID + "/export", Token: s.AdminToken, Peer: holder}).
		Is(t, http.StatusOK)
	s.Send(Request{Line: "POST /v1/runs", Token: adder.Token, Body: Sample, Peer: holder}).Is(t, http.StatusCreated)
}
