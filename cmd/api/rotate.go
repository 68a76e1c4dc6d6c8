package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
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
			e.log.Info("every instance now signs receipts and checkpoints with the new key")
			fmt.Fprintln(e.out, verifier)
		}
		return err
	})
}

// rotateKeyFile needs no database: a service lists its key's verifier there before it signs anything.
func (e *environment) rotateKeyFile() error {
	old, err := readKey(e.ReceiptKeyFile)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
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
	// The rotation is written first, because the old key is gone afterwards.
	if old != "" {
		if err := addRotation(e.ReceiptKeyFile, old, signer.VerifierKey()); err != nil {
			return fmt.Errorf("--receipt-key-file: %w; the key was left as it is", err)
		}
	}
	if err := writeSecretFile(e.ReceiptKeyFile, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, key)
		return err
	}); err != nil {
		return fmt.Errorf("--receipt-key-file: %w", err)
	}
	e.log.Info("the new key is in the file; give it and the file of rotations to every instance, and restart them")
	fmt.Fprintln(e.out, signer.VerifierKey())
	return nil
}

// rotationsSuffix names the file, beside a key's, in which its predecessors have each signed the next.
const rotationsSuffix = ".rotations"

func readRotations(keyFile string) ([]string, error) {
	lines, err := readLines(keyFile + rotationsSuffix)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	rotations, err := checkpoint.SplitRotations(strings.Join(lines, "\n"))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", keyFile+rotationsSuffix, err)
	}
	return rotations, nil
}

func addRotation(keyFile, oldKey, newVerifier string) error {
	earlier, err := readRotations(keyFile)
	if err != nil {
		return err
	}
	rotation, err := checkpoint.SignRotation(oldKey, newVerifier)
	if err != nil {
		return err
	}
	return writeSecretFile(keyFile+rotationsSuffix, func(w io.Writer) error {
		_, err := io.WriteString(w, strings.Join(earlier, "")+rotation)
		return err
	})
}
