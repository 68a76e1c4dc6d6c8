package webhooks

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

const (
	// leaseTime outlasts an attempt. It is how long a webhook waits for an instance that has died.
	leaseTime = answerTimeout + store.Timeout
	// noticesPerRead bounds the work between two renewals of a lease.
	noticesPerRead = 1000

	firstBackoff = time.Second
	maxBackoff   = 15 * time.Minute
	// maxRetryAfter is the longest wait that a receiver can ask for.
	maxRetryAfter = time.Hour
)

// Dispatcher delivers notices. Every instance may run one.
type Dispatcher struct {
	db   *store.DB
	log  *slog.Logger
	http *http.Client
	// publicURL begins the links in a message. If it is empty, there are none.
	publicURL string
}

// NewDispatcher returns a dispatcher. publicURL may be nil.
func NewDispatcher(db *store.DB, log *slog.Logger, publicURL *url.URL) *Dispatcher {
	d := &Dispatcher{db: db, log: log, http: newHTTPClient()}
	if publicURL != nil {
		d.publicURL = publicURL.String()
	}
	return d
}

// hasWork is the condition under which a webhook may be claimed, at the time $1 and with $2 notices in the journal.
const hasWork = `(leased_until IS NULL OR leased_until <= $1)
	AND (due_at <= $1 AND position < $2 OR test_at IS NOT NULL)`

// Claim takes the lease on every webhook that has something to send now. Pass each to [Dispatcher.Deliver].
func (d *Dispatcher) Claim(ctx context.Context) (claimed []Webhook, err error) {
	// This runs often and seldom finds anything, so it looks before it writes.
	var length int64
	found, err := store.Read(ctx, d.db.Background, func(tx *store.Tx) (found bool, err error) {
		if length, err = journal.Notices.Length(tx); err == nil {
			err = tx.Row(`SELECT count(*) > 0 FROM webhooks WHERE `+hasWork, tx.Now(), length).Scan(&found)
		}
		return found, err
	})
	if err != nil || !found {
		return nil, err
	}
	err = d.db.Background.Write(ctx, func(tx *store.Tx) (err error) {
		claimed, err = store.Rows(tx, fields, `
			UPDATE webhooks SET lease = lease + 1, leased_until = $3
			WHERE seq = ANY (ARRAY(SELECT seq FROM webhooks WHERE `+hasWork+` FOR UPDATE SKIP LOCKED))
			RETURNING `+columns, tx.Now(), length, tx.Now().Add(leaseTime))
		return err
	})
	if err != nil {
		return nil, err
	}
	return claimed, nil
}

// Deliver sends a claimed webhook its test, or else its notices until none is left or one fails.
// It then gives up the lease.
func (d *Dispatcher) Deliver(ctx context.Context, w Webhook) {
	var err error
	if w.TestAt != nil {
		err = d.test(ctx, &w)
	} else if err = d.catchUp(ctx, &w); !errors.Is(err, errNoWebhook) {
		// Even an instance that is stopping saves its place, so that another can go on at once.
		err = cmp.Or(err, d.save(ctx, &w, nil))
	}
	if err != nil && !errors.Is(err, errNoWebhook) && ctx.Err() == nil {
		d.log.WarnContext(ctx, "a webhook's delivery was interrupted, and will go on", "webhook", w.ID, "error", err)
	}
}

// test makes one attempt, which changes nothing but the last result.
func (d *Dispatcher) test(ctx context.Context, w *Webhook) error {
	m := message{Type: testEvent, Timestamp: w.TestAt.UTC(), Data: aboutTest{w.ID}}
	if _, err := d.post(ctx, w, w.messageID([]byte(m.Timestamp.String())), m); err != nil {
		return err
	}
	return d.db.Background.Write(context.WithoutCancel(ctx), func(tx *store.Tx) error {
		return change(tx, w.ID, `
			UPDATE webhooks SET leased_until = NULL, test_at = NULL,
				last_at = $3, last_event = $4, last_status = $5, last_error = $6
			WHERE id = $1 AND lease = $2`, w.lease, w.Last.At, w.Last.Event, w.Last.Status, w.Last.Error)
	})
}

func (d *Dispatcher) catchUp(ctx context.Context, w *Webhook) error {
	for {
		notices, err := store.Read(ctx, d.db.Background, func(tx *store.Tx) ([][]byte, error) {
			return journal.Notices.Read(tx, w.position, noticesPerRead)
		})
		if err != nil {
			return err
		}
		for _, notice := range notices {
			var e event.Event
			if err := json.Unmarshal(notice, &e); err != nil {
				return err
			}
			if !slices.Contains(w.Events, string(e.Type)) {
				w.position++
				continue
			}
			if err := d.attempt(ctx, w, w.messageID(notice), e); err != nil || w.Failures > 0 {
				return err
			}
			if err := d.renew(ctx, w); err != nil {
				return err
			}
		}
		if len(notices) < noticesPerRead {
			return nil
		}
		if err := d.renew(ctx, w); err != nil {
			return err
		}
	}
}

// attempt sends the notice at w's position, and notes the result in w. A receiver's failure is not an error.
func (d *Dispatcher) attempt(ctx context.Context, w *Webhook, id string, e event.Event) error {
	m, err := store.Read(ctx, d.db.Background, func(tx *store.Tx) (message, error) {
		return compose(tx, e, d.publicURL)
	})
	if err != nil {
		return err
	}
	answer, err := d.post(ctx, w, id, m)
	if err != nil {
		return err
	}
	// Discord will never take a message that it calls bad, and asks that a webhook which it cannot find be left alone.
	skipped := w.Format == Discord && answer.status == http.StatusBadRequest
	gone := answer.status == http.StatusGone || w.Format == Discord && answer.status == http.StatusNotFound
	if skipped {
		w.SkippedAt, w.SkippedReason = w.Last.At, fmt.Sprintf("a %s message was skipped: %s", e.Type, answer.failure)
	}
	if answer.failure == "" || skipped {
		w.position, w.Failures = w.position+1, 0
		return nil
	}
	w.Failures++
	w.DueAt = new(w.Last.At.Add(backoff(w.Failures, answer.retryAfter)))
	if gone {
		w.DueAt = nil
	}
	if w.Failures == 1 {
		// Any part of the URL may be a secret, and the failure may quote it.
		d.log.WarnContext(ctx, "a webhook failed; the console says why", "webhook", w.ID, "status", answer.status)
	}
	return nil
}

// post sends a message, and notes the answer as w's last.
func (d *Dispatcher) post(ctx context.Context, w *Webhook, id string, m message) (answer, error) {
	request, err := w.request(ctx, id, m, d.db.Now())
	if err != nil {
		return answer{}, err
	}
	a := send(d.http, request, d.db.Now)
	if a.status == 0 && ctx.Err() != nil {
		return a, ctx.Err()
	}
	w.Last = Attempt{At: new(d.db.Now()), Event: string(m.Type), Status: a.status, Error: a.failure}
	return a, nil
}

// backoff is the wait after some failures in a row, if the receiver asked for retryAfter.
func backoff(failures int, retryAfter time.Duration) time.Duration {
	const maxDoublings = 20 // beyond maxBackoff, and short of an overflow
	return max(min(firstBackoff<<min(failures-1, maxDoublings), maxBackoff), min(retryAfter, maxRetryAfter))
}

func (d *Dispatcher) renew(ctx context.Context, w *Webhook) error {
	return d.save(ctx, w, new(d.db.Now().Add(leaseTime)))
}

// save stores w's progress. It returns errNoWebhook if w has been deleted, or another instance has claimed it.
func (d *Dispatcher) save(ctx context.Context, w *Webhook, leasedUntil *time.Time) error {
	return d.db.Background.Write(context.WithoutCancel(ctx), func(tx *store.Tx) error {
		return change(tx, w.ID, `
			UPDATE webhooks SET leased_until = $3, position = $4, failures = $5, due_at = $6,
				last_at = $7, last_event = $8, last_status = $9, last_error = $10,
				skipped_at = $11, skipped_reason = $12
			WHERE id = $1 AND lease = $2`,
			w.lease, leasedUntil, w.position, w.Failures, w.DueAt,
			w.Last.At, w.Last.Event, w.Last.Status, w.Last.Error, w.SkippedAt, w.SkippedReason)
	})
}
