// Service measures the real service on a private Postgres, each figure beside its baseline from the same run.
//
//	go run ./internal/bench/service submit   durable submissions against pgbench
//	go run ./internal/bench/service top      the top 50 of a million against /healthz
//	go run ./internal/bench/service ranks    pages and ranks at a million players against ten thousand
//	go run ./internal/bench/service large    memory under 64 bodies at the size limit
//	go run ./internal/bench/service growth   submissions and `api check` at ten times the stored runs
//
// All load goes to loopback. See docs/performance.md.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
)

var benchmarks = map[string]func(context.Context, *rig) error{
	"submit": benchSubmit,
	"top":    benchTop,
	"ranks":  benchRanks,
	"large":  benchLarge,
	"growth": benchGrowth,
}

func main() {
	if len(os.Args) != 2 || benchmarks[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: go run ./internal/bench/service submit|top|ranks|large|growth")
		os.Exit(2)
	}
	if err := run(benchmarks[os.Args[1]]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(benchmark func(context.Context, *rig) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	r, err := newRig(ctx)
	if err != nil {
		return err
	}
	return errors.Join(benchmark(ctx, r), r.close())
}

func median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
