package service

import (
	"context"
	"encoding/json"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/idempotency"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

// maxSettling is how long a write waits for the jobs that follow it. It is within the server's time for an answer.
const maxSettling = 45 * time.Second

// Write is a change that a caller asks for.
type Write struct {
	Caller model.Caller
	// Key, if it is not nil, makes a retry get the first answer and have no second effect.
	Key *idempotency.Request
	// Do makes the change, in one transaction.
	Do func(*store.Tx) (Outcome, error)
	// Describe, if it is not nil, gives the body of the answer once the change is in full effect.
	Describe func(tx *store.Tx, subject string) (any, error)
	// Afresh has each retry call Describe again, so that the body is never stored.
	Afresh bool

	// Allow may refuse the change before it is made, and Stored is told afterwards how large an answer was kept.
	// Either may be nil, and neither is called for a retry that finds its answer.
	Allow  func() error
	Stored func(answerBytes int)
}

// Outcome is what a change came to.
type Outcome struct {
	Status int
	// Location is a path within the service, or empty.
	Location string
	// Body is encoded as JSON. It is nil if there is no content, or if [Write.Describe] gives it from Subject.
	Body    any
	Subject string
	// About is the id of the player whom the change concerns, if any. A stored answer goes when they or the caller
	// are deleted, unless OutlivesPlayer is set.
	About          string
	OutlivesPlayer bool
}

// Answer is what a caller is told of their change. It is stored for retries.
type Answer struct {
	Status   int
	Location string
	Body     []byte
	Subject  string `json:",omitempty"`
	// Unsettled are the players whose jobs must finish before the answer is given.
	Unsettled []int64 `json:",omitempty"`
}

// Read runs work on one snapshot, with a connection of those that are kept for requests that only read.
func Read[T any](ctx context.Context, s *Service, work func(*store.Tx) (T, error)) (T, error) {
	return store.Read(ctx, s.DB.Reads, work)
}

// Write makes a change, and returns once it is in effect on every leaderboard.
func (s *Service) Write(ctx context.Context, w Write) (answer Answer, err error) {
	storedBytes := -1 // It stays negative for a retry.
	err = s.DB.Writes.Write(ctx, func(tx *store.Tx) (err error) {
		if found, err := w.recall(tx, &answer); err != nil {
			return err
		} else if !found {
			if storedBytes, err = w.do(tx, &answer); err != nil {
				return err
			}
		}
		if len(answer.Unsettled) > 0 {
			return nil
		}
		return w.describe(tx, &answer)
	})
	if err == nil && storedBytes >= 0 && w.Stored != nil {
		w.Stored(storedBytes)
	}
	if err != nil || len(answer.Unsettled) == 0 {
		return answer, err
	}
	if err := s.settle(ctx, answer.Unsettled); err != nil || w.Describe == nil {
		return answer, err
	}
	answer.Unsettled = nil
	err = s.DB.Writes.Write(ctx, func(tx *store.Tx) error {
		if err := w.describe(tx, &answer); err != nil || w.Key == nil || w.Afresh {
			return err
		}
		final, err := json.Marshal(answer)
		w.Key.Replace(tx, final)
		return err
	})
	return answer, err
}

func (w Write) recall(tx *store.Tx, answer *Answer) (found bool, err error) {
	if w.Key == nil {
		return false, nil
	}
	stored, err := w.Key.Recall(tx)
	if err != nil || stored == nil {
		return false, err
	}
	return true, json.Unmarshal(stored, answer)
}

// do makes the change and, if there is a key, stores as much of the answer as is final.
func (w Write) do(tx *store.Tx, answer *Answer) (storedBytes int, err error) {
	if w.Allow != nil {
		if err := w.Allow(); err != nil {
			return 0, err
		}
	}
	o, err := w.Do(tx)
	if err != nil {
		return 0, err
	}
	*answer = Answer{Status: o.Status, Location: o.Location, Subject: o.Subject}
	if answer.Body, err = encode(o.Body); err != nil {
		return 0, err
	}
	if answer.Unsettled, err = w.unsettled(tx, o.About); err != nil || w.Key == nil {
		return 0, err
	}
	if len(answer.Unsettled) == 0 && !w.Afresh {
		if err := w.describe(tx, answer); err != nil {
			return 0, err
		}
	}
	if err := tx.Flush(); err != nil { // A statement that is still queued may yet refuse the write.
		return 0, err
	}
	if o.OutlivesPlayer {
		w.Caller.ID, o.About = "", ""
	}
	stored, err := json.Marshal(answer)
	w.Key.Store(tx, stored, w.Caller.ID, o.About)
	return len(stored), err
}

// unsettled returns the players for whom this transaction has recorded jobs: a row's xmin names the transaction that
// wrote it. It adds the player whom the change is about if they have earlier jobs, since a request that is sent again
// without a key changes nothing, and must wait all the same.
func (w Write) unsettled(tx *store.Tx, about string) ([]int64, error) {
	if !w.Caller.Moderates() && (about == "" || about != w.Caller.ID) {
		return nil, nil // Only a moderator or the player themselves can start a job.
	}
	return store.Values[int64](tx,
		`SELECT DISTINCT player FROM jobs WHERE xmin = pg_current_xact_id()::xid OR player_id = $1`, about)
}

// describe fills in the body, unless the answer has one already.
func (w Write) describe(tx *store.Tx, answer *Answer) error {
	if w.Describe == nil || answer.Body != nil {
		return nil
	}
	body, err := w.Describe(tx, answer.Subject)
	if err == nil {
		answer.Body, err = encode(body)
	}
	return err
}

func encode(body any) ([]byte, error) {
	if body == nil {
		return nil, nil
	}
	encoded, err := json.Marshal(body)
	return append(encoded, '\n'), err
}

// settle finishes the players' jobs. If that takes too long, the background work does the rest.
func (s *Service) settle(ctx context.Context, players []int64) error {
	ctx, cancel := context.WithTimeout(ctx, maxSettling)
	defer cancel()
	for _, player := range players {
		if err := s.finishJobs(ctx, player); err != nil && ctx.Err() != nil {
			return &model.Error{
				Code: model.Unavailable, Cause: err,
				Detail: "the change is recorded, and is still being carried out; send the request again to wait for its end",
			}
		} else if err != nil {
			return err
		}
	}
	return nil
}

// finishJobs lets one request at a time work on a player's jobs.
func (s *Service) finishJobs(ctx context.Context, player int64) error {
	done := make(chan struct{})
	for {
		earlier, busy := s.settling.LoadOrStore(player, done)
		if !busy {
			break
		}
		select {
		case <-earlier.(chan struct{}):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	defer close(done)
	defer s.settling.Delete(player)
	return s.Moderation.Finish(ctx, player)
}

// CatchUp gives every event that has been committed its position in the journal.
func (s *Service) CatchUp(ctx context.Context) error { return journal.Sequence(ctx, s.DB.Background) }
