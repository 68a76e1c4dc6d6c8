package tickets

import (
	"slices"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/replay"
)

// The limits on a refereed run's pace.
const (
	longestReport = 10 * time.Second
	// maxLagFall bounds catching up, which a stalled network needs, and so does undoing moves.
	maxLagFall = 10 * time.Second
	// maxLagRise bounds falling behind, in addition to slowPercent of the play time.
	maxLagRise = 15 * time.Second
)

// progress is all that the service knows of a run's reports. The client carries it, signed, as a stamp.
type progress struct {
	Ticks uint32
	// A report with no tick changes nothing, so a client may send its presses again or leave them out
	// of the next one. Presses has them counted, and then not counted; the log may begin with either.
	Presses [2]pressHash

	MaxLag time.Duration
	// MinLag is the least lag, after the rise that is allowed for the play time before it.
	MinLag       time.Duration
	Gap, OffPace bool
}

// stampScope ties a stamp to its ticket.
func stampScope(ticket string) string { return "stamp " + ticket }

// Report adds the text log that a player has played since the report that gave stamp, and returns the next stamp.
func (d *Dealer) Report(playerID, ticket, stamp, inputs string, now time.Time) (string, error) {
	t, valid := d.Open(ticket)
	if !valid {
		return "", model.Refuse(model.InvalidParameter, "ticket must be one from POST /v1/tickets")
	}
	if t.Player != playerTag(playerID) {
		return "", model.Refuse(model.Forbidden, "this ticket is another player's")
	}
	p, valid := open[progress](d.TicketKey, stampScope(ticket), stamp)
	if !valid && stamp != "" {
		return "", model.Refuse(model.InvalidParameter,
			"stamp must be from an earlier report on this ticket, or be left out of the first")
	}
	piece, ticks, err := parsePiece(inputs)
	switch {
	case err != nil:
		return "", model.Refuse(model.InvalidParameter, "%v", err)
	case int(p.Ticks)+ticks > replay.MaxTicks:
		return "", model.Refuse(model.InvalidParameter,
			"inputs: the reports add up to more than the %d ticks that a replay can have", replay.MaxTicks)
	}
	p.Presses[0].add(piece, p.Ticks)
	if ticks > 0 {
		p.Presses[1].add(piece, p.Ticks)
		p.advance(t, ticks, now)
	}
	return sign(d.TicketKey, stampScope(ticket), p), nil
}

// parsePiece reads a part of a log, which unlike a whole one need have no tick.
func parsePiece(text string) (piece replay.Log, ticks int, err error) {
	if !strings.ContainsAny(text, "123456789") {
		piece, err = replay.ParseLog(strings.TrimRight(text, "0, \t\r\n") + "1")
		return piece, 0, err
	}
	piece, err = replay.ParseLog(text)
	return piece, piece.Ticks(), err
}

// advance notes that some more ticks were reported at this time.
func (p *progress) advance(t Ticket, ticks int, now time.Time) {
	first := p.Ticks == 0
	p.Ticks += uint32(ticks)
	played, lag := t.pace(int(p.Ticks), now)
	lagLessAllowance := lag - played/100*slowPercent
	if first {
		p.MaxLag, p.MinLag = lag, lagLessAllowance
	}
	p.MaxLag, p.MinLag = max(p.MaxLag, lag), min(p.MinLag, lagLessAllowance)
	p.Gap = p.Gap || time.Duration(ticks)*t.interval() > longestReport
	p.OffPace = p.OffPace || tooFast(played, lag) || p.MaxLag-lag > maxLagFall || lagLessAllowance-p.MinLag > maxLagRise
}

// referee says why a live run on a fresh deal is not refereed, if it is not. Its arrival is the last report.
func (d *Dealer) referee(t Ticket, ticket, stamp string, log replay.Log, arrived time.Time) model.NotRefereedReason {
	p, valid := open[progress](d.TicketKey, stampScope(ticket), stamp)
	remaining := log.Ticks() - int(p.Ticks)
	switch {
	case stamp == "":
		return model.NoStamp
	case !valid:
		return model.InvalidStamp
	case remaining < 0 || !slices.ContainsFunc(p.Presses[:], func(h pressHash) bool { return h.begins(log, p.Ticks) }):
		return model.OtherInputs
	case remaining > 0:
		p.advance(t, remaining, arrived)
	}
	switch {
	case p.Gap:
		return model.Gap
	case p.OffPace:
		return model.OffPace
	}
	return ""
}
