package tickets

import (
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
)

// Round is the part of a ticket that ties it to a competition. It is zero in an ordinary ticket.
type Round struct {
	Competition int64
	Number      uint16
	Shared      bool
}

// Attempt is all that must be stored of a competition's ticket, to sign the same one again.
type Attempt struct {
	Round    int
	Serial   int64
	IssuedAt time.Time
	Game     uint32
}

// NewAttempt returns an attempt on a fresh deal.
func NewAttempt(round int, now time.Time) Attempt {
	return Attempt{Round: round, Serial: int64(randomBits()), IssuedAt: now, Game: NewGame()}
}

// IssueFor returns the signed text of an attempt's ticket.
func (d *Dealer) IssueFor(playerID string, c *model.Competition, a Attempt) string {
	t := newTicket(playerID, &c.Mode, c.Clock, a)
	t.Round = Round{Competition: c.Seq, Number: uint16(a.Round), Shared: c.Shared}
	return d.sign(t)
}

// Salt returns the secret that the hash of a run on a ticket is salted with. Publishing it tells nothing of the ticket.
func (d *Dealer) Salt(ticket string) []byte {
	const saltSize = 16
	return keyedHash(d.TicketKey, []byte("salt "+ticket))[:saltSize]
}
