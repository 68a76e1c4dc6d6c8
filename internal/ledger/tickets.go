package ledger

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A run is live if its ticket's age at submission is its play time, within these allowances.
const (
	startAllowance   = 20 * time.Second
	pauseAllowance   = 15 * time.Second
	networkAllowance = 10 * time.Second
	// Timers fall behind on a busy device, in proportion to the length of the run.
	slowPercent = 5
	// Clocks differ a little, between the player and the service and between instances,
	// and a game may make its first tick at once.
	fastPercent   = 1
	fastAllowance = 250 * time.Millisecond
)

// ticket is a deal. It is handed out signed rather than stored, so one that is never played
// costs nothing; the run that spends it keeps its serial number.
type ticket struct {
	Serial        int64
	IssuedAt      int64   // microseconds since 1970
	Player        [8]byte // see playerTag
	Game          uint32
	Width, Height uint8
	Blitz         bool
}

const ticketMACSize = 16

func playerTag(id string) [8]byte {
	sum := sha256.Sum256([]byte(id))
	return [8]byte(sum[:])
}

// IssueTicket deals a game to a player.
func (l *Ledger) IssueTicket(playerID string, r client.TicketRequest) (client.Ticket, error) {
	if err := l.CheckBoard(r.Board); err != nil {
		return client.Ticket{}, err
	}
	if clock := cmp.Or(r.Clock, replay.Steady); clock != replay.Steady && clock != replay.Blitz {
		return client.Ticket{}, Refuse(InvalidParameter, "clock must be steady or blitz")
	}
	now := l.now()
	t := ticket{
		Serial: int64(binary.BigEndian.Uint64(randomBytes(8))), IssuedAt: now.UnixMicro(), Player: playerTag(playerID),
		Width: uint8(r.Board.Width), Height: uint8(r.Board.Height), Blitz: r.Clock == replay.Blitz,
	}
	switch cmp.Or(r.Deal, client.NewDeal) {
	case client.NewDeal:
		t.Game = gameFrom(randomBytes(8))
	case client.DailyDeal:
		t.Game = l.dailyGame(r.Board, now)
	default:
		return client.Ticket{}, Refuse(InvalidParameter, "deal must be new or daily")
	}
	return client.Ticket{Ticket: t.seal(l.secrets.tickets), Game: t.Game, StartWithinMS: int(startAllowance.Milliseconds())}, nil
}

// seal writes a ticket as base64url of its fields and their HMAC.
func (t ticket) seal(key []byte) string {
	fields, _ := binary.Append(nil, binary.BigEndian, t) // it fails only on a type of no fixed size
	return base64.RawURLEncoding.EncodeToString(append(fields, keyedHash(key, fields)[:ticketMACSize]...))
}

// openTicket accepts only what [ticket.seal] wrote with the same key.
func openTicket(text string, key []byte) (t ticket, ok bool) {
	raw, err := base64.RawURLEncoding.DecodeString(text)
	if err == nil {
		_, err = binary.Decode(raw, binary.BigEndian, &t)
	}
	if err != nil || !hmac.Equal([]byte(t.seal(key)), []byte(text)) {
		return ticket{}, false
	}
	return t, true
}

// judge says why a run that arrived with this ticket is not live, if it is not, and whether it
// spends the ticket. A run that is on the deal spends it even when the time is wrong.
func (t ticket) judge(run *client.Run, arrived time.Time, used bool) (reason client.NotLiveReason, spent bool) {
	switch {
	case t.Player != playerTag(run.Player.ID):
		return client.WrongPlayer, false
	case t.Game != run.Game || run.Board != engine.Board{Width: int(t.Width), Height: int(t.Height)} || t.Blitz != (run.Clock == replay.Blitz):
		return client.WrongDeal, false
	case used:
		return client.TicketUsed, false
	}
	played := time.Duration(run.Result.Ticks) * run.Clock.Interval()
	switch age := arrived.Sub(time.UnixMicro(t.IssuedAt)); {
	case age < played-played/100*fastPercent-fastAllowance:
		return client.TooFast, true
	case age > played+played/100*slowPercent+startAllowance+pauseAllowance+networkAllowance:
		return client.TooSlow, true
	}
	return "", true
}
