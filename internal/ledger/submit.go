package ledger

import (
	"context"
	"crypto/sha256"
	"time"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

// Attempt is a replay that has been simulated. It is the only way for a result to enter the ledger.
type Attempt struct {
	board     engine.Board
	game      uint32
	clock     replay.Clock
	canonical []byte
	digest    [sha256.Size]byte
	report    replay.Report
	// A rejected attempt has no flags, stretches or marks.
	flags     []audit.Flag
	stretches []evidence.Stretch
	marks     []int64
}

// Simulate plays a replay once, for its verdict, its flags and the marks of its path.
func Simulate(r replay.Replay) *Attempt {
	watcher := evidence.NewWatcher(r)
	a := &Attempt{board: r.Board, game: r.Game, clock: r.Clock, canonical: r.Canonical(), report: r.Verify(watcher), flags: []audit.Flag{}}
	a.digest = sha256.Sum256(a.canonical)
	if a.report.Verdict != replay.Verified || a.report.Result.Apples == 0 {
		return a
	}
	a.flags, a.stretches, a.marks = watcher.Flags(), watcher.Stretches(), []int64{watcher.Path()}
	for _, stretch := range a.stretches {
		a.marks = append(a.marks, stretch.Hash)
	}
	return a
}

// Size is about the memory that the attempt holds.
func (a *Attempt) Size() int { return len(a.canonical) }

// submission is an attempt on its way into the database.
type submission struct {
	*Attempt
	tokenHash [sha256.Size]byte
	arrived   time.Time
	// ticket is nil when there is no valid one, and noTicket then says why.
	ticket   *ticket
	noTicket client.NotLiveReason

	abandoned <-chan struct{}
	done      chan struct{}
	answer    client.Submission
	err       error
}

// Submit stores an attempt for the player who holds token, and returns once it is durable.
// A rejected attempt is stored too, and comes back with that status.
//
// The token is looked up along with the rest of a batch, which saves a transaction for each submission.
func (l *Ledger) Submit(ctx context.Context, token string, attempt *Attempt, ticketText string) (client.Submission, error) {
	if err := l.CheckBoard(attempt.board); err != nil {
		return client.Submission{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	s := &submission{
		Attempt: attempt, tokenHash: [sha256.Size]byte(hashToken(token)), arrived: l.now(), noTicket: client.NoTicket,
		abandoned: ctx.Done(), done: make(chan struct{}),
	}
	if ticketText != "" {
		s.noTicket = client.InvalidTicket
		if t, ok := openTicket(ticketText, l.secrets.tickets); ok {
			s.ticket = &t
		}
	}
	if !l.intake.add(s) {
		return client.Submission{}, Refuse(Unavailable, "too many submissions are waiting; try again shortly")
	}
	select {
	case <-s.done:
		return s.answer, s.err
	case <-ctx.Done():
		return client.Submission{}, unavailable(ctx.Err())
	}
}
