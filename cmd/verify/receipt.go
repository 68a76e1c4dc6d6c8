package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/batch"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/fromlog"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
	"github.com/snakeproof/snakeproof/receipt"
	"github.com/snakeproof/snakeproof/replay"
)

type receiptCommand struct {
	common
	Key         []string `required:"" placeholder:"KEY" sep:"none" help:"A key from /v1/receipt-keys. Repeatable."`
	Service     string   `placeholder:"URL" help:"The service's address, to follow the run in its public log."`
	ReceiptFile string   `arg:"" help:"The signed note, or - for standard input."`
	ReplayFile  string   `arg:"" help:"The replay: a file, a run's id or URL, or - for standard input."`
}

func (*receiptCommand) Help() string {
	return "Check, offline, that a service signed a receipt, that it is for this replay, " +
		"and that the replay gives the signed result. With --service, also find the run in the public log."
}

// Validate is called by kong.
func (c *receiptCommand) Validate() error { return checkOneStdin(c.ReceiptFile, c.ReplayFile) }

type receiptReport struct {
	Verdict     replay.Verdict `json:"verdict"`
	Detail      string         `json:"detail,omitempty"`
	RunID       string         `json:"run_id,omitempty"`
	PlayerID    string         `json:"player_id,omitempty"`
	SubmittedAt time.Time      `json:"submitted_at,omitzero"`
	Result      engine.Result  `json:"result,omitzero"`
	Log         *fromlog.Fate  `json:"log,omitempty"`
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
	loaded, err := loadOne(ctx, remote.Server{Address: cmp.Or(c.Server.Address, c.Service)}, c.ReplayFile, std.in)
	if err != nil {
		return invalid, err
	}
	if refusal == nil {
		refusal = r.Check(loaded.Replay)
	}

	name, w := console.Escape(c.ReceiptFile), c.words(out)
	if refusal != nil {
		fmt.Fprintf(w, "%s: rejected: %s\n", name, console.Escape(refusal.Error()))
		return differs, c.printJSON(out, receiptReport{Verdict: replay.Rejected, Detail: refusal.Error()})
	}
	fmt.Fprintf(w, "%s: verified: the signature is good, and the replay gives the signed result\n", name)
	fmt.Fprintf(w, "  run:       %s\n", r.RunID)
	fmt.Fprintf(w, "  player:    %s\n", r.PlayerID)
	fmt.Fprintf(w, "  submitted: %s\n", r.SubmittedAt.Format(time.RFC3339Nano))
	fmt.Fprintf(w, "  deal:      game %d on %s\n", loaded.Replay.Game, loaded.Replay.Board)
	fmt.Fprintf(w, "  result:    %s\n", describeResult(r.Result))
	report := receiptReport{replay.Verified, "", r.RunID, r.PlayerID, r.SubmittedAt, r.Result, nil}
	if c.Service != "" {
		report.Log, err = c.followInLog(ctx, out, signed, r, loaded.Replay)
	}
	switch {
	case logclient.IsUnsound(err):
		fmt.Fprintf(w, "  log:       FAILED: %s\n", console.Escape(err.Error()))
		report.Verdict, report.Detail = replay.Rejected, err.Error()
		return differs, c.printJSON(out, report)
	case err != nil:
		return invalid, fmt.Errorf("the log could not be checked: %w", err)
	}
	return allWell, c.printJSON(out, report)
}

// followInLog trusts the key that signed the receipt, and those that it has signed in turn.
func (c *receiptCommand) followInLog(
	ctx context.Context, out *console.Console, signed []byte, r receipt.Receipt, played replay.Replay,
) (*fromlog.Fate, error) {
	service, err := remote.ParseService(c.Service)
	if err != nil {
		return nil, fmt.Errorf("--service: %w", err)
	}
	log := &logclient.Follower{Service: service.Client, Progress: showLogProgress(out)}
	for _, verifierKey := range c.Key {
		key, err := checkpoint.ParseKey(verifierKey)
		if err != nil {
			return nil, fmt.Errorf("--key: %w", err)
		}
		if _, err := receipt.Open(signed, verifierKey); err == nil {
			log.Key = key
		} else {
			log.OtherKeys = append(log.OtherKeys, key)
		}
	}
	fate, err := fromlog.Receipt(ctx, r, played, log)
	if err != nil {
		return nil, err
	}
	w := c.words(out)
	fmt.Fprintf(w, "  log:       entry %d of %s, which has %s\n",
		fate.Index, console.Escape(log.Latest.Origin), count(int(log.Latest.N), "entry", "entries"))
	for _, news := range fate.Since {
		fmt.Fprintf(w, "  since:     %s\n", console.Escape(news))
	}
	fmt.Fprintf(w, "  now:       %s\n", console.Escape(fate.Now))
	if log.IsMirror() {
		fmt.Fprintln(w, "  not checked: what the service shows now, since this address has only the log's files")
	}
	return &fate, nil
}

func readReceipt(path string, stdin io.Reader) ([]byte, error) {
	if path == batch.Stdin {
		return io.ReadAll(io.LimitReader(stdin, maxSmallFileBytes))
	}
	return readSmallFile(path)
}
