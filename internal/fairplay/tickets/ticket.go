package tickets

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/replay"
)

// A run is live if its ticket's age at submission is its play time, within these allowances.
const (
	// StartWithin is how soon after the ticket play should start.
	StartWithin      = 20 * time.Second
	pauseAllowance   = 15 * time.Second
	networkAllowance = 10 * time.Second
	// Timers fall behind on a busy device, in proportion to the length of the run.
	slowPercent = 5
	// Clocks differ a little, between the player and the service and between instances,
	// and a game may make its first tick at once.
	fastPercent   = 1
	fastAllowance = 250 * time.Millisecond
)

// Ticket is a game dealt to one player for one run. Its fields, in this order, are the signed form of a
// competition's ticket, and those of its Deal alone are that of an ordinary one. Neither must ever change.
type Ticket struct {
	Deal
	Round Round
}

// Deal is what every ticket says. The run that spends it keeps its serial number.
type Deal struct {
	Serial        int64
	IssuedAt      int64   // microseconds since 1970
	Player        [8]byte // see playerTag
	Game          uint32
	Width, Height uint8
	Blitz         bool
}

func playerTag(id string) [8]byte {
	sum := sha256.Sum256([]byte(id))
	return [8]byte(sum[:])
}

func randomBits() uint64 {
	var random [8]byte
	rand.Read(random[:])
	return binary.BigEndian.Uint64(random[:])
}

// NewGame returns a game number that nobody can foresee.
func NewGame() uint32 { return gameFrom(randomBits()) }

// Issue returns the signed text of a new ticket.
func (d *Dealer) Issue(playerID string, board engine.Board, game uint32, clock replay.Clock, now time.Time) string {
	return sign(d.TicketKey, "", Deal{
		Serial: int64(randomBits()), IssuedAt: now.UnixMicro(), Player: playerTag(playerID),
		Game: game, Width: uint8(board.Width), Height: uint8(board.Height), Blitz: clock == replay.Blitz,
	})
}

// Open reads a ticket that this service issued.
func (d *Dealer) Open(text string) (Ticket, bool) {
	if deal, valid := open[Deal](d.TicketKey, "", text); valid || text == "" {
		return Ticket{Deal: deal}, valid
	}
	return open[Ticket](d.TicketKey, competitionScope, text)
}

func (t Ticket) board() engine.Board { return engine.Board{Width: int(t.Width), Height: int(t.Height)} }

func (t Ticket) clock() replay.Clock {
	if t.Blitz {
		return replay.Blitz
	}
	return replay.Steady
}

// pace returns the play time of some ticks, and the lag: how much older than that the ticket is.
func (t Ticket) pace(ticks int, now time.Time) (played, lag time.Duration) {
	played = time.Duration(ticks) * t.clock().Interval()
	return played, now.Sub(time.UnixMicro(t.IssuedAt)) - played
}

func tooFast(played, lag time.Duration) bool { return lag < -played/100*fastPercent-fastAllowance }

// Verdict is what a run's ticket and stamp say of it, provided that no other run has spent the ticket.
type Verdict struct {
	NotLive     model.NotLiveReason
	NotRefereed model.NotRefereedReason
	// Spends is the ticket, if the run is on its deal. The run then spends it even when the time is wrong.
	Spends *Ticket
	// Fresh is true if that deal was drawn for this ticket alone.
	Fresh bool
	// Round is the ticket's, whoever's it is and whatever its deal.
	Round Round
}

// Judge gives the verdict on a player's run that arrived with a ticket and a stamp, either of which may be empty.
func (d *Dealer) Judge(playerID string, r replay.Replay, ticket, stamp string, arrived time.Time) Verdict {
	t, valid := d.Open(ticket)
	v := Verdict{NotRefereed: model.NotLive, Round: t.Round}
	switch {
	case ticket == "":
		v.NotLive = model.NoTicket
	case !valid:
		v.NotLive = model.InvalidTicket
	case t.Player != playerTag(playerID):
		v.NotLive = model.WrongPlayer
	case t.Game != r.Game || t.board() != r.Board || t.Blitz != (r.Clock == replay.Blitz):
		v.NotLive = model.WrongDeal
	}
	if v.NotLive != "" {
		return v
	}
	v.Spends = &t
	v.Fresh = !t.Round.Shared && t.Game != d.DailyGame(r.Board, time.UnixMicro(t.IssuedAt))
	switch played, lag := t.pace(r.Inputs.Ticks(), arrived); {
	case tooFast(played, lag):
		v.NotLive = model.TooFast
	case lag > played/100*slowPercent+StartWithin+pauseAllowance+networkAllowance:
		v.NotLive = model.TooSlow
	case !v.Fresh:
		v.NotRefereed = model.OpenDeal
	default:
		v.NotRefereed = d.referee(t, ticket, stamp, r.Inputs, arrived)
	}
	return v
}
