package tickets

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"strings"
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

// Ticket is a game dealt to one player for one run. It is signed without the trailing parts that are zero,
// under a scope that tells the three forms apart. None of them must ever change.
type Ticket struct {
	Deal
	Round Round
	Mode  Mode
}

type competitionTicket struct {
	Deal
	Round Round
}

const competitionScope, modeScope = "competition ", "mode "

// Mode is zero in a ticket of a mode that is named after its board.
type Mode struct {
	Name   [32]byte
	TickMS uint16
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
func (d *Dealer) Issue(playerID string, mode *model.Mode, game uint32, clock replay.Clock, now time.Time) string {
	return d.sign(newTicket(playerID, mode, clock, Attempt{Serial: int64(randomBits()), IssuedAt: now, Game: game}))
}

func newTicket(playerID string, mode *model.Mode, clock replay.Clock, a Attempt) Ticket {
	t := Ticket{Deal: Deal{
		Serial: a.Serial, IssuedAt: a.IssuedAt.UnixMicro(), Player: playerTag(playerID),
		Game: a.Game, Width: uint8(mode.Board.Width), Height: uint8(mode.Board.Height), Blitz: clock == replay.Blitz,
	}}
	if !mode.IsBoard() {
		copy(t.Mode.Name[:], mode.Name)
		t.Mode.TickMS = uint16(mode.Rules.TickMS)
	}
	return t
}

func (d *Dealer) sign(t Ticket) string {
	switch {
	case t.Mode != Mode{}:
		return sign(d.TicketKey, modeScope, t)
	case t.Round != Round{}:
		return sign(d.TicketKey, competitionScope, competitionTicket{t.Deal, t.Round})
	}
	return sign(d.TicketKey, "", t.Deal)
}

// Open reads a ticket that this service issued.
func (d *Dealer) Open(text string) (Ticket, bool) {
	if deal, valid := open[Deal](d.TicketKey, "", text); valid || text == "" {
		return Ticket{Deal: deal}, valid
	}
	if t, valid := open[competitionTicket](d.TicketKey, competitionScope, text); valid {
		return Ticket{Deal: t.Deal, Round: t.Round}, true
	}
	return open[Ticket](d.TicketKey, modeScope, text)
}

// ModeFor names the mode of a run that asks for none: its ticket's or, by version 1's rules, its board's.
// It is empty if only the rules can tell. A version 1 run with another board's ticket ranks on its own board.
func (d *Dealer) ModeFor(r replay.Replay, ticket string) string {
	switch t, valid := d.Open(ticket); {
	case r.Version() == 1 && t.Mode == Mode{}:
		return r.Board.String()
	case valid:
		return t.mode()
	}
	return ""
}

func (t Ticket) mode() string {
	return cmp.Or(strings.TrimRight(string(t.Mode.Name[:]), "\x00"), t.board().String())
}

func (t Ticket) board() engine.Board { return engine.Board{Width: int(t.Width), Height: int(t.Height)} }

// interval is the time from one tick to the next.
func (t Ticket) interval() time.Duration {
	switch {
	case t.Mode.TickMS != 0:
		return time.Duration(t.Mode.TickMS) * time.Millisecond
	case t.Blitz:
		return replay.Blitz.Interval()
	}
	return replay.Steady.Interval()
}

// pace returns the play time of some ticks, and the lag: how much older than that the ticket is.
func (t Ticket) pace(ticks int, now time.Time) (played, lag time.Duration) {
	played = time.Duration(ticks) * t.interval()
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

// Judge gives the verdict on a player's run in a mode. The ticket and the stamp that it arrived with may be empty.
func (d *Dealer) Judge(playerID, mode string, r replay.Replay, ticket, stamp string, arrived time.Time) Verdict {
	t, valid := d.Open(ticket)
	v := Verdict{NotRefereed: model.NotLive, Round: t.Round}
	switch {
	case ticket == "":
		v.NotLive = model.NoTicket
	case !valid:
		v.NotLive = model.InvalidTicket
	case t.Player != playerTag(playerID):
		v.NotLive = model.WrongPlayer
	case t.Game != r.Game || t.mode() != mode || t.interval() != r.Interval():
		v.NotLive = model.WrongDeal
	}
	if v.NotLive != "" {
		return v
	}
	v.Spends = &t
	v.Fresh = !t.Round.Shared && t.Game != d.DailyGame(mode, time.UnixMicro(t.IssuedAt))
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
