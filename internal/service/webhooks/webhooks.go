// Package webhooks announces the journal's notices to receivers that the admin chooses.
//
// A webhook is a position in [journal.Notices], which moves past a notice only once the receiver has
// accepted it. So delivery is in order and at least once, and a write does no work for any webhook.
// One instance at a time delivers for a webhook, under a lease that it records in the webhook's row.
package webhooks

import (
	"cmp"
	"crypto/rand"
	"encoding/base64"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

const (
	maxWebhooks  = 50
	maxURLLength = 2000
	secretBytes  = 32
)

// Format is the shape of a message's body.
type Format string

// The formats.
const (
	Standard Format = "standard"
	Discord  Format = "discord"
)

var eventTypes = []string{
	string(event.RecordSet), string(event.DisputeOpened), string(event.DisputeClosed), string(event.CompetitionFinal),
}

// Subscription says what to send, and where.
type Subscription struct {
	URL    string
	Events []string
	Format Format
}

// Webhook is a subscription with the state of its deliveries.
type Webhook struct {
	Subscription
	ID, Secret string
	CreatedAt  time.Time

	// Failures counts the attempts since the last success.
	Failures int
	// DueAt is the earliest time of the next attempt. It is nil while the webhook is disabled.
	DueAt *time.Time
	Last  Attempt
	// TestAt is when the admin asked for a test that has yet to be sent, or nil.
	TestAt *time.Time
	// SkippedAt is the last time that a notice was given up, or nil.
	SkippedAt     *time.Time
	SkippedReason string

	position, lease int64
}

// Attempt is the result of sending one message.
type Attempt struct {
	// At is nil if no attempt has been made.
	At    *time.Time
	Event string
	// Status is the receiver's, or 0 if it did not answer.
	Status int
	// Error is empty for a success.
	Error string
}

const columns = `id, url, events, format, secret, created_at, position, failures, due_at, lease,
	last_at, last_event, last_status, last_error, test_at, skipped_at, skipped_reason`

func fields(w *Webhook) []any {
	return []any{
		&w.ID, &w.URL, &w.Events, (*string)(&w.Format), &w.Secret, &w.CreatedAt,
		&w.position, &w.Failures, &w.DueAt, &w.lease,
		&w.Last.At, &w.Last.Event, &w.Last.Status, &w.Last.Error, &w.TestAt, &w.SkippedAt, &w.SkippedReason,
	}
}

// Create adds a webhook for the notices that have no position yet.
func Create(tx *store.Tx, s Subscription) (w Webhook, err error) {
	s.Format = cmp.Or(s.Format, Standard)
	if err := s.check(); err != nil {
		return w, err
	}
	lockWebhooks(tx)
	if existing, err := All(tx); err != nil {
		return w, err
	} else if len(existing) >= maxWebhooks {
		return w, model.Refuse(model.Conflict,
			"there are %d webhooks, which is the most allowed: delete one first", maxWebhooks)
	}
	position, err := journal.Notices.Length(tx)
	if err != nil {
		return w, err
	}
	events := slices.DeleteFunc(slices.Clone(eventTypes), func(known string) bool {
		return !slices.Contains(s.Events, known)
	})
	err = tx.Row(`
		INSERT INTO webhooks (id, url, events, format, secret, created_at, due_at, position)
		VALUES ($1, $2, $3, $4, $5, $6, $6, $7) RETURNING `+columns,
		model.NewID(), s.URL, events, string(s.Format), newSecret(), tx.Now(), position).Scan(fields(&w)...)
	return w, err
}

// lockWebhooks keeps the number of webhooks, and the oldest notice that one awaits, from changing.
func lockWebhooks(tx *store.Tx) { tx.Lock("webhooks", "count") }

func (s Subscription) check() error {
	if err := model.CheckText("url", s.URL, maxURLLength); err != nil {
		return err
	}
	if !isWebAddress(s.URL) {
		return model.Refuse(model.InvalidParameter,
			"url must be a whole http or https address without spaces, such as https://example.com/hook")
	}
	known := strings.Join(eventTypes, ", ")
	if len(s.Events) == 0 {
		return model.Refuse(model.InvalidParameter, "events must list at least one of %s", known)
	}
	for _, name := range s.Events {
		if !slices.Contains(eventTypes, name) {
			return model.Refuse(model.InvalidParameter, "events has %.40q, which is none of %s", name, known)
		}
	}
	if s.Format != Standard && s.Format != Discord {
		return model.Refuse(model.InvalidParameter, "format must be %s or %s", Standard, Discord)
	}
	return nil
}

func isWebAddress(text string) bool {
	address, err := url.Parse(text)
	if err != nil || strings.Contains(text, " ") {
		return false
	}
	_, err = strconv.ParseUint(cmp.Or(address.Port(), "80"), 10, 16)
	return err == nil && (address.Scheme == "http" || address.Scheme == "https") && address.Hostname() != ""
}

// newSecret has the form that the Standard Webhooks libraries take.
func newSecret() string {
	key := make([]byte, secretBytes)
	_, _ = rand.Read(key) // it never fails
	return "whsec_" + base64.StdEncoding.EncodeToString(key)
}

// All returns every webhook, the oldest first.
func All(tx *store.Tx) ([]Webhook, error) {
	return store.Rows(tx, fields, `SELECT `+columns+` FROM webhooks ORDER BY seq`)
}

// Delete removes a webhook, with all that it had yet to deliver.
func Delete(tx *store.Tx, id string) error {
	return change(tx, id, `DELETE FROM webhooks WHERE id = $1`)
}

// Retry ends a webhook's wait for its next attempt, even if it is disabled.
func Retry(tx *store.Tx, id string) error {
	return change(tx, id, `UPDATE webhooks SET due_at = $2 WHERE id = $1`, tx.Now())
}

// Test has one test message sent to a webhook's receiver, ahead of any notice and even if it is disabled.
func Test(tx *store.Tx, id string) error {
	return change(tx, id, `UPDATE webhooks SET test_at = coalesce(test_at, $2) WHERE id = $1`, tx.Now())
}

var errNoWebhook = model.Refuse(model.NotFound, "there is no webhook with this id")

// change runs a statement whose first parameter is a webhook's id.
func change(tx *store.Tx, id, sql string, args ...any) error {
	if !model.IsID(id) {
		return errNoWebhook
	}
	changed, err := tx.Exec(sql, append([]any{id}, args...)...)
	if err == nil && changed == 0 {
		return errNoWebhook
	}
	return err
}
