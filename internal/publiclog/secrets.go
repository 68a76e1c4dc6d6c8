package publiclog

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/snakeproof/snakeproof/internal/store"
)

// Secret returns the 32 random bytes that go by a name. The first call makes them.
func Secret(ctx context.Context, db *store.DB, name string) (secret []byte, err error) {
	const load = `SELECT value FROM secrets WHERE name = $1`
	if err := db.Reads.Lookup(ctx, load, []any{name}, &secret); !errors.Is(err, store.ErrNoRows) {
		return secret, err
	}
	fresh := make([]byte, 32)
	rand.Read(fresh)
	err = db.Writes.Write(ctx, func(tx *store.Tx) error {
		tx.Queue(`INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, fresh)
		return tx.Row(load, name).Scan(&secret)
	})
	return secret, err
}
