package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/receipt"
)

type rotateKeyCommand struct{}

func (rotateKeyCommand) Run(ctx context.Context, e *environment) error {
	if e.ReceiptKeyFile != "" {
		return e.rotateKeyFile()
	}
	return e.maintain(ctx, func(s *service.Service) error {
		verifier, err := s.RotateKey(ctx)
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
	if err := writeSecretFile(e.ReceiptKeyFile, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, key)
		return err
	}); err != nil {
		return fmt.Errorf("--receipt-key-file: %w", err)
	}
	e.log.Info("the new key is in the file; give it to every instance, and restart them")
	fmt.Fprintln(e.out, signer.VerifierKey())
	return nil
}
