package keys

import (
	"context"
	"fmt"

	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/receipt"
)

// Signing is the service's key for receipts: the one in the database, or one from the operator's file.
type Signing struct {
	// fromFile is nil when the key is in the database.
	fromFile *receipt.Signer
}

// OpenSigning makes sure that there is a key to sign with, and that its verifier is listed for good,
// so that receipts outlive it. fileKey is empty unless the key is kept in a file.
func OpenSigning(ctx context.Context, db *database.DB, fileKey string) (s *Signing, err error) {
	s = new(Signing)
	if fileKey != "" {
		if s.fromFile, err = receipt.NewSigner(fileKey); err != nil {
			return nil, err
		}
	}
	if listed, err := database.Read(ctx, db.Reads, s.listed); listed || err != nil {
		return s, err
	}
	return s, db.Writes.Write(ctx, func(tx *database.Tx) error {
		lockSigningKey(tx)
		listed, err := s.listed(tx)
		switch {
		case listed || err != nil:
		case s.fromFile == nil:
			_, err = Rotate(tx)
		default:
			tx.Queue(`INSERT INTO receipt_keys (verifier) VALUES ($1)`, s.fileVerifier())
		}
		return err
	})
}

func lockSigningKey(tx *database.Tx) { tx.Lock("signing key", "") }

func (s *Signing) listed(tx *database.Tx) (listed bool, err error) {
	err = tx.Row(`SELECT EXISTS (SELECT FROM receipt_keys WHERE CASE $1 WHEN '' THEN signer IS NOT NULL ELSE verifier = $1 END)`, s.fileVerifier()).
		Scan(&listed)
	return listed, err
}

func (s *Signing) fileVerifier() string {
	if s.fromFile == nil {
		return ""
	}
	return s.fromFile.VerifierKey()
}

// Rotate replaces the signing key in the database, and returns the new verifier key.
func Rotate(tx *database.Tx) (string, error) {
	key, err := receipt.GenerateKey()
	if err != nil {
		return "", err
	}
	signer, err := receipt.NewSigner(key)
	if err != nil {
		return "", err
	}
	lockSigningKey(tx)
	tx.Queue(`UPDATE receipt_keys SET signer = NULL WHERE signer IS NOT NULL`)
	tx.Queue(`INSERT INTO receipt_keys (verifier, signer) VALUES ($1, $2)`, signer.VerifierKey(), key)
	return signer.VerifierKey(), nil
}

// Verifiers returns every key that verifies this service's receipts, the current one first.
func (s *Signing) Verifiers(tx *database.Tx) ([]string, error) {
	return database.Values[string](tx, `SELECT verifier FROM receipt_keys ORDER BY verifier = $1 DESC, signer IS NOT NULL DESC, seq DESC`, s.fileVerifier())
}

// Signer returns the current key.
func (s *Signing) Signer(tx *database.Tx) (*receipt.Signer, error) {
	if s.fromFile != nil {
		return s.fromFile, nil
	}
	var key string
	if err := tx.Row(`SELECT signer FROM receipt_keys WHERE signer IS NOT NULL`).Scan(&key); err != nil {
		return nil, fmt.Errorf("the stored receipt key: %w", err)
	}
	return receipt.NewSigner(key)
}
