package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/batch"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/receipt"
)

// maxReceiptBytes is far more than any receipt, and keeps a wrong file from being read whole.
const maxReceiptBytes = 64 << 10

type receiptCommand struct {
	Key         []string `required:"" placeholder:"KEY" sep:"none" help:"A verifier key from the service's /v1/receipt-keys. Repeat it to accept any of several."`
	ReceiptFile string   `arg:"" help:"The signed note, or - for standard input."`
	ReplayFile  string   `arg:"" help:"The replay: a file, a run's URL, or - for standard input."`
}

func (*receiptCommand) Help() string {
	return "Check, offline, that a service signed a receipt, that it is for this replay, and that the replay gives the signed result."
}

// Validate is called by kong.
func (c *receiptCommand) Validate() error {
	if c.ReceiptFile == batch.Stdin && c.ReplayFile == batch.Stdin {
		return errors.New("only one of the two files can be standard input")
	}
	return nil
}

func (c *receiptCommand) run(ctx context.Context, std streams, out *console.Console) (status, error) {
	signed, err := readReceipt(c.ReceiptFile, std.in)
	if err != nil {
		return invalid, fmt.Errorf("%s: %w", c.ReceiptFile, batch.Cause(c.ReceiptFile, err))
	}
	r, refusal := receipt.Open(signed, c.Key...)
	switch {
	case errors.Is(refusal, receipt.ErrInvalidKey):
		return invalid, fmt.Errorf("--key: %w", refusal)
	case errors.Is(refusal, receipt.ErrMalformed):
		return invalid, fmt.Errorf("%s: %w", c.ReceiptFile, refusal)
	}
	loaded, err := loadOne(ctx, c.ReplayFile, std.in)
	if err != nil {
		return invalid, fmt.Errorf("%s: %w", c.ReplayFile, err)
	}
	if refusal == nil {
		refusal = r.Check(loaded.Replay)
	}

	name := console.Escape(c.ReceiptFile)
	if refusal != nil {
		fmt.Fprintf(out, "%s: rejected: %s\n", name, console.Escape(refusal.Error()))
		return differs, nil
	}
	fmt.Fprintf(out, "%s: verified: the signature is good, and the replay gives the signed result\n", name)
	fmt.Fprintf(out, "  run:       %s\n", r.RunID)
	fmt.Fprintf(out, "  player:    %s\n", r.PlayerID)
	fmt.Fprintf(out, "  submitted: %s\n", r.SubmittedAt.Format(time.RFC3339Nano))
	fmt.Fprintf(out, "  deal:      game %d on %s\n", loaded.Replay.Game, loaded.Replay.Board)
	fmt.Fprintf(out, "  result:    %s\n", describeResult(r.Result))
	return allWell, nil
}

func readReceipt(path string, stdin io.Reader) ([]byte, error) {
	from := stdin
	if path != batch.Stdin {
		f, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer f.Close()
		from = f
	}
	return io.ReadAll(io.LimitReader(from, maxReceiptBytes))
}

func loadOne(ctx context.Context, source string, stdin io.Reader) (batch.Loaded, error) {
	var items []batch.Item
	for item := range batch.Items([]string{source}, stdin) {
		if items = append(items, item); len(items) > 1 {
			return batch.Loaded{}, errors.New("it holds several replays, and a receipt is for one")
		}
	}
	loaded := items[0].Load(ctx)
	if loaded.Invalid != nil {
		return batch.Loaded{}, loaded.Invalid
	}
	return loaded, nil
}
