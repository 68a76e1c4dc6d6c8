// Command flags measures how often bots and scripted players are flagged, and by
// what margin. It exits with status 1 if a target in docs/flags.md is missed.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"text/tabwriter"

	"github.com/alecthomas/kong"
	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

type options struct {
	Boards  []engine.Board `default:"12x12,16x16,20x20,30x30" help:"Boards to play on."`
	Games   int            `default:"100" help:"Games for each bot on each board; 0 skips the bots."`
	Players int            `default:"10000" help:"Scripted players on each board; 0 skips them."`
	Game    uint32         `default:"914" help:"The game number that every scripted player plays."`
}

func main() {
	var o options
	ctx := kong.Parse(&o, kong.Name("flags"), kong.Description("Measure how often bots and scripted players are flagged."))
	ctx.FatalIfErrorf(run(os.Stdout, o))
}

func run(out io.Writer, o options) error {
	var botsErr, playersErr error
	if o.Games > 0 {
		botsErr = measureBots(out, o)
	}
	if o.Players > 0 {
		playersErr = measurePlayers(out, o)
	}
	return errors.Join(botsErr, playersErr)
}

// A finding is what the evidence makes of one run.
type finding struct {
	length    int
	flags     []audit.Flag
	readings  []evidence.Reading
	stretches []evidence.Stretch
}

// examine plays and watches n runs, on all cores.
func examine(n int, play func(i int) (replay.Replay, error)) ([]finding, error) {
	findings := make([]finding, n)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error {
			r, err := play(i)
			if err != nil {
				return err
			}
			w := evidence.NewWatcher(r)
			report := r.Verify(w)
			if report.Verdict != replay.Verified {
				return fmt.Errorf("run %d is %s: %s", i, report.Verdict, report.Detail)
			}
			findings[i] = finding{report.Result.Length, w.Flags(), w.Readings(), w.Stretches()}
			return nil
		})
	}
	return findings, group.Wait()
}

// A table prints rows in aligned columns.
type table struct{ *tabwriter.Writer }

func newTable(out io.Writer, title string, headings ...any) table {
	fmt.Fprintf(out, "\n%s\n", title)
	t := table{tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)}
	t.row(headings...)
	return t
}

func (t table) row(cells ...any) {
	fmt.Fprintf(t, strings.Repeat("%v\t", len(cells)-1)+"%v\n", cells...)
}
