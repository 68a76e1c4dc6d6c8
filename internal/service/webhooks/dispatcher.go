package webhooks

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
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

// isFree is the condition, at the time $1, under which a webhook may be claimed.
const isFree = `due_at <= $1 AND (leased_until IS NULL OR leased_until <= $1)`

// Claim takes the lease on every webhook that is due and has notices waiting. Pass each to [Dispatcher.Deliver].
func (d *Dispatcher) Claim(ctx context.Context) (claimed []Webhook, err error) {
	// This runs often and seldom finds anything, so it looks before it writes.
	behind, err := store.Read(ctx, d.db.Background, func(tx *store.Tx) ([]int64, error) {
		length, err := journal.Notices.Length(tx)
		if err != nil {
			return nil, err
		}
		return store.Values[int64](tx, `SELECT seq FROM webhooks WHERE `+isFree+` AND position < $2 ORDER BY seq`, tx.Now(), length)
	})
	if err != nil || len(behind) == 0 {
		return nil, err
	}
	err = d.db.Background.Write(ctx, func(tx *store.Tx) (err error) {
		claimed, err = store.Rows(tx, fields, `
			UPDATE webhooks SET lease = lease + 1, leased_until = $3
			WHERE seq = ANY (ARRAY(SELECT seq FROM webhooks WHERE seq = ANY ($2) AND `+isFree+` FOR UPDATE SKIP LOCKED))
			RETURNING `+columns, tx.Now(), behind, tx.Now().Add(leaseTime))
		return err
	})
	if err != nil {
		return nil, err
	}
	return claimed, nil
}

// Deliver sends a claimed webhook its notices until none is left or one fails, and then gives up the lease.
func (d *Dispatcher) Deliver(ctx context.Context, w Webhook) {
	err := d.catchUp(ctx, &w)
	if !errors.Is(err, errNoWebhook) {
		// Even an instance that is stopping saves its place, so that another can go on at once.
		err = cmp.Or(err, d.save(ctx, &w, nil))
	}
	if err != nil && !errors.Is(err, errNoWebhook) && ctx.Err() == nil {
		d.log.WarnContext(ctx, "a webhook's delivery was interrupted, and will go on", "webhook", w.ID, "error", err)
	}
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
			if err := d.attempt(ctx, w, e); err != nil || w.Failures > 0 {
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
func (d *Dispatcher) attempt(ctx context.Context, w *Webhook, e event.Event) error {
	m, err := store.Read(ctx, d.db.Background, func(tx *store.Tx) (message, error) { return compose(tx, e, d.publicURL) })
	if err != nil {
		return err
	}
	request, err := w.request(ctx, m, d.db.Now())
	if err != nil {
		return err
	}
	answer := send(d.http, request)
	if answer.status == 0 && ctx.Err() != nil {
		return ctx.Err()
	}
	now := d.db.Now()
	w.Last = Attempt{At: &now, Event: string(e.Type), Status: answer.status, Error: answer.failure}
	if answer.failure == "" {
		w.position, w.Failures = w.position+1, 0
		return nil
	}
	w.Failures++
	w.DueAt = new(now.Add(backoff(w.Failures, answer.retryAfter)))
	if answer.status == http.StatusGone {
		w.DueAt = nil
	}
	if w.Failures == 1 {
		// Any part of the URL may be a secret, and the failure may quote it.
		d.log.WarnContext(ctx, "a webhook failed; GET /v1/webhooks says why", "webhook", w.ID, "status", answer.status)
	}
	return nil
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
				last_at = $7, last_event = $8, last_status = $9, last_error = $10
			WHERE id = $1 AND lease = $2`,
			w.lease, leasedUntil, w.position, w.Failures, w.DueAt, w.Last.At, w.Last.Event, w.Last.Status, w.Last.Error)
	})
}
