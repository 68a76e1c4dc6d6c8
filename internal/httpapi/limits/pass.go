package limits

import (
	"cmp"
	"context"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

const (
	// usualReport is more than a game sends at once. Up to this size, a report costs little more than a refusal.
	usualReport = 1 << 10
	// A client that is over its share waits for up to maxDelay, and is otherwise refused.
	maxDelay = time.Second
	// maxPlayerTurn is far longer than a commit takes. A stalled board or upload stops its player for no longer.
	maxPlayerTurn = 250 * time.Millisecond
	// refusalDelay is the least that a delayed 429 waits.
	refusalDelay = 500 * time.Millisecond
)

// Pass takes one request through its limits: [Pass.CountAddress], [Pass.CountCaller], [Pass.Enter] and [Pass.End].
// The answer is written to it, which is how the answer is charged for.
type Pass struct {
	http.ResponseWriter
	// Address is the client's.
	Address netip.Addr

	limiter *Limiter
	request *http.Request
	class   Class
	// network is the address as the limits count it.
	network string
	// unlistedProxy is set if the request says that it was forwarded, and is not believed.
	unlistedProxy bool
	isAdmin       bool
	caller        model.Caller

	memory  reservation
	endTurn func()
	// reading and writing are set once the body is being read, and once a part of the answer has been sent.
	reading, writing bool
}

// Begin starts a request's pass. isAdmin says that it has the admin token, which lifts most limits.
func (l *Limiter) Begin(w http.ResponseWriter, r *http.Request, class Class, isAdmin bool) *Pass {
	if class == Report && (r.ContentLength < 0 || r.ContentLength > usualReport) {
		class = longReport
	}
	p := &Pass{ResponseWriter: w, limiter: l, request: r, class: class, isAdmin: isAdmin, endTurn: func() {}}
	p.Address, p.unlistedProxy = l.clientAddress(r)
	p.network = networkOf(p.Address)
	p.memory = reservation{memory: l.memory, client: p.network}
	return p
}

// CountAddress counts the request against its address. The admin, who may be a studio's server acting for all its
// players, is not counted. An address at its limit is refused all the same, or it could go on guessing at the token.
func (p *Pass) CountAddress() error {
	if p.isAdmin {
		return p.limiter.address.check(p.network)
	}
	return p.limiter.address.take(p.network)
}

// LookUp runs the look-up of a token in its address's turn, so that a flood of invented ones waits behind itself.
func (p *Pass) LookUp(find func() error) error {
	at := place{class: lookUp, client: p.network}
	leave, err := p.limiter.queues.enter(p.context(), at, p.limiter.rules[lookUp].turns, usualPatience)
	if err != nil {
		return err
	}
	defer leave()
	return find()
}

// CountCaller says whose token the request has, and counts the request against them if they are a player.
func (p *Pass) CountCaller(caller model.Caller) error {
	p.caller = caller
	switch {
	case caller.Role != model.PlayerRole:
		return nil
	case p.class == Report || p.class == longReport:
		return p.limiter.reports.take(caller.ID)
	}
	return p.limiter.player.take(caller.ID)
}

// Enter reads the request's body and waits for its turn, which lasts until the answer begins.
func (p *Pass) Enter() (body []byte, err error) {
	if p.isAdmin || p.caller.Moderates() {
		p.memory.client = trusted
		if p.class == NewToken || p.class == Erasure {
			p.class = Write
		}
	}
	if p.rules().ofPlayer {
		// A player's turn is short whatever happens, so it can come first, and keep their backlog unread.
		leave, err := p.takeTurn(p.caller.ID)
		if err != nil {
			return nil, err
		}
		timer := time.AfterFunc(maxPlayerTurn, leave)
		p.endTurn = func() {
			timer.Stop()
			leave()
		}
		return p.readBody()
	}
	if body, err = p.readBody(); err != nil || p.class == Probe || p.class == Report {
		return body, err
	}
	leave, err := p.takeTurn(p.payer())
	if err != nil {
		return nil, err
	}
	p.endTurn = leave
	return body, p.awaitShare(maxDelay)
}

func (p *Pass) takeTurn(client string) (leave func(), err error) {
	if p.isAdmin && p.class != Write {
		return func() {}, nil
	}
	r := p.rules()
	return p.queue(place{class: p.class, client: client}, r.turns, cmp.Or(r.patience, usualPatience))
}

func (p *Pass) queue(at place, b bound, patience time.Duration) (leave func(), err error) {
	leave, err = p.limiter.queues.enter(p.context(), at, b, patience)
	if err != nil && p.limiter.work == nil {
		return nil, errBusy // Without rate limits, no client is blamed.
	}
	return leave, err
}

// Compute runs work that needs only the processor once a core is free for it, and charges for the time that it takes.
func (p *Pass) Compute(work func() error) error {
	cores := p.rules().cores
	if cores == (bound{}) {
		return work()
	}
	if err := p.awaitShare(maxDelay); err != nil {
		return err
	}
	leave, err := p.queue(place{class: p.class, computing: true, client: p.network}, cores, usualPatience)
	if err != nil {
		return err
	}
	defer leave()
	defer func(began time.Time) { p.charge(time.Since(began)) }(time.Now())
	return work()
}

// Hold sets memory aside for size bytes until the request ends, or refuses at once.
func (p *Pass) Hold(size int) error {
	if err := p.memory.growTo(size); err != nil {
		return err
	}
	p.charge(p.rules().perByte * time.Duration(size))
	return nil
}

// End frees all that the request holds, and returns the error to answer with, given the one that it ended on.
func (p *Pass) End(err error) error {
	p.endTurn()
	p.memory.release()
	if model.CodeOf(err) != model.RateLimited {
		return err
	}
	// A client that ignores its refusals gains nothing. The delays vary, or its connections would return at once.
	if p.limiter.refusals.take(p.network) > 0 {
		_ = xtime.Sleep(p.context(), refusalDelay+rand.N(refusalDelay)) // A client that has left needs no delay.
	}
	return p.mentionProxy(err)
}

func (p *Pass) context() context.Context { return p.request.Context() }

func (p *Pass) rules() rules { return p.limiter.rules[p.class] }

// payer names the share of work that the request uses. Runs count against their player, so that a classroom's do not
// wait for what one pupil reads. Pages and reports have shares of their own, since no rate limit of the address
// counts them.
func (p *Pass) payer() string {
	switch {
	case p.class == Page:
		return "pages " + p.network
	case p.class == longReport:
		return "reports " + p.network
	case p.class == Submission, p.caller.Role == model.ModeratorRole:
		return cmp.Or(p.caller.ID, p.network) // The token may have been refused.
	}
	return p.network
}

func (p *Pass) charge(work time.Duration) {
	if !p.isAdmin && work >= time.Microsecond {
		p.limiter.work.charge(p.payer(), int(work.Microseconds()))
	}
}

// debt is how long it takes until the payer's earlier work is paid off.
func (p *Pass) debt() time.Duration {
	if p.isAdmin {
		return 0
	}
	return p.limiter.work.wait(p.payer())
}

// awaitShare waits until the payer is within their share, or refuses them if that would take longer than patience.
func (p *Pass) awaitShare(patience time.Duration) error {
	switch debt := p.debt(); {
	case debt > patience:
		return &model.Error{Code: model.RateLimited, Detail: errOverShare.Detail, RetryAfter: debt}
	case debt > 0 && xtime.Sleep(p.context(), debt) != nil:
		return errBusy
	}
	return nil
}

// Pace runs the work for a page or an asset as a request of the class [Page]. prepare returns the time that it
// took, and the size of the answer.
func (l *Limiter) Pace(r *http.Request, prepare func() (took time.Duration, size int)) error {
	p := l.Begin(nil, r, Page, false)
	_, err := p.Enter()
	if err == nil {
		took, size := prepare()
		p.charge(took)
		p.Prepared(size)
	}
	return p.End(err)
}

// Throttle spaces out an address's requests of every kind, since even the cheapest can fill the processor. It refuses
// none. The admin's are not counted. They do wait, or a prompt answer would confirm a guess at the admin token.
func (l *Limiter) Throttle(r *http.Request, isAdmin bool) {
	// longest is short enough for a probe that shares an address with a flood to pass.
	const longest = 500 * time.Millisecond
	if l.flood == nil {
		return
	}
	address, _ := l.clientAddress(r)
	network := networkOf(address)
	wait := l.flood.wait(network)
	if wait < longest && !isAdmin { // A larger debt would outlast the flood.
		l.flood.charge(network, 1)
	}
	if wait > 0 {
		_ = xtime.Sleep(r.Context(), min(wait, longest)) // A cancelled request goes on, to be answered as such.
	}
}
