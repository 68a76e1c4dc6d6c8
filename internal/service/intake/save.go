package intake

import (
	"encoding/hex"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// save stores new runs with their events, statistics and disputes.
func save(tx *store.Tx, fresh []*arrival) {
	var (
		events     []event.Event
		verified   []*model.Run
		barred     []int64
		complaints []disputes.ServiceComplaints
	)
	for _, a := range fresh {
		r := &a.record
		if r.Status == model.Rejected {
			continue
		}
		e := describe(event.RunAccepted, &r.Run)
		e.ReplaySHA256 = hex.EncodeToString(r.ReplayDigest[:])
		if r.Competition.SealedUntil != nil {
			seal(tx, r, &e)
		}
		events = append(events, e)
		if r.Status == model.Verified {
			verified = append(verified, &r.Run)
		}
		if r.Player.Banned {
			barred = append(barred, r.Seq)
		}
		if len(a.complaints) > 0 {
			complaints = append(complaints, disputes.ServiceComplaints{Run: &r.Run, Reasons: a.complaints})
		}
	}
	journal.Public.Append(tx, events...)
	runs.Insert(tx, xslices.Map(fresh, func(a *arrival) *runs.Record { return &a.record }))
	runs.AddToStats(tx, verified, +1)
	copies.Bar(tx, barred)
	disputes.OpenOnArrival(tx, complaints)
}

// describe returns an event with all that decides where a new run ranks.
func describe(kind event.Type, run *model.Run) event.Event {
	return event.Event{
		Type: kind, At: run.SubmittedAt, RunID: run.ID, PlayerID: run.Player.ID, Division: string(run.Player.Division), Status: string(run.Status),
		Board: run.Board, Game: run.Game, Clock: run.Clock, Result: run.Result,
		Live: run.Live(), Refereed: run.Refereed(), Flagged: len(run.Flags) > 0, Daily: run.Daily, RepeatedAt: run.RepeatedAt,
		CompetitionID: run.Competition.ID, Round: run.Competition.Round, Counted: run.Competition.Counted(),
	}
}
