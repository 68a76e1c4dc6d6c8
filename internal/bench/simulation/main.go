// Command simulation measures how fast replays are verified, against a plain
// engine in the same run, and how time and memory grow with the job.
//
//	go run ./internal/bench/simulation
//
// Each figure is CPU time, the median of several rounds. Every job's
// results are checked on every round.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

func main() {
	games := flag.Int("games", 100, "full 30x30 games for each row")
	rounds := flag.Int("rounds", 9, "times to repeat each measurement")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*games, *rounds); err != nil {
		log.Fatal(err)
	}
}

func run(gamesEach, rounds int) error {
	if gamesEach < 1 || rounds < 1 {
		return errors.New("-games and -rounds must be at least 1")
	}
	dir, err := os.MkdirTemp("", "snakeproof-simulation-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	verify, err := proctest.Build(context.Background(), dir, "verify")
	if err != nil {
		return err
	}

	out := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	defer out.Flush()
	fmt.Fprintln(out, "runs\tgames\tbaseline\tparse and simulate\tratio\twhole verify\tratio\tits memory")
	measure := func(name string, games batch) error {
		log.Printf("measuring %d games: %s", len(games), name)
		file, peakMiB := filepath.Join(dir, "games.jsonl"), 0
		if err := os.WriteFile(file, games.file(), 0o600); err != nil {
			return err
		}
		ms, err := medianMilliseconds(rounds,
			onOneCore(games.runBaseline), onOneCore(games.runOurs), verifying(verify, file, len(games), &peakMiB))
		if err == nil {
			fmt.Fprintf(out, "%s\t%d\t%.1f ms\t%.1f ms\t%.2f\t%.1f ms\t%.2f\t%d MiB\n",
				name, len(games), ms[0], ms[1], ms[0]/ms[1], ms[2], ms[0]/ms[2], peakMiB)
		}
		return err
	}
	var all batch
	for _, name := range []string{"zig-zag", "phc", "cell"} {
		games, err := playBatch(agent(name), gamesEach)
		if err == nil {
			err = measure(name, games)
		}
		if err != nil {
			return err
		}
		all = append(all, games...)
	}
	spirals, err := playBatch(spiral, gamesEach)
	if err != nil {
		return err
	}
	return errors.Join(
		measure("all three", all), measure("ten times over", slices.Repeat(all, 10)), measure("version 2", spirals))
}
