package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync/atomic"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/batch"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/internal/x/parallel"
	"github.com/snakeproof/snakeproof/replay"
)

// An examiner judges one replay, and returns the text to print for it.
type examiner func(origin, batch.Loaded) (replay.Verdict, []byte, error)

// examineAll reads and examines the sources' replays on all cores, and prints in their order.
func examineAll(
	ctx context.Context, server remote.Server, sources []string, std streams, out *console.Console, examine examiner,
) (tally, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var size atomic.Int64
	if std.terminal != nil {
		go func() { size.Store(batch.Size(ctx, sources)) }() // a large folder must not delay the start
	}

	type finding struct {
		verdict replay.Verdict
		text    []byte
		err     error
		offset  int64
	}
	findings := parallel.Map(batch.Items(sources, std.in), runtime.GOMAXPROCS(0), func(item batch.Item) finding {
		verdict, text, err := examine(originOf(item), item.Load(ctx, server))
		return finding{verdict, text, err, item.Offset}
	})
	counts := tally{}
	for f := range findings {
		if f.err != nil {
			return counts, f.err
		}
		if _, err := out.Write(f.text); err != nil {
			return counts, err
		}
		counts[f.verdict]++
		out.Show(console.Progress{Count: counts.total(), Noun: "replays", Done: f.offset, Total: size.Load()})
	}
	return counts, nil
}

// tally counts replays by verdict.
type tally map[replay.Verdict]int

func (t tally) total() int { return t[replay.Verified] + t[replay.Rejected] + t[replay.Invalid] }

func (t tally) status() status {
	switch {
	case t[replay.Invalid] > 0:
		return invalid
	case t[replay.Rejected] > 0:
		return differs
	default:
		return allWell
	}
}

func (t tally) String() string {
	return fmt.Sprintf("%d replays: %d verified, %d rejected, %d invalid",
		t.total(), t[replay.Verified], t[replay.Rejected], t[replay.Invalid])
}

func checkOneStdin(a, b string) error {
	if a == batch.Stdin && b == batch.Stdin {
		return errors.New("only one of the two files can be standard input")
	}
	return nil
}

// loadOne reads a source that must hold exactly one replay. Its error names the source.
func loadOne(ctx context.Context, server remote.Server, source string, stdin io.Reader) (batch.Loaded, error) {
	var loaded batch.Loaded
	for item := range batch.Items([]string{source}, stdin) {
		switch loaded = item.Load(ctx, server); {
		case loaded.Invalid != nil:
			return loaded, fmt.Errorf("%s: %w", source, loaded.Invalid)
		case item.Document.Index > 1:
			return loaded, fmt.Errorf("%s: it holds several replays, and this command takes one", source)
		}
	}
	return loaded, nil
}
