package fairplay

import (
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
)

// Participation gives a judged run its part in the competition whose ticket it came with.
func Participation(run *model.Run, c *model.Competition, round int) model.Participation {
	p := model.Participation{Seq: c.Seq, ID: c.ID, Round: round}
	if c.Shared {
		p.SealedUntil = &c.ClosesAt
	}
	switch {
	case slices.Contains([]model.NotLiveReason{model.RunRejected, model.WrongPlayer, model.WrongDeal, model.TicketUsed}, run.NotLive):
		p.NotCounted = model.NotCountedReason(run.NotLive)
	case c.Over(run.SubmittedAt):
		p.NotCounted = model.TooLate
	case c.Require != model.RequireVerified && !run.Live():
		p.NotCounted = model.NeedsLive
	case c.Require == model.RequireRefereed && !run.Refereed():
		p.NotCounted = model.NeedsRefereeing
	}
	return p
}
