package journal

import (
	"bytes"
	"errors"

	"github.com/snakeproof/snakeproof/internal/store"
)

// Committed counts the stream's events, with or without a position. Of a large backlog it counts only a part.
func (s Stream) Committed(tx *store.Tx) (count int64, err error) {
	const maxRows = 1000
	err = tx.Row(`
		SELECT `+lengthOfStream+` + coalesce(sum(size), 0)
		FROM (SELECT size `+waitingRows+` LIMIT $2) waiting`, string(s), maxRows).Scan(&count)
	return count, err
}

// PositionOfRun returns where in [Public] a run was accepted, or false if that event has no position yet.
func PositionOfRun(tx *store.Tx, runID string) (position int64, found bool, err error) {
	var lines store.Unpacked
	err = tx.Row(`
		SELECT position, events FROM journal
		WHERE seq = (SELECT coalesce(journal_row, seq / 256) FROM runs WHERE id = $1) AND position IS NOT NULL`,
		runID).Scan(&position, &lines)
	if errors.Is(err, store.ErrNoRows) {
		return 0, false, nil
	}
	before, _, found := bytes.Cut(lines, []byte(`"run_id":"`+runID+`"`))
	return position + int64(bytes.Count(before, []byte("\n"))), found, err
}
