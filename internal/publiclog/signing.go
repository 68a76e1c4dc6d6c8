package publiclog

import (
	"context"
	"errors"
	"fmt"

	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/receipt"
)

// Signing is the service's key for receipts and checkpoints: the one in the database, or one from the operator's file.
type Signing struct {
	// These are empty when the key is in the database.
	fileKey, fileVerifier string
}

// OpenSigning makes sure that there is a key to sign with, and that its verifier is listed for good,
// so that receipts outlive it. fileKey and the rotations that led to it are empty unless the key is kept in a file.
func OpenSigning(ctx context.Context, db *store.DB, fileKey string, rotations []string) (*Signing, error) {
	s := &Signing{fileKey: fileKey}
	if fileKey != "" {
		signer, err := receipt.NewSigner(fileKey)
		if err != nil {
			return nil, err
		}
		s.fileVerifier = signer.VerifierKey()
	}
	if listed, err := store.Read(ctx, db.Reads, s.listed); listed && len(rotations) == 0 || err != nil {
		return s, err
	}
	return s, db.Writes.Write(ctx, func(tx *store.Tx) error {
		lockSigningKey(tx)
		for _, note := range rotations {
			addRotation(tx, note)
		}
		listed, err := s.listed(tx)
		switch {
		case listed || err != nil:
		case fileKey == "":
			_, err = Rotate(tx)
		default:
			err = s.listFileKey(tx)
		}
		return err
	})
}

// listFileKey has the database's key, if that was the last in use, sign the file's.
func (s *Signing) listFileKey(tx *store.Tx) error {
	if err := signSuccessor(tx, s.fileVerifier, `seq = (SELECT max(seq) FROM receipt_keys)`); err != nil {
		return err
	}
	tx.Queue(`INSERT INTO receipt_keys (verifier) VALUES ($1)`, s.fileVerifier)
	return nil
}

func lockSigningKey(tx *store.Tx) { tx.Lock("signing key", "") }

func (s *Signing) listed(tx *store.Tx) (listed bool, err error) {
	err = tx.Row(`SELECT EXISTS (SELECT FROM receipt_keys WHERE CASE $1 WHEN '' THEN signer IS NOT NULL ELSE verifier = $1 END)`, s.fileVerifier).
		Scan(&listed)
	return listed, err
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
	if err := signSuccessor(tx, signer.VerifierKey(), `true`); err != nil {
		return "", err
	}
	tx.Queue(`UPDATE receipt_keys SET signer = NULL WHERE signer IS NOT NULL`)
	tx.Queue(`INSERT INTO receipt_keys (verifier, signer) VALUES ($1, $2)`, signer.VerifierKey(), key)
	return signer.VerifierKey(), nil
}

// signSuccessor stores a rotation from the key in the database, if there is one that meets the condition.
func signSuccessor(tx *store.Tx, verifier, condition string) error {
	var old string
	if err := tx.Row(`SELECT signer FROM receipt_keys WHERE signer IS NOT NULL AND ` + condition).Scan(&old); errors.Is(err, store.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	note, err := checkpoint.SignRotation(old, verifier)
	if err == nil {
		addRotation(tx, note)
	}
	return err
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
	return store.Values[string](tx, `SELECT verifier FROM receipt_keys ORDER BY verifier = $1 DESC, signer IS NOT NULL DESC, seq DESC`, s.fileVerifier)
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
	if err := tx.Row(`SELECT signer FROM receipt_keys WHERE signer IS NOT NULL`).Scan(&key); err != nil {
		return "", fmt.Errorf("the stored signing key: %w", err)
	}
	return key, nil
}
