package ledger

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/receipt"
)

// prepareReceiptKey makes sure that there is a key to sign with, and that its verifier is
// listed for good, so that receipts outlive it.
func (l *Ledger) prepareReceiptKey(ctx context.Context) (err error) {
	if l.config.ReceiptKey != "" {
		if l.fileSigner, err = receipt.NewSigner(l.config.ReceiptKey); err != nil {
			return err
		}
	}
	prepared := func(ctx context.Context, tx pgx.Tx) (ok bool, err error) {
		err = tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM receipt_keys WHERE CASE $1 WHEN '' THEN signer IS NOT NULL ELSE verifier = $1 END)`,
			l.fileVerifier()).Scan(&ok)
		return ok, err
	}
	if ok, err := read(ctx, l, prepared); ok || err != nil {
		return err
	}
	_, err = write(ctx, l, func(ctx context.Context, tx pgx.Tx) (string, error) {
		if ok, err := prepared(ctx, tx); ok || err != nil {
			return "", err
		}
		if l.fileSigner == nil {
			return rotateReceiptKey(ctx, tx)
		}
		_, err := tx.Exec(ctx, `INSERT INTO receipt_keys (verifier) VALUES ($1)`, l.fileVerifier())
		return "", err
	})
	return err
}

func (l *Ledger) fileVerifier() string {
	if l.fileSigner == nil {
		return ""
	}
	return l.fileSigner.VerifierKey()
}

// RotateReceiptKey replaces the signing key in the database, and returns the new verifier key.
func (l *Ledger) RotateReceiptKey(ctx context.Context) (string, error) {
	return write(ctx, l, rotateReceiptKey)
}

func rotateReceiptKey(ctx context.Context, tx pgx.Tx) (string, error) {
	key, err := receipt.GenerateKey()
	if err != nil {
		return "", err
	}
	signer, err := receipt.NewSigner(key)
	if err != nil {
		return "", err
	}
	var batch pgx.Batch
	batch.Queue(`UPDATE receipt_keys SET signer = NULL WHERE signer IS NOT NULL`)
	batch.Queue(`INSERT INTO receipt_keys (verifier, signer) VALUES ($1, $2)`, signer.VerifierKey(), key)
	return signer.VerifierKey(), tx.SendBatch(ctx, &batch).Close()
}

// ReceiptKeys returns every key that verifies this service's receipts, the current one first.
func (l *Ledger) ReceiptKeys(ctx context.Context) ([]string, error) {
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) ([]string, error) {
		rows, _ := tx.Query(ctx, `SELECT verifier FROM receipt_keys ORDER BY verifier = $1 DESC, signer IS NOT NULL DESC, seq DESC`, l.fileVerifier())
		return pgx.CollectRows(rows, pgx.RowTo[string])
	})
}

// Receipt signs a note for an accepted run. Signing on demand keeps it out of the write path.
func (l *Ledger) Receipt(ctx context.Context, runID string) ([]byte, error) {
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) ([]byte, error) {
		run, err := runByID(ctx, tx, runID)
		if err != nil {
			return nil, err
		}
		if run.Status == client.Rejected {
			return nil, Refuse(Conflict, "a rejected run has no receipt: read its audit to see why it was rejected")
		}
		var (
			digest []byte
			key    string
		)
		err = tx.QueryRow(ctx, `SELECT digest, coalesce((SELECT signer FROM receipt_keys WHERE signer IS NOT NULL), '') FROM runs WHERE seq = $1`, run.seq).
			Scan(&digest, &key)
		if err != nil {
			return nil, err
		}
		signer := l.fileSigner
		if signer == nil {
			if signer, err = receipt.NewSigner(key); err != nil {
				return nil, fmt.Errorf("the stored receipt key: %w", err)
			}
		}
		return signer.Sign(receipt.Receipt{
			RunID: run.ID, PlayerID: run.Player.ID, Result: run.Result, SubmittedAt: run.SubmittedAt, ReplaySHA256: [sha256.Size]byte(digest),
		})
	})
}
