// Command simulation measures how fast replays are verified, against a plain
// engine in the same run, and how time and memory grow with the job.
//
//	go run ./internal/bench/simulation
//
// Each figure is CPU time, the median of several rounds. Every job's
// results are checked on every round.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"text/tabwriter"
	"time"

	"github.com/snakeproof/snakeproof/engine"
)

func main() {
	games := flag.Int("games", 100, "full 30x30 games for each row")
	rounds := flag.Int("rounds", 9, "times to repeat each measurement")
	flag.Parse()
	log.SetFlags(0)
	if err := run(os.Stdout, *games, *rounds); err != nil {
		log.Fatal(err)
	}
}

func run(stdout io.Writer, gamesEach, rounds int) error {
	if gamesEach < 1 || rounds < 1 {
		return errors.New("-games and -rounds must be at least 1")
	}
	dir, err := os.MkdirTemp("", "snakeproof-simulation-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	verify, err := buildProgram(dir)
	if err != nil {
		return err
	}

	out := tabwriter.NewWriter(stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintln(out, "runs\tgames\tticks\tbaseline\tparse and simulate\tratio\twhole verify\tratio")
	measure := func(name string, play player) (batch, error) {
		log.Printf("playing %d games: %s", gamesEach, name)
		games, err := playBatch(play, gamesEach)
		if err != nil {
			return nil, err
		}
		return games, printSpeed(out, rounds, verify, name, games)
	}
	var all batch
	for _, name := range []string{"zig-zag", "phc", "cell"} {
		games, err := measure(name, agent(name))
		if err != nil {
			return err
		}
		all = append(all, games...)
	}
	if err := printSpeed(out, rounds, verify, "version 1, all three", all); err != nil {
		return err
	}
	if _, err := measure("version 2, wrapping", spiralling(engine.Rules{Wrap: true})); err != nil {
		return err
	}
	if _, err := measure("version 2, every rule", spiralling(everyRule())); err != nil {
		return err
	}

	fmt.Fprintln(out, "\njob\tas it is\tten times over\tratio")
	return errors.Join(printLogGrowth(out, rounds), printBatchGrowth(out, rounds, verify, all), out.Flush())
}

func printSpeed(out io.Writer, rounds int, verify program, name string, games batch) error {
	wholeProgram, err := verify.verifying(games, 1)
	if err != nil {
		return err
	}
	times, err := medianTimes(rounds, onOneCore(games.runBaseline), onOneCore(games.runOurs), wholeProgram)
	if err != nil {
		return err
	}
	baseline, ours, whole := times[0], times[1], times[2]
	fmt.Fprintf(out, "%s\t%d\t%d\t%s\t%s\t%.2f\t%s\t%.2f\n", name, len(games), games.ticks(),
		milliseconds(baseline), milliseconds(ours), ratio(baseline, ours), milliseconds(whole), ratio(baseline, whole))
	return nil
}

func ratio[N time.Duration | uint64](a, b N) float64 { return float64(a) / float64(b) }

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", ratio(d, time.Millisecond)) }
