// Service measures the real service on a private Postgres, each figure beside its baseline from the same run.
//
//	go run ./internal/bench/service [flags] benchmark...
//
// Without arguments, it lists the benchmarks. All load goes to loopback. See docs/performance.md.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
)

type benchmark struct {
	name, about string
	run         func(context.Context, *rig) error
}

var benchmarks = []benchmark{
	{"submit", "ordinary submissions that all rank, against pgbench", benchSubmit},
	{"flagged", "submissions of which most also open a dispute", benchFlagged},
	{"wins", "distinct 30x30 wins", benchWins},
	{"stalls", "other players' waits while one client misbehaves, against their usual waits", benchStalls},
	{"launch", "percentiles on an open-loop launch day, beside those of /healthz", benchLaunch},
	{"referee", "10,000 simultaneous refereed games, and reports against /healthz", benchReferee},
	{"top", "the top 50 of a million, against /healthz", benchTop},
	{"ranks", "pages and ranks at a million players, against ten thousand", benchRanks},
	{"large", "memory under 64 bodies at the size limit", benchLarge},
	{"growth", "submissions, api check and verify at ten times the stored runs", benchGrowth},
}

var (
	trials = flag.Int("trials", 3, "how many measurements each median is taken from")
	scale  = flag.Float64("scale", 1, "multiplies the numbers of players and runs")
	only   = flag.String("only", "", "run only the cases of stalls whose name has this text")

	against = flag.String("against", "", "another api program to compare submit, flagged and wins with")
	writers = flag.Int("connections", 256, "how many connections send the writes")
)

func scaled(n int) int { return max(1, int(float64(n)**scale)) }

func main() {
	flag.Usage = usage
	flag.Parse()
	var chosen []benchmark
	for _, name := range flag.Args() {
		if i := slices.IndexFunc(benchmarks, func(b benchmark) bool { return b.name == name }); i >= 0 {
			chosen = append(chosen, benchmarks[i])
		}
	}
	if len(chosen) == 0 || len(chosen) < flag.NArg() || *trials < 1 || *scale <= 0 {
		usage()
		os.Exit(2)
	}
	if err := run(chosen); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func usage() {
	fmt.Fprintln(os.Stderr, "usage: go run ./internal/bench/service [flags] benchmark...")
	for _, b := range benchmarks {
		fmt.Fprintf(os.Stderr, "  %-10s %s\n", b.name, b.about)
	}
	flag.PrintDefaults()
}

func run(chosen []benchmark) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	r, err := newRig(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.close()) }()
	for _, b := range chosen {
		fmt.Printf("== %s: %s\n", b.name, b.about)
		if err := errors.Join(b.run(ctx, r), r.reset(ctx)); err != nil {
			return fmt.Errorf("%s: %w", b.name, err)
		}
	}
	return nil
}

func median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
