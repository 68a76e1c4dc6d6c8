package intake

import (
	"encoding/hex"

	"github.com/snakeproof/snakeproof/internal/fairplay"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// rankAndSave stores judged runs with all that follows from them.
func (b *batch) rankAndSave() error {
	reserved := journal.ReserveRow(b.tx)
	if err := b.rank(); err != nil {
		return err
	}
	row, err := reserved()
	if err != nil {
		return err
	}

	var (
		verified []*model.Run
		barred   []int64
		doubts   []disputes.Doubt
	)
	for _, s := range b.fresh {
		run := s.run()
		s.record.JournalRow = row
		if run.Status == model.Verified {
			verified = append(verified, run)
		}
		if run.Player.Banned {
			barred = append(barred, run.Seq)
		}
		if holds := fairplay.RestrictionComplaints(s.restriction); holds != nil || fairplay.Doubted(run) {
			doubts = append(doubts, disputes.Doubt{Run: run, Flagged: fairplay.Doubted(run), Holds: holds})
		}
	}
	runs.Insert(b.tx, recordsOf(b.fresh))
	journal.Public.AppendAt(b.tx, row, xslices.Map(recordsOf(b.fresh), b.acceptedEvent))
	runs.AddToStats(b.tx, verified, +1)
	copies.Bar(b.tx, barred)
	disputes.OpenOnArrival(b.tx, doubts)
	for _, c := range b.competitions {
		if err := competitions.Add(b.tx, c, xslices.Map(b.fresh, (*Submission).run)); err != nil {
			return err
		}
	}
	return nil
}

// rank enters the fresh runs on their leaderboards, and gives every result its rank.
func (b *batch) rank() error {
	var (
		change leaderboards.Change
		slots  []leaderboards.Slot
	)
	for _, s := range b.fresh {
		change.Offer = leaderboards.AppendEntries(change.Offer, s.run())
	}
	for _, s := range b.all {
		if s.err == nil {
			slots = append(slots, leaderboards.MainSlot(s.result.Run))
		}
	}
	standings, err := leaderboards.ApplyAndRank(b.tx, change, slots)
	if err != nil {
		return err
	}
	for _, s := range b.all {
		if s.err != nil {
			continue
		}
		best := standings[leaderboards.MainSlot(s.result.Run)]
		s.result.Rank, s.result.PersonalBest = best.Rank, best.Run == s.result.Run.Seq
		if s.result.Created && s.result.PersonalBest && best.Rank == 1 && !best.Tied {
			journal.Notices.Append(b.tx, describe(event.RecordSet, s.result.Run))
		}
	}
	return nil
}

// acceptedEvent returns a run's event for the public log. On a shared deal, all that could give the deal
// away is left for a second event, which is scheduled here.
func (b *batch) acceptedEvent(r *runs.Record) event.Event {
	e := describe(event.RunAccepted, &r.Run)
	e.ReplaySHA256 = hex.EncodeToString(r.ReplayDigest[:])
	if r.Competition.SealedUntil != nil {
		competitions.ScheduleOpening(b.tx, &r.Run, event.Event{
			Type: event.RunOpened, RunID: r.ID, CompetitionID: r.Competition.ID,
			Game: e.Game, ReplaySHA256: e.ReplaySHA256, Salt: hex.EncodeToString(r.Salt),
		})
		e.SealedSHA256 = hex.EncodeToString(r.Digest[:])
		e.ReplaySHA256, e.Game, e.Daily, e.RepeatedAt = "", 0, false, nil
	}
	return e
}

// describe returns an event with all that decides where a new run ranks.
func describe(kind event.Type, run *model.Run) event.Event {
	return event.Event{
		Type: kind, At: run.SubmittedAt, RunID: run.ID, PlayerID: run.Player.ID,
		Division: string(run.Player.Division), Status: string(run.Status),
		Mode: run.Season.Mode, Season: run.Season.Number, Board: run.Board,
		Game: run.Game, Clock: run.Clock, Result: run.Result,
		Live: run.Live(), Refereed: run.Refereed(), Flagged: len(run.Flags) > 0,
		Daily: run.Daily, RepeatedAt: run.RepeatedAt,
		CompetitionID: run.Competition.ID, Round: run.Competition.Round, Counted: run.Competition.Counted(),
		BotContest: run.Competition.BotContest,
	}
}
