// Command flags measures how often bots and scripted players are flagged, and by
// what margin. It exits with status 1 if a target in docs/flags.md is missed.
package main

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/alecthomas/kong"
	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

type commands struct {
	Tours    tours    `cmd:"" help:"Bots that keep a tour, whole games and half games."`
	Searches searches `cmd:"" help:"Search bots, with and without a delay, and zig-zags with one-way lanes."`
	Players  players  `cmd:"" help:"Scripted players, who must show no habit of a program."`
	Blind    blind    `cmd:"" help:"Flawless players who are blind for one tick, against the bound on false reaction flags."`
	Copies   copies   `cmd:"" help:"Nearly flawless players on one deal, and disguised copies of their runs."`
}

func main() {
	ctx := kong.Parse(&commands{}, kong.Name("flags"), kong.Description("Measure how often bots and scripted players are flagged."),
		kong.BindTo(os.Stdout, (*io.Writer)(nil)))
	ctx.FatalIfErrorf(ctx.Run())
}

// A finding is what the evidence makes of one run.
type finding struct {
	*evidence.Evidence
	run    replay.Replay
	result engine.Result
}

func (f finding) flagged() bool { return len(f.Flags()) > 0 }

func (f finding) has(flag string) bool {
	return slices.ContainsFunc(f.Flags(), func(found audit.Flag) bool { return found.Name == flag })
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
			findings[i] = finding{e, r, report.Result}
			return nil
		})
	}
	return findings, group.Wait()
}

func count(findings []finding, matches func(finding) bool) int {
	n := 0
	for _, f := range findings {
		if matches(f) {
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
