package runs

import (
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// Download is a run's replay, with the standing of the run and of its player.
type Download struct {
	ID       string
	Status   model.Status
	Division model.Division
	Banned   bool
	// Replay is nil, and the rest but ID is zero, for a run that is unknown, erased or sealed.
	Replay []byte
}

// Downloads answers for the ids in order. It stops before the replay that would take the total over
// maxBytes, unless that is the first. admit is told the total, and may refuse to have it loaded.
func Downloads(tx *store.Tx, ids []string, maxBytes int, admit func(size int) error) ([]Download, error) {
	type stored struct {
		Download
		seq  int64
		size int
	}
	rows, err := store.Rows(tx, func(s *stored) []any {
		return []any{&s.ID, &s.seq, (*string)(&s.Status), (*string)(&s.Division), &s.Banned, &s.size}
	}, `
		SELECT r.id, r.seq, r.status, p.division, p.banned, coalesce(`+replaySize+`, 0)
		FROM unnest($1::text[]) AS asked (id),
		LATERAL (SELECT * FROM runs WHERE id = asked.id LIMIT 1) r,
		LATERAL (SELECT * FROM players WHERE seq = r.player LIMIT 1) p
		WHERE NOT p.deleted AND coalesce(sealed_until(r.competition) <= $2, true)`,
		slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !model.IsID(id) }), tx.Now())
	if err != nil {
		return nil, err
	}
	byID := make(map[string]stored, len(rows))
	for _, row := range rows {
		byID[row.ID] = row
	}

	var (
		downloads []Download
		seqs      []int64
		total     int
	)
	for _, id := range ids {
		row := byID[id]
		if total > 0 && total+row.size > maxBytes {
			break
		}
		row.ID, total = id, total+row.size
		downloads, seqs = append(downloads, row.Download), append(seqs, row.seq)
	}
	if err := admit(total); err != nil {
		return nil, err
	}
	var (
		number int
		replay store.Unpacked
	)
	tx.Queue(`
		SELECT asked.number, `+storedReplay+` FROM unnest($1::bigint[]) WITH ORDINALITY AS asked (seq, number),
		LATERAL (SELECT * FROM runs WHERE seq = asked.seq LIMIT 1) r
		WHERE asked.seq > 0`, seqs).ForEach([]any{&number, &replay}, func() error {
		downloads[number-1].Replay = replay
		return nil
	})
	err = tx.Flush()
	return downloads, err
}
