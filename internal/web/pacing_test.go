package web_test

import (
	"errors"
	"net/http"
	"runtime"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/web"
)

func TestPagesAndAssetsAreChargedForAndMayBeRefused(t *testing.T) {
	t.Parallel()
	var (
		refusal error
		charged int
	)
	pages := web.New(http.NotFoundHandler(),
		web.Config{Pace: func(_ *http.Request, prepare func() (time.Duration, int)) error {
			if refusal == nil {
				_, charged = prepare()
			}
			return refusal
		}})
	for _, path := range []string{"/", "/docs/rules", "/docs/nothing", "/snakeproof.js"} {
		refusal, charged = nil, 0
		size := answer(pages, path).Body.Len()
		expect(t, "the bytes charged for "+path, charged, size)

		refusal = errors.New("too many")
		w := answer(pages, path)
		expect(t, "the status of "+path, w.Code, http.StatusTooManyRequests)
		expect(t, "the wait for "+path, w.Header().Get("Retry-After"), "1")
	}
	expect(t, "the status of a redirect", answer(pages, "/docs//rules").Code, http.StatusTooManyRequests)
}

// A flood has hundreds of requests waiting for their turn, each with whatever it made before. This counts the whole
// process's memory, so it runs alone.
func TestAPageMakesLittleBeforeItsTurn(t *testing.T) {
	pages := web.New(http.NotFoundHandler(), web.Config{Pace: func(*http.Request, func() (time.Duration, int)) error {
		return errors.New("too many")
	}})
	const requests, maxBytes = 100, 100 << 10
	for _, path := range append(manualPaths(t), "/", "/reference", "/snakeproof.js") {
		answer(pages, path) // the first fills the caches
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for range requests {
			expect(t, "the status of "+path, answer(pages, path).Code, http.StatusTooManyRequests)
		}
		runtime.ReadMemStats(&after)
		if each := (after.TotalAlloc - before.TotalAlloc) / requests; each > maxBytes {
			t.Errorf("a refused request for %s allocates %d bytes, want at most %d", path, each, maxBytes)
		}
	}
}
