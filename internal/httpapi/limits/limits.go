// Package limits divides the service's capacity among its clients, so that the one who overloads it is the one who
// waits.
//
// Each route has a [Class], and each request a [Pass], which applies the rules of that class. There are three tools:
// a budget bounds what a client uses over time, a queue bounds what is in progress, and memory bounds the large
// replays in flight.
package limits

import (
	"cmp"
	"log/slog"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"github.com/snakeproof/snakeproof/internal/model"
)

// Rates are counted by each instance on its own. Zero is no limit.
type Rates struct {
	// PerPlayer bounds one player's requests in a minute.
	PerPlayer int
	// PerAddress bounds the requests in a minute from one IPv4 address or IPv6 /64. It also turns on the fair shares
	// and the storage allowances, which grow with it above the default.
	PerAddress int
	// Registrations bounds the tokens, new or replaced, that one address gets in an hour.
	Registrations int
	// AccountBytes replaces the usual 100 MB that an account may have stored in a day, so that a test can reach it.
	AccountBytes int
}

// Config describes the operator's limits and the service's capacity.
type Config struct {
	Rates
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// Simulations is how many submissions are simulated at once, and Writers how many connections writes have.
	Simulations, Writers int
	// LargestReplay bounds the body of a request that holds a replay.
	LargestReplay int
	Log           *slog.Logger
}

const (
	defaultAddressLimit = 12_000

	// workShare is what one client may use in each second: a quarter of a core. It may save up two seconds' worth.
	workShare = 250 * time.Millisecond
	// An address's requests are spaced out beyond this rate, after a burst.
	floodPerSecond, floodBurst = 2500, 250
	// promptRefusals is how many 429s an address gets in a second before they are delayed.
	promptRefusals = 200
	// minReportsPerMinute is twenty times what one game sends.
	minReportsPerMinute = 600

	// The bytes that an account and an address may have stored in a day.
	accountStorage, addressStorage = 100e6, 1e9
	day                            = 24 * time.Hour
)

var (
	errBusy = model.Refuse(model.Unavailable, "the service is busy with other requests; try again shortly")

	errOverShare = &model.Error{
		Code:   model.RateLimited,
		Detail: "your requests take more than one client's share of the service; send fewer, after Retry-After seconds",
	}
)

// Limiter holds what every client has used. It is safe for concurrent use.
type Limiter struct {
	config Config
	rules  map[Class]rules
	queues queues
	memory *memory

	// These are the allowances that the operator sets, and that a refusal names.
	player, reports, address, tokens, accountStorage, addressStorage allowance
	// These keep the shares fair: work counts microseconds, and the others count requests.
	work, flood, refusals *budget

	proxyWarning rate.Sometimes
}

// New returns a limiter on which no client has used anything.
func New(config Config) *Limiter {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	accountBytes := config.share(cmp.Or(config.AccountBytes, accountStorage))
	l := &Limiter{
		config: config,
		rules:  config.rules(),
		memory: newMemory(config),

		player:  newAllowance(config.PerPlayer, time.Minute, 1, "requests a minute for one player"),
		address: newAllowance(config.PerAddress, time.Minute, 1, "requests a minute from one address"),
		tokens:  newAllowance(config.Registrations, time.Hour, 1, "new tokens an hour for one address"),

		accountStorage: newAllowance(accountBytes, day, 1e6, "MB stored in a day for one account"),
		addressStorage: newAllowance(config.share(addressStorage), day, 1e6, "MB stored in a day for one address"),

		flood:        newBudget(config.share(floodPerSecond), time.Second, floodBurst),
		refusals:     newBudget(config.share(promptRefusals), time.Second, promptRefusals),
		proxyWarning: rate.Sometimes{Interval: time.Hour},
	}
	micros := config.share(int(workShare.Microseconds()))
	l.work = newBudget(micros, time.Second, 2*micros)
	if config.PerPlayer > 0 {
		perMinute := max(config.PerPlayer, minReportsPerMinute)
		l.reports = newAllowance(perMinute, time.Minute, 1, "reports of progress a minute for one player")
	}
	return l
}

// share raises one client's share in step with an address limit above the default. Without that limit it is 0,
// which is no bound.
func (r Rates) share(byDefault int) int {
	if r.PerAddress == 0 {
		return 0
	}
	return int(float64(byDefault) * float64(max(r.PerAddress, defaultAddressLimit)) / defaultAddressLimit)
}

// Simulating returns the number of replays that are being simulated.
func (l *Limiter) Simulating() int {
	return l.queues.inProgress(place{class: Submission, computing: true}) +
		l.queues.inProgress(place{class: Analysis, computing: true})
}

// MemoryUsed returns the share in use of the memory for large replays.
func (l *Limiter) MemoryUsed() float64 { return l.memory.usedRatio() }
