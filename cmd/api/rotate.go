package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/snakeproof/snakeproof/internal/ledger"
	"github.com/snakeproof/snakeproof/receipt"
)

type rotateKeyCommand struct{}

func (rotateKeyCommand) Run(ctx context.Context, e *environment) error {
	if e.ReceiptKeyFile != "" {
		return e.rotateKeyFile()
	}
	config, err := e.ledgerConfig()
	if err != nil {
		return exitError{err, exitUsage}
	}
	return e.withLedger(ctx, config, maintaining, func(l *ledger.Ledger) error {
		verifier, err := l.RotateReceiptKey(ctx)
		if err == nil {
			e.log.Info("every instance now signs receipts with the new key")
			fmt.Fprintln(e.out, verifier)
		}
		return err
	})
}

// rotateKeyFile needs no database: a service lists its key's verifier there before it signs anything.
func (e *environment) rotateKeyFile() error {
	if _, err := readKey(e.ReceiptKeyFile); err != nil && !errors.Is(err, os.ErrNotExist) {
		return exitError{fmt.Errorf("--receipt-key-file: %w; it was left as it is", err), exitUsage}
	}
	key, err := receipt.GenerateKey()
	if err != nil {
		return err
	}
	signer, err := receipt.NewSigner(key)
	if err != nil {
		return err
	}
	if err := replaceSecretFile(e.ReceiptKeyFile, key+"\n"); err != nil {
		return fmt.Errorf("--receipt-key-file: %w", err)
	}
	e.log.Info("the new key is in the file; give it to every instance, and restart them")
	fmt.Fprintln(e.out, signer.VerifierKey())
	return nil
}

// replaceSecretFile leaves either the old content or the new, readable by its owner alone.
func replaceSecretFile(path, content string) error {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
