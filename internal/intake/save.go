package intake

import (
	"encoding/hex"

	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/internal/disputes"
	"github.com/snakeproof/snakeproof/internal/event"
	"github.com/snakeproof/snakeproof/internal/journal"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/runs"
	"github.com/snakeproof/snakeproof/internal/similar"
	"github.com/snakeproof/snakeproof/internal/standings"
	"github.com/snakeproof/snakeproof/internal/stats"
)

// save stores new runs with their events, statistics and disputes.
func save(tx *database.Tx, fresh []judged) {
	var (
		events     []event.Event
		verified   []*model.Run
		barred     []int64
		complaints []disputes.ServiceComplaints
	)
	for _, r := range fresh {
		if r.Status == model.Rejected {
			continue
		}
		e := describe(event.RunAccepted, &r.Run)
		e.ReplaySHA256 = hex.EncodeToString(r.ReplayDigest[:])
		if r.Competition.SealedUntil != nil {
			seal(tx, r.Record, &e)
		}
		events = append(events, e)
		if r.Status == model.Verified {
			verified = append(verified, &r.Run)
		}
		if r.Player.Banned {
			barred = append(barred, r.Seq)
		}
		if len(r.complaints) > 0 {
			complaints = append(complaints, disputes.ServiceComplaints{Run: &r.Run, Reasons: r.complaints})
		}
	}
	journal.Public.Append(tx, events...)
	runs.Insert(tx, database.Column(fresh, func(j judged) *runs.Record { return j.Record }))
	stats.Add(tx, verified, +1)
	similar.Bar(tx, barred)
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

// rank enters the new runs on their leaderboards, and gives every result its rank.
func rank(tx *database.Tx, batch []*submission) error {
	var change standings.Change
	for _, s := range batch {
		if s.result.Created {
			change.Offer = standings.AppendEntries(change.Offer, s.result.Run)
		}
		if s.err == nil {
			change.Report = append(change.Report, standings.MainSlot(s.result.Run))
		}
	}
	reported, err := standings.Apply(tx, change)
	if err != nil {
		return err
	}
	for _, s := range batch {
		if s.err != nil {
			continue
		}
		best := reported[standings.MainSlot(s.result.Run)]
		s.result.Rank, s.result.PersonalBest = best.Rank, best.Run == s.result.Run.Seq
		if s.result.Created && s.result.PersonalBest && best.Rank == 1 && !best.Tied {
			journal.Notices.Append(tx, describe(event.RecordSet, s.result.Run))
		}
	}
	return nil
}
