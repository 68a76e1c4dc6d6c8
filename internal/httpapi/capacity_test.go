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

func TestABurstOfSimulationsIsShedAndPasses(t *testing.T) {
	s := start(t, apitest.WithLog(nil), apitest.WithAPI(func(c *httpapi.Config) { c.MaxSimulations = 1 }))
	adder, run := s.entrant("adder", eat(1))
	// Two million ticks round the walls of the largest board. Requests that only wait cost nothing.
	long := gzipped(t, withLog("64x64", "R42D31"+strings.Repeat("L63U63R63D63", 8000)))
	requests := []request{
		{line: "POST /v1/verify", body: long},
		{line: "POST /v1/runs", token: adder.Token, body: long},
	}

	statuses := map[int]int{}
	for _, o := range atOnce(200, func(i int) (answer, error) { return s.send(requests[i%2]), nil }) {
		statuses[o.value.status]++
	}

	if shed := statuses[http.StatusServiceUnavailable]; shed == 0 || shed == 200 {
		t.Errorf("statuses are %v, want some served and some shed", statuses)
	}
	s.submit(adder, eat(2))
	try(s.Client.Audit(s.ctx, run.ID)).must(t)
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
