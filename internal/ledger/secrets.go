package ledger

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"

	"github.com/jackc/pgx/v5"
)

// secrets are the keys that let every instance deal the same games and honour the same tickets.
type secrets struct{ deals, tickets []byte }

func (l *Ledger) loadSecrets(ctx context.Context) (secrets, error) {
	load := func(ctx context.Context, tx pgx.Tx) (s secrets, err error) {
		err = tx.QueryRow(ctx, `SELECT (SELECT value FROM secrets WHERE name = 'deals'), (SELECT value FROM secrets WHERE name = 'tickets')`).
			Scan(&s.deals, &s.tickets)
		return s, err
	}
	if s, err := read(ctx, l, load); err != nil || (s.deals != nil && s.tickets != nil) {
		return s, err
	}
	return write(ctx, l, func(ctx context.Context, tx pgx.Tx) (secrets, error) {
		_, err := tx.Exec(ctx, `INSERT INTO secrets (name, value) VALUES ('deals', $1), ('tickets', $2) ON CONFLICT DO NOTHING`,
			randomBytes(sha256.Size), randomBytes(sha256.Size))
		if err != nil {
			return secrets{}, err
		}
		return load(ctx, tx)
	})
}

func randomBytes(n int) []byte {
	random := make([]byte, n)
	rand.Read(random)
	return random
}

func keyedHash(key, message []byte) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write(message)
	return mac.Sum(nil)
}
