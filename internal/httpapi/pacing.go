package httpapi

import (
	"net/http"
	"time"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

const (
	// requestCost is about what it takes to read a request and answer it with nothing.
	requestCost = 100 * time.Microsecond
	// requestBurst is how many requests an address may send at once before they are spaced out.
	requestBurst = 250
	// maxThrottle is short enough for a probe that shares an address with a flood to pass.
	maxThrottle = 500 * time.Millisecond
)

var errTooManyAtOnce = model.Refuse(model.RateLimited, "too many of your requests are in progress; send fewer at once")

// Pace prepares the answer to a request that its address's rate limit does not count, within that address's share of the processor.
// It fails if the address has too many waiting. prepare returns the time that it took, and the size of the answer.
type Pace = func(r *http.Request, prepare func() (took time.Duration, size int)) error

// NewPace gives each address a share that is as large as its share of the API, and apart from it.
func NewPace(config Config) Pace {
	pacer := limits.NewPacer(newWorkBudget(config.RateLimits), slotPatience)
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

// throttle spaces out an address's requests of every kind, since even those that cost the least can fill the processor. It refuses none.
// The admin's are not counted. They do wait, or a prompt answer would confirm a guess at the admin token.
func throttle(config Config, isAdmin func(token string) bool) func(http.Handler) http.Handler {
	requests := limits.NewBudget(int(workPerSecond(config.RateLimits)/requestCost), time.Second, requestBurst)
	return func(next http.Handler) http.Handler {
		if requests == nil {
			return next
		}
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			network := networkOf(clientAddress(r, config.TrustedProxies))
			wait := requests.Wait(network)
			if wait < maxThrottle && !isAdmin(bearerToken(r)) { // a larger debt would outlast the flood
				requests.Charge(network, 1)
			}
			if wait > 0 {
				_ = xtime.Sleep(r.Context(), min(wait, maxThrottle)) // a cancelled request goes on, since no answer at all would be sent as 200
			}
			next.ServeHTTP(w, r)
		})
	}
}
