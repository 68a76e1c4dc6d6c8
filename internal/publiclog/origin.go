package publiclog

import (
	"errors"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// ErrCopied means that the database is a logical copy, whose log may have lost its end. To go on under the same
// origin would contradict what the original has signed, so nothing is signed or served until [RenameCopy] has run.
var ErrCopied = model.Refuse(model.Unavailable, "the log is taking a new origin after a restore; try again shortly")

// isOriginal holds until the anchor's row is written by a transaction other than the one that it names.
const isOriginal = `EXISTS (SELECT FROM log_anchor WHERE only_row AND xmin = written_by)`

// RenameCopy gives the log a new origin if the database is a copy, and returns the origin in any case.
// Of several instances that call it at once, only the first changes anything.
func RenameCopy(tx *store.Tx) (string, error) {
	tx.Queue(`SELECT FROM log WHERE only_row FOR UPDATE`)
	if head, err := ReadHead(tx); !errors.Is(err, ErrCopied) {
		return head.Origin, err
	}
	return NewOrigin(tx)
}

// NewOrigin gives the log a new name, and returns it. A database that has been set back in time needs
// one, since it can no longer extend the checkpoints that were signed under the old name.
func NewOrigin(tx *store.Tx) (origin string, err error) {
	// While a restore is still loading one of the two rows, this fails, and the transaction changes nothing.
	err = tx.Row(`
		WITH anchored AS (UPDATE log_anchor SET written_by = DEFAULT WHERE only_row RETURNING true)
		UPDATE log SET origin = DEFAULT FROM anchored WHERE only_row RETURNING origin`).Scan(&origin)
	return origin, err
}
