package httpapi

import (
	"net/http"
	"time"

	"github.com/snakeproof/snakeproof/internal/fairshare"
	"github.com/snakeproof/snakeproof/internal/model"
)

// requestCost is about what it takes to read a request and answer it with nothing.
const requestCost = 100 * time.Microsecond

var errTooManyAtOnce = model.Refuse(model.RateLimited, "too many of your requests are in progress; send fewer at once")

// Pace prepares the answer to a request that its address's rate limit does not count, within that address's share of the processor.
// It fails if the address has too many waiting. prepare returns the time that it took, and the size of the answer.
type Pace = func(r *http.Request, prepare func() (took time.Duration, size int)) error

// NewPace gives each address a share that is as large as its share of the API, and apart from it.
func NewPace(config Config) Pace {
	pacer := fairshare.NewPacer(newWorkBudget(config.RateLimits), slotPatience)
	return func(r *http.Request, prepare func() (time.Duration, int)) error {
		err := pacer.Do(r.Context(), networkOf(clientAddress(r, config.TrustedProxies)), func() time.Duration {
			took, size := prepare()
			return requestCost + took + storedByteCost*time.Duration(size)
		})
		if err != nil {
			return errTooManyAtOnce
		}
		return nil
	}
}
