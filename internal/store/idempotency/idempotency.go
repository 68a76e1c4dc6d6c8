// Package idempotency stores the answers to writes, so that a retry gets the first answer and has no second effect.
//
// An answer may hold a token. It is encrypted under a secret that is derived from the client's key and
// credential, neither of which is stored, so only the same client can read it.
package idempotency

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"regexp"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

const lifetime = 24 * time.Hour

var validKey = regexp.MustCompile(`^[A-Za-z0-9._~-]{22,200}$`)

// Request is a write that came with a key.
type Request struct {
	id, digest []byte
	cipher     cipher.AEAD
}

// NewRequest identifies a write by its key and credential. content is all else that a retry must repeat.
func NewRequest(key, credential string, content []byte) (*Request, error) {
	if !validKey.MatchString(key) {
		return nil, model.Refuse(model.InvalidParameter,
			"Idempotency-Key must be 22 to 200 URL-safe characters, chosen at random, such as a UUID")
	}
	derive := func(purpose string, data []byte) []byte {
		mac := hmac.New(sha256.New, []byte(key+" "+credential))
		mac.Write([]byte(purpose))
		mac.Write(data)
		return mac.Sum(nil)
	}
	block, err := aes.NewCipher(derive("secret", nil))
	if err != nil {
		return nil, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	return &Request{id: derive("id", nil), digest: derive("digest", content), cipher: aead}, err
}

// Recall returns the stored answer, or nil if there is none. It first waits for any attempt that is still in progress.
func (r *Request) Recall(tx *store.Tx) ([]byte, error) {
	tx.Lock("idempotency key", string(r.id))
	var digest, sealed []byte
	err := tx.Row(`SELECT request, answer FROM stored_answers WHERE id = $1 AND expires_at > $2`,
		r.id, tx.Now()).Scan(&digest, &sealed)
	switch {
	case errors.Is(err, store.ErrNoRows):
		return nil, nil
	case err != nil:
		return nil, err
	case !bytes.Equal(digest, r.digest):
		return nil, model.Refuse(model.KeyReused,
			"this Idempotency-Key came with another request: choose a new random key for each write")
	}
	return r.cipher.Open(nil, nil, sealed, nil)
}

// Store keeps the answer. It is erased early if the caller or the player whom it is about is deleted.
// Either id may be empty.
func (r *Request) Store(tx *store.Tx, answer []byte, callerID, playerID string) {
	tx.Queue(`
		INSERT INTO stored_answers (id, request, answer, expires_at, caller_id, player_id)
		VALUES ($1, $2, $3, $4, nullif($5, ''), nullif($6, ''))
		ON CONFLICT (id) DO UPDATE SET (request, answer, expires_at, caller_id, player_id) =
			(excluded.request, excluded.answer, excluded.expires_at, excluded.caller_id, excluded.player_id)`,
		r.id, r.digest, r.cipher.Seal(nil, nil, answer, nil), tx.Now().Add(lifetime), callerID, playerID)
}

// Replace puts the final answer in place of the stored one, unless that has been erased meanwhile.
func (r *Request) Replace(tx *store.Tx, answer []byte) {
	tx.Queue(`UPDATE stored_answers SET answer = $2 WHERE id = $1`, r.id, r.cipher.Seal(nil, nil, answer, nil))
}

// ErasePlayer removes up to limit of the answers that were given to a player or are about them, and returns how many.
func ErasePlayer(tx *store.Tx, playerID string, limit int) (int, error) {
	return tx.Exec(`
		DELETE FROM stored_answers WHERE id = ANY (ARRAY(
			SELECT id FROM stored_answers WHERE caller_id = $1
			UNION ALL SELECT id FROM stored_answers WHERE player_id = $1 AND caller_id IS DISTINCT FROM $1
			LIMIT $2))`, playerID, limit)
}

// Expire removes up to limit of the answers that are too old, and returns how many.
func Expire(tx *store.Tx, limit int) (int, error) {
	return tx.Exec(`
		DELETE FROM stored_answers WHERE id = ANY (ARRAY(
			SELECT id FROM stored_answers WHERE expires_at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED))`, tx.Now(), limit)
}
