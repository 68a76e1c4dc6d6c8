// Command flags measures how often bots and scripted players are flagged, and by
// what margin. It exits with status 1 if a target in docs/flags.md is missed.
package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"text/tabwriter"

	"github.com/alecthomas/kong"
	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

type commands struct {
	Programs programs `cmd:"" help:"Bots that keep a tour, search bots, and a solver that looks ahead at the apples."`
	Players  players  `cmd:"" help:"Scripted players on one crowded deal, and disguised copies of their runs."`
	Bounds   bounds   `cmd:"" help:"Scripted players over many deals, against the bounds on false flags."`
}

func main() {
	ctx := kong.Parse(&commands{}, kong.Name("flags"), kong.BindTo(os.Stdout, (*io.Writer)(nil)),
		kong.Description("Measure how often bots and scripted players are flagged."))
	ctx.FatalIfErrorf(ctx.Run())
}

// A finding is what the evidence makes of one run.
type finding struct {
	*evidence.Evidence
	run    replay.Replay
	result engine.Result
}

func (f finding) flagged() bool { return len(f.Flags()) > 0 }

// reading returns 0 for a sign that is off.
func (f finding) reading(name string) float64 {
	for _, r := range f.Readings() {
		if r.Name == name {
			return r.Value
		}
	}
	return 0
}

func (f finding) byRank(g finding) int {
	return cmp.Or(g.result.Score-f.result.Score, f.result.LastAppleTick-g.result.LastAppleTick)
}

// examine plays and examines n runs, on all cores.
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
			report, e := evidence.Examine(r)
			if report.Verdict != replay.Verified {
				return fmt.Errorf("run %d is %s: %s", i, report.Verdict, report.Detail)
			}
			e.Watch()
			findings[i] = finding{e, r, report.Result}
			return nil
		})
	}
	return findings, group.Wait()
}

func count[T any](all []T, matches func(T) bool) int {
	n := 0
	for _, one := range all {
		if matches(one) {
			n++
		}
	}
	return n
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
