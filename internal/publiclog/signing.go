package publiclog

import (
	"context"
	"errors"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/receipt"
)

// Signing is the service's key for receipts and checkpoints: the one in the database, or one from the operator's file.
type Signing struct {
	// These are empty when the key is in the database.
	fileKey, fileVerifier string
}

// ErrNoKey means that the key has moved to a file, which this instance was not given.
var ErrNoKey = model.Refuse(model.Unavailable, "the signing key is in a file, which this instance lacks: "+
	`start it with --receipt-key-file, or run "api rotate-key" to make a new key in the database`)

// OpenSigning lists the key's verifier for good, so that receipts outlive it. fileKey and the rotations that led to it
// are empty unless the key is kept in a file.
//
// A file's key retires the one in the database, which is erased. Without a file, only a new database is given a key:
// a command that is run without the file must not put a trusted key back.
func OpenSigning(ctx context.Context, db *store.DB, fileKey string, rotations []string) (*Signing, error) {
	s := &Signing{fileKey: fileKey}
	if fileKey != "" {
		signer, err := receipt.NewSigner(fileKey)
		if err != nil {
			return nil, err
		}
		s.fileVerifier = signer.VerifierKey()
	}
	if done, err := store.Read(ctx, db.Reads, s.installed); done && len(rotations) == 0 || err != nil {
		return s, err
	}
	return s, db.Writes.Write(ctx, func(tx *store.Tx) error {
		lockSigningKey(tx)
		for _, note := range rotations {
			addRotation(tx, note)
		}
		done, err := s.installed(tx)
		switch {
		case done || err != nil:
		case fileKey == "":
			_, err = Rotate(tx)
		default:
			err = replaceKey(tx, s.fileVerifier, nil)
		}
		return err
	})
}

func lockSigningKey(tx *store.Tx) { tx.Lock("signing key", "") }

// installed reports whether the list of keys is as [OpenSigning] leaves it.
func (s *Signing) installed(tx *store.Tx) (done bool, err error) {
	err = tx.Row(`
		SELECT count(*) > 0 AND ($1 = '' OR bool_or(verifier = $1) AND count(signer) = 0) FROM receipt_keys`,
		s.fileVerifier).Scan(&done)
	return done, err
}

// Rotate replaces the signing key in the database, has the old key sign the new one, and returns the new verifier key.
func Rotate(tx *store.Tx) (string, error) {
	key, err := receipt.GenerateKey()
	if err != nil {
		return "", err
	}
	signer, err := receipt.NewSigner(key)
	if err != nil {
		return "", err
	}
	lockSigningKey(tx)
	return signer.VerifierKey(), replaceKey(tx, signer.VerifierKey(), &key)
}

// replaceKey erases the key in the database, and lists another, whose signer is nil if it is in a file.
// The erased key first signs its successor, but no key signs one that is older, or signs after a file's has taken over.
func replaceKey(tx *store.Tx, verifier string, signer *string) error {
	current, err := store.Values[string](tx, `
		SELECT signer FROM receipt_keys
		WHERE signer IS NOT NULL AND ($1 OR seq = (SELECT max(seq) FROM receipt_keys))
			AND NOT EXISTS (SELECT FROM receipt_keys WHERE verifier = $2)`, signer != nil, verifier)
	if err != nil {
		return err
	}
	for _, old := range current { // There is one at most.
		note, err := checkpoint.SignRotation(old, verifier)
		if err != nil {
			return err
		}
		addRotation(tx, note)
	}
	tx.Queue(`UPDATE receipt_keys SET signer = NULL WHERE signer IS NOT NULL`)
	tx.Queue(`INSERT INTO receipt_keys (verifier, signer) VALUES ($1, $2) ON CONFLICT DO NOTHING`, verifier, signer)
	return nil
}

func addRotation(tx *store.Tx, note string) {
	tx.Queue(`INSERT INTO key_rotations (note) VALUES ($1) ON CONFLICT DO NOTHING`, note)
}

// Rotations returns the notes in which each retired key names its successor, oldest first.
func Rotations(tx *store.Tx) ([]string, error) {
	return store.Values[string](tx, `SELECT note FROM key_rotations ORDER BY seq`)
}

// Verifiers returns every key that verifies this service's receipts, the current one first.
func (s *Signing) Verifiers(tx *store.Tx) ([]string, error) {
	return store.Values[string](tx, `
		SELECT verifier FROM receipt_keys ORDER BY verifier = $1 DESC, signer IS NOT NULL DESC, seq DESC`, s.fileVerifier)
}

// Signer returns the current key, to sign receipts with.
func (s *Signing) Signer(tx *store.Tx) (*receipt.Signer, error) {
	key, err := s.current(tx)
	if err != nil {
		return nil, err
	}
	return receipt.NewSigner(key)
}

// LogSigner returns the current key, to sign checkpoints with.
func (s *Signing) LogSigner(tx *store.Tx) (*checkpoint.Signer, error) {
	key, err := s.current(tx)
	if err != nil {
		return nil, err
	}
	return checkpoint.NewSigner(key)
}

func (s *Signing) current(tx *store.Tx) (key string, err error) {
	if s.fileKey != "" {
		return s.fileKey, nil
	}
	err = tx.Row(`SELECT signer FROM receipt_keys WHERE signer IS NOT NULL`).Scan(&key)
	if errors.Is(err, store.ErrNoRows) {
		err = ErrNoKey
	}
	return key, err
}
