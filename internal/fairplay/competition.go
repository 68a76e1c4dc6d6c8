package fairplay

import (
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
)

// Enter gives a run its part in the competition whose ticket it came with. [Rules.Judge] then says if it counts.
func Enter(run *model.Run, c *model.Competition, round int) {
	run.Competition = model.Participation{Seq: c.Seq, ID: c.ID, Round: round, BotContest: c.AdmitsPeople}
	if c.Shared {
		run.Competition.SealedUntil = &c.ClosesAt
	}
	run.Sealed = run.Competition.SealedAt(run.SubmittedAt)
}

// neverCounted are the reasons for not being live that keep a run out of any competition.
var neverCounted = []model.NotLiveReason{model.RunRejected, model.WrongPlayer, model.WrongDeal, model.TicketUsed}

func whyNotCounted(run *model.Run, facts Facts) model.NotCountedReason {
	switch c := facts.Competition; {
	case slices.Contains(neverCounted, run.NotLive):
		return model.NotCountedReason(run.NotLive)
	case c.Over(run.SubmittedAt):
		return model.TooLate
	case facts.Removed:
		return model.EntrantRemoved
	case c.Require != model.RequireVerified && !run.Live():
		return model.NeedsLive
	case c.Require == model.RequireRefereed && !run.Refereed():
		return model.NeedsRefereeing
	}
	return ""
}
