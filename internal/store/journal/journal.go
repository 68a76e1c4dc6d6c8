// Package journal keeps events in an order that never changes.
//
// A write appends its events in its own transaction, as one row. Writes that depend on each other
// hold the same lock, so their rows are numbered in the order of their commits, but unrelated writes
// commit in any order. So an event gets its position only after it has committed, from [Sequence].
// Positions start at 0 and have no gaps.
package journal

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
)

// Stream is one sequence of events.
type Stream string

const (
	// Public has every event that moves a rank.
	Public Stream = "public"
	// Notices has the events that only webhooks announce. A new webhook starts at its end, so none is kept while there
	// is no webhook.
	Notices Stream = "notices"
)

// Append records events. The caller must already hold the locks of the write that they describe.
func (s Stream) Append(tx *store.Tx, events ...event.Event) { s.AppendAt(tx, 0, events) }

// ReserveRow asks for the number of a row, for a write that refers to its own events.
// The caller must already hold its locks, since that number decides the events' order.
func ReserveRow(tx *store.Tx) store.Pending[int64] {
	var row int64
	tx.Queue(`SELECT ` + nextRow).Scan(&row)
	return store.Later(tx, &row)
}

const nextRow = `nextval('journal_seq_seq')`

// AppendAt is [Stream.Append] in a reserved row, or in the next if row is 0.
func (s Stream) AppendAt(tx *store.Tx, row int64, events []event.Event) {
	if len(events) == 0 {
		return
	}
	insert := `INSERT INTO journal (seq, stream, size, events) SELECT coalesce($1, ` + nextRow + `), $2, $3, $4`
	if s == Notices {
		insert += ` WHERE EXISTS (SELECT FROM webhooks)`
	}
	tx.Queue(insert, store.OrNull(row), string(s), len(events), pack(events))
}

// pack writes events as JSON, one on each line.
func pack(events []event.Event) []byte {
	const usualSize = 512
	text := bytes.NewBuffer(make([]byte, 0, usualSize*len(events)))
	encoder := json.NewEncoder(text)
	for i := range events {
		_ = encoder.Encode(&events[i]) // Strings, numbers and times always encode.
	}
	if slices.ContainsFunc(events, func(e event.Event) bool { return e.Type == event.PlayerDeleted }) {
		return text.Bytes() // A restore looks for deletions in SQL, which cannot unpack.
	}
	return store.Pack(text.Bytes())
}

// RunEvent starts an event about a run, with its standing.
func RunEvent(tx *store.Tx, kind event.Type, run *model.Run) event.Event {
	return event.Event{
		Type: kind, At: tx.Now(), RunID: run.ID, PlayerID: run.Player.ID, Status: string(run.Status), Reviewed: run.Reviewed,
	}
}

const lengthOfStream = `coalesce((
	SELECT position + size FROM journal WHERE stream = $1 AND position IS NOT NULL
		ORDER BY position DESC LIMIT 1), 0)`

// waitingRows picks the stream's rows that have no position, in an order that only the index
// journal_waiting has. Ordered by seq alone, a plan could walk the primary key past every numbered row.
const waitingRows = `FROM journal WHERE (stream, seq) > ($1, -1) AND stream <= $1 AND position IS NULL
	ORDER BY stream, seq`

// Length returns the number of events that have a position.
func (s Stream) Length(tx *store.Tx) (length int64, err error) {
	err = tx.Row(`SELECT `+lengthOfStream, string(s)).Scan(&length)
	return length, err
}

// Read returns up to limit events from a position on, each as the JSON that was stored.
func (s Stream) Read(tx *store.Tx, from int64, limit int) ([][]byte, error) {
	var (
		position int64
		lines    store.Unpacked
		events   [][]byte
	)
	tx.Queue(`
		SELECT position, events FROM journal
		WHERE stream = $1 AND position < $3
		AND position >= (SELECT position FROM journal WHERE stream = $1 AND position <= $2 ORDER BY position DESC LIMIT 1)
		ORDER BY position`, string(s), from, from+int64(limit)).ForEach([]any{&position, &lines}, func() error {
		for line := range bytes.Lines(lines) {
			if position >= from && len(events) < limit {
				events = append(events, bytes.TrimSuffix(line, []byte("\n")))
			}
			position++
		}
		return nil
	})
	err := tx.Flush()
	return events, err
}

// Sequence gives positions to the events that have committed since it last ran. Any instance may call it at any time.
func Sequence(ctx context.Context, pool *store.Pool) error {
	const rowsPerStep = 1000
	for _, s := range []Stream{Public, Notices} {
		var waiting bool
		err := pool.Lookup(ctx, `SELECT (SELECT seq `+waitingRows+` LIMIT 1) IS NOT NULL`, []any{string(s)}, &waiting)
		for err == nil && waiting {
			err = pool.Write(ctx, func(tx *store.Tx) error {
				tx.Lock("journal", string(s))
				numbered, err := tx.Exec(`
					WITH next AS MATERIALIZED (
						SELECT seq, `+lengthOfStream+` + sum(size) OVER (ORDER BY seq) - size AS position
						FROM (SELECT seq, size `+waitingRows+` LIMIT $2) waiting)
					UPDATE journal j SET position = next.position FROM next
					WHERE j.seq = next.seq AND j.seq = ANY (ARRAY(SELECT seq FROM next))`, string(s), rowsPerStep)
				waiting = numbered == rowsPerStep
				return err
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Scan passes every event of the stream to use, those without a position too, a row at a time.
func (s Stream) Scan(tx *store.Tx, use func([]event.Event) error) error {
	const rowsPerStep = 32
	for after := int64(-1); ; {
		var lines store.Unpacked
		var events []event.Event
		tx.Queue(`SELECT seq, events FROM journal WHERE seq > $2 AND stream = $1 ORDER BY seq LIMIT $3`,
			string(s), after, rowsPerStep).
			ForEach([]any{&after, &lines}, func() error {
				for line := range bytes.Lines(lines) {
					events = append(events, event.Event{})
					if err := json.Unmarshal(line, &events[len(events)-1]); err != nil {
						return err
					}
				}
				return nil
			})
		if err := tx.Flush(); err != nil || len(events) == 0 {
			return err
		}
		if err := use(events); err != nil {
			return err
		}
	}
}
