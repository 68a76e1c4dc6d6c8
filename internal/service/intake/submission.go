package intake

import (
	"crypto/sha256"

	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/modes"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/replay"
)

// Submission is a player's replay on its way into the database. Only [Intake.Simulate] makes one,
// so no result is stored that the engine did not give.
type Submission struct {
	replay   replay.Replay
	wish     modes.Wish
	record   runs.Record
	evidence *evidence.Evidence
	ticket   tickets.Verdict
	token    accounts.TokenHash
	// acceptance is nil unless a moderator sends the replay.
	acceptance *acceptance

	// The batch fills these in.
	mode        *model.Mode
	prior       runs.Prior
	restriction model.Restriction
	result      Result
	err         error

	// abandoned gives an error once nobody waits for the result.
	abandoned func() error
	done      chan struct{}
}

// Result is the answer to a submission.
type Result struct {
	// Run has its history. A rejected attempt is stored too, and has that status.
	Run *model.Run
	// Created is false if the player had sent the replay before.
	Created bool
	// Rank is the player's all-time rank on the board, or 0. PersonalBest is true if this run holds it.
	Rank         int
	PersonalBest bool
}

// Labels are what a client may send beside a replay.
type Labels struct{ Mode, Ticket, Stamp, Client string }

// Simulate does all the work that grows with a replay, so that none is left for under the board's lock.
func (in *Intake) Simulate(player model.Caller, r replay.Replay, sent Labels) *Submission {
	s := &Submission{replay: r, wish: modes.Wish{Name: sent.Mode, Firm: sent.Mode != ""}}
	if !s.wish.Firm {
		s.wish.Name = in.dealer.ModeFor(r, sent.Ticket)
	}
	s.ticket = in.dealer.Judge(player.ID, s.wish.Name, r, sent.Ticket, sent.Stamp, in.db.Now())
	var report replay.Report
	report, s.evidence = evidence.Examine(r)
	s.evidence.Watch()

	record := &s.record
	record.Run = model.Run{
		ID: model.NewID(), Player: model.Player{Seq: player.Seq}, Board: r.Board, Game: r.Game, Clock: r.Clock,
		Result: report.Result, Status: model.Verified, Code: report.Code, Detail: report.Detail, Client: sent.Client,
	}
	record.Hashes = copies.HashesOf(s.evidence, r.Board, r.Game, report.Result.Apples)
	record.Canonical = r.Canonical()
	record.Packed, record.ReplayDigest = store.Pack(record.Canonical), sha256.Sum256(record.Canonical)
	record.Digest = record.ReplayDigest
	if s.ticket.Round.Competition != 0 {
		record.Salt = in.dealer.Salt(sent.Ticket)
		record.Digest = event.Seal(record.Salt, record.ReplayDigest[:])
	}
	if report.Verdict != replay.Verified {
		record.Status = model.Rejected
	} else if s.ticket.Spends != nil {
		record.Ticket = &s.ticket.Spends.Serial
	}
	return s
}

// Bytes is about what the run takes in the database, apart from what every row does.
func (s *Submission) Bytes() int {
	const perApple = 25 // in the indexes that find copies and repeats
	return len(s.record.Packed) + len(s.record.Client) + perApple*s.record.Result.Apples
}

func (s *Submission) run() *model.Run { return &s.record.Run }
