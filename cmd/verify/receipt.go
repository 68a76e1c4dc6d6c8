package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/batch"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/fromlog"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
	"github.com/snakeproof/snakeproof/receipt"
	"github.com/snakeproof/snakeproof/replay"
)

type receiptCommand struct {
	Key         []string `required:"" placeholder:"KEY" sep:"none" help:"A key from /v1/receipt-keys. Repeatable."`
	Service     string   `placeholder:"URL" help:"The service's address, to follow the run in its public log."`
	ReceiptFile string   `arg:"" help:"The signed note, or - for standard input."`
	ReplayFile  string   `arg:"" help:"The replay: a file, a run's URL, or - for standard input."`
}

func (*receiptCommand) Help() string {
	return "Check, offline, that a service signed a receipt, that it is for this replay, " +
		"and that the replay gives the signed result. With --service, also find the run in the public log."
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
	if c.Service == "" {
		return allWell, nil
	}
	return c.followInLog(ctx, out, signed, r, loaded.Replay)
}

// followInLog trusts the key that signed the receipt, and those that it has signed in turn.
func (c *receiptCommand) followInLog(
	ctx context.Context, out *console.Console, signed []byte, r receipt.Receipt, played replay.Replay,
) (status, error) {
	service, err := remote.ParseService(c.Service)
	if err != nil {
		return invalid, fmt.Errorf("--service: %w", err)
	}
	log := &logclient.Follower{Service: service, Progress: showLogProgress(out)}
	for _, verifierKey := range c.Key {
		key, err := checkpoint.ParseKey(verifierKey)
		if err != nil {
			return invalid, fmt.Errorf("--key: %w", err)
		}
		if _, err := receipt.Open(signed, verifierKey); err == nil {
			log.Key = key
		} else {
			log.OtherKeys = append(log.OtherKeys, key)
		}
	}
	fate, err := fromlog.Receipt(ctx, r, played, log)
	switch {
	case logclient.IsUnsound(err):
		fmt.Fprintf(out, "  log:       FAILED: %s\n", console.Escape(err.Error()))
		return differs, nil
	case err != nil:
		return invalid, fmt.Errorf("the log could not be checked: %w", err)
	}
	fmt.Fprintf(out, "  log:       entry %d of %s, which has %s\n",
		fate.Index, console.Escape(log.Latest.Origin), count(int(log.Latest.N), "entry", "entries"))
	for _, news := range fate.Since {
		fmt.Fprintf(out, "  since:     %s\n", console.Escape(news))
	}
	fmt.Fprintf(out, "  now:       %s\n", console.Escape(fate.Now))
	if log.IsMirror() {
		fmt.Fprintln(out, "  not checked: what the service shows now, since this address has only the log's files")
	}
	return allWell, nil
}

func readReceipt(path string, stdin io.Reader) ([]byte, error) {
	if path == batch.Stdin {
		return io.ReadAll(io.LimitReader(stdin, maxSmallFileBytes))
	}
	return readSmallFile(path)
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
