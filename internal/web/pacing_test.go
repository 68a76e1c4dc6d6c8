package web_test

import (
	"errors"
	"net/http"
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
	pages := web.New(http.NotFoundHandler(), web.Config{Pace: func(_ *http.Request, prepare func() (time.Duration, int)) error {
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
}
