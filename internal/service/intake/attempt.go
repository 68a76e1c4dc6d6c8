package intake

import (
	"crypto/sha256"
	"sync"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/replay"
)

// Attempt is a player's replay that has been simulated. It is the only way for a result to be stored.
type Attempt struct {
	record   runs.Record
	evidence *evidence.Evidence
	ticket   tickets.Verdict
	// flags works them out on its first call.
	flags func() []audit.Flag
}

// The flags of a run this short are left to its batch, which works them out while it waits for Postgres.
const maxTicksFlaggedLater = 1000

// Simulate does the work on a submission that grows with its replay. Its ticket and stamp may be empty.
func (in *Intake) Simulate(player model.Caller, r replay.Replay, ticket, stamp string) (*Attempt, error) {
	if err := in.dealer.CheckBoard(r.Board); err != nil {
		return nil, err
	}
	arrived := in.db.Now()
	report, found := evidence.Examine(r)
	a := &Attempt{evidence: found, flags: sync.OnceValue(found.Flags), record: runs.Record{
		Run: model.Run{
			ID: model.NewID(), Player: model.Player{Seq: player.Seq}, Board: r.Board, Game: r.Game, Clock: r.Clock, Result: report.Result,
			Status: model.Verified, Code: report.Code, Detail: report.Detail,
		},
		Canonical: r.Canonical(), Hashes: copies.HashesOf(found, r.Board, r.Game, report.Result.Apples),
	}}
	if report.Result.Ticks > maxTicksFlaggedLater {
		a.flags()
	}
	a.ticket = in.dealer.Judge(player.ID, r, ticket, stamp, arrived)
	a.record.ReplayDigest = sha256.Sum256(a.record.Canonical)
	a.record.Digest = a.record.ReplayDigest
	if a.ticket.Round.Competition != 0 {
		a.record.Salt = in.dealer.Salt(ticket)
		a.record.Digest = event.Seal(a.record.Salt, a.record.ReplayDigest[:])
	}
	if report.Verdict != replay.Verified {
		a.record.Status = model.Rejected
	} else if a.ticket.Spends != nil {
		a.record.Ticket = &a.ticket.Spends.Serial
	}
	return a, nil
}
