package httpapi

import (
	"cmp"
	"errors"
	"math"
	"math/rand/v2"
	"time"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

const (
	// A client may use a quarter of a core, which is this much for each request of the default
	// address limit. A higher limit raises it in step.
	defaultAddressLimit = 12_000
	workPerRequest      = 1250 * time.Microsecond
	// workBurst is how many seconds' worth of work a client may save up.
	workBurst = 2

	// writeCost is about what a short transaction takes.
	writeCost = 500 * time.Microsecond
	// jsonByteCost is about what it takes to read a byte of a list, encode it, and show it on a page.
	jsonByteCost = 200 * time.Nanosecond
	// storedByteCost is the same for a byte that is sent as it is stored.
	storedByteCost = 10 * time.Nanosecond
	// submittedByteCost is about what it takes Postgres to compress and store a byte of a replay.
	submittedByteCost = 50 * time.Nanosecond

	// A client that is over its share is made to wait for up to maxDelay, and is otherwise refused.
	maxDelay = time.Second
	// slotPatience bounds each queue by time, so that it absorbs a burst but cannot grow under overload.
	slotPatience = 2 * time.Second

	// maxKeptTurn is far longer than a commit takes.
	maxKeptTurn = 250 * time.Millisecond

	// Past promptRefusals in a second, an address waits at least refusalDelay for each 429, so that ignoring them gets it nothing.
	promptRefusals = 200
	refusalDelay   = 500 * time.Millisecond
)

var errBusy = model.Refuse(model.Unavailable, "the service is busy with other requests; try again shortly")

// shares keeps each kind of work apart, and each client to its share of it.
type shares struct {
	// submissions simulates players' runs, and analyses does whatever else takes a simulation.
	submissions, analyses *limits.Slots
	writes                *limits.Slots
	// players gives each player their turn before their address's at submissions, so that one's backlog delays no classmate.
	players *limits.Slots
	// jobs lets one request at a time drive a player's jobs.
	jobs *limits.Slots

	// The rest is nil when there are no rate limits.
	reads, tokens  *limits.Slots
	work, refusals *limits.Budget
	// signUps keeps registrations other than the admin's, which any number of addresses may send, from taking every core.
	signUps *limits.Slots
	// erasures lets an address drive one job at a time, which for a player is the deletion of their account.
	erasures *limits.Slots
}

func newShares(simulations, writers int, rates RateLimits) shares {
	oneClient := max(1, simulations/4)
	s := shares{
		submissions: limits.NewSlots(simulations, simulations, slotPatience),
		players:     limits.NewSlots(math.MaxInt, oneClient, slotPatience),
		jobs:        limits.NewSlots(math.MaxInt, 1, maxSettling),
		analyses:    limits.NewSlots(max(1, simulations/2), oneClient, slotPatience),
		work:        newWorkBudget(rates),
		writes:      limits.NewSlots(writers, max(1, writers-1), 2*slotPatience),
	}
	if rates.PerAddress > 0 {
		atOnce := 2 * max(rates.PerAddress, defaultAddressLimit) / defaultAddressLimit
		s.reads, s.tokens = limits.NewSlots(math.MaxInt, atOnce, slotPatience), limits.NewSlots(math.MaxInt, atOnce, slotPatience)
		s.submissions = limits.NewSlots(simulations, max(atOnce, simulations/2), slotPatience)
		s.signUps = limits.NewSlots(atOnce, atOnce/2, 2*slotPatience)
		s.erasures = limits.NewSlots(math.MaxInt, 1, maxSettling)
		s.refusals = limits.NewBudget(promptRefusals, time.Second, promptRefusals)
	}
	return s
}

// workPerSecond is one client's share of the processor, or 0 when there are no rate limits.
func workPerSecond(rates RateLimits) time.Duration {
	if rates.PerAddress == 0 {
		return 0
	}
	return time.Duration(max(rates.PerAddress, defaultAddressLimit)/60) * workPerRequest
}

// newWorkBudget counts microseconds. It is nil when there are no rate limits.
func newWorkBudget(rates RateLimits) *limits.Budget {
	perSecond := int(workPerSecond(rates).Microseconds())
	return limits.NewBudget(perSecond, time.Second, workBurst*perSecond)
}

// payer is the client whose share a request uses. Runs count against their player, so that a
// classroom's do not wait for what one pupil reads. All else counts against the address.
func (c *call) payer() string {
	if c.route.who == submitters || c.caller.Role == model.ModeratorRole {
		return cmp.Or(c.caller.ID, c.network) // the token may have been refused
	}
	return c.network
}

// charge counts work against the caller's share. The admin has no limit.
func (c *call) charge(work time.Duration) {
	if !c.isAdmin {
		c.shares.work.Charge(c.payer(), int(work.Microseconds()))
	}
}

// overShare returns how long the caller has to wait for their earlier work to be paid off.
func (c *call) overShare() time.Duration {
	if c.isAdmin {
		return 0
	}
	return c.shares.work.Wait(c.payer())
}

// pace waits until the caller is within their share. An answer that is streamed calls it between its parts.
func (c *call) pace() error {
	if wait := c.overShare(); wait > 0 && xtime.Sleep(c.context(), wait) != nil {
		return errBusy
	}
	return nil
}

func (c *call) refuseOverShare() error {
	if wait := c.overShare(); wait > maxDelay {
		return &model.Error{
			Code: model.RateLimited, RetryAfter: wait,
			Detail: "your recent requests cost more than one client's share of the service; try again after Retry-After seconds",
		}
	}
	return nil
}

// delayRefusal slows down a client that keeps sending although it is told to wait.
func (c *call) delayRefusal() {
	if c.shares.refusals.Take(c.network) > 0 {
		_ = xtime.Sleep(c.context(), refusalDelay+rand.N(refusalDelay)) // or its connections would all come back at once
	}
}

// acquire waits for a client's turn at a slot.
func (c *call) acquire(slots *limits.Slots, client string) (release func(), err error) {
	if slots == nil {
		return func() {}, nil
	}
	release, err = slots.Acquire(c.context(), client)
	switch {
	case errors.Is(err, limits.ErrOwnLoad) && c.shares.work != nil:
		return nil, errTooManyAtOnce
	case err != nil:
		return nil, errBusy
	}
	return release, nil
}

// awaitShare waits until the caller is within their share, or refuses them if that would take long.
func (c *call) awaitShare() error {
	if err := c.refuseOverShare(); err != nil {
		return err
	}
	return c.pace()
}

// acquireWithinShare is [call.acquire] for work that is charged for.
func (c *call) acquireWithinShare(slots *limits.Slots) (release func(), err error) {
	if err := c.awaitShare(); err != nil {
		return nil, err
	}
	if release, err = c.acquire(slots, c.payer()); err != nil {
		return nil, err
	}
	// The caller's other requests may have used the share up meanwhile.
	if err := c.refuseOverShare(); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// compute does work that needs only the processor, and charges for the time that it takes.
func (c *call) compute(slots *limits.Slots, work func() error) error {
	c.endTurn()
	own, ofAddress := slots, (*limits.Slots)(nil)
	if c.route.who == submitters {
		own, ofAddress = c.shares.players, slots
	}
	release, err := c.acquireWithinShare(own)
	if err != nil {
		return err
	}
	if c.route.who == submitters && c.shares.work != nil {
		defer c.keepTurn(release)
	} else {
		defer release()
	}
	if release, err = c.acquire(ofAddress, c.network); err != nil {
		return err
	}
	defer release()
	defer func(began time.Time) { c.charge(time.Since(began)) }(time.Now())
	return work()
}

// keepTurn lets a player's turn last until the answer, so that their backlog cannot keep both a core
// and Postgres busy. It ends sooner if a board or an upload is stalled, which should not stop their other requests.
func (c *call) keepTurn(release func()) {
	timer := time.AfterFunc(maxKeptTurn, release)
	c.endTurn = func() {
		timer.Stop()
		release()
	}
}
