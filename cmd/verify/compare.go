package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

type compareCommand struct {
	common
	A string `arg:"" help:"A file, a run's id or URL, or - for standard input."`
	B string `arg:"" help:"Another."`
}

func (*compareCommand) Help() string {
	return "Say which of two runs was submitted first, how much of their path they share, and where they fork."
}

// Validate is called by kong.
func (c *compareCommand) Validate() error { return checkOneStdin(c.A, c.B) }

type comparison struct {
	A comparedRun `json:"a"`
	B comparedRun `json:"b"`
	// First is "a" or "b" if a service says so.
	First string `json:"first,omitempty"`
	// OtherDeal says how the deals differ, and then there is no Shared.
	OtherDeal string      `json:"other_deal,omitempty"`
	Shared    *sharedPath `json:"shared,omitempty"`
}

type comparedRun struct {
	verdictLine
	Player      client.PlayerRef `json:"player,omitzero"`
	SubmittedAt time.Time        `json:"submitted_at,omitzero"`

	replay replay.Replay
	path   path
}

// sharedPath is what two runs of one deal have in common. A leg is the path from one apple to the next.
type sharedPath struct {
	Ticks int   `json:"ticks"` // from the opening
	Legs  int   `json:"legs"`  // anywhere
	Fork  *fork `json:"fork"`  // nil if one run is all of the other, or its beginning
}

type fork struct {
	Tick int              `json:"tick"`
	From engine.Cell      `json:"from"`
	A    engine.Direction `json:"a"`
	B    engine.Direction `json:"b"`
}

// A path is an observer that keeps each tick's step, and the tick on which each leg ends.
type path struct {
	steps   []step
	legEnds []int
}

// A step is small, since a run may have millions.
type step struct {
	x, y    uint8
	heading engine.Direction
}

func (*path) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (p *path) Ticked(g *engine.Game) {
	p.steps = append(p.steps, step{uint8(g.Head().X), uint8(g.Head().Y), g.Heading()})
	if g.Apples() == len(p.legEnds) {
		p.legEnds = append(p.legEnds, g.Ticks())
	}
}

func (p *path) leg(i int) []step { return p.steps[p.legEnds[i]:p.legEnds[i+1]] }

func (c *compareCommand) run(ctx context.Context, std streams, out *console.Console) (status, error) {
	a, errA := c.load(ctx, c.A, std.in)
	b, errB := c.load(ctx, c.B, std.in)
	if err := cmp.Or(errA, errB); err != nil {
		return invalid, err
	}
	report := comparison{A: a, B: b, OtherDeal: otherDeal(a.replay, b.replay)}
	if !a.SubmittedAt.IsZero() && !b.SubmittedAt.IsZero() {
		report.First = map[int]string{-1: "a", +1: "b"}[a.SubmittedAt.Compare(b.SubmittedAt)]
	}
	if report.OtherDeal == "" {
		report.Shared = share(a.replay.Rules.Opening(a.replay.Board).Cells()[0], a.path, b.path)
	}
	report.write(c.words(out))
	counts := tally{}
	counts[a.Verdict]++
	counts[b.Verdict]++
	return counts.status(), c.printJSON(out, report)
}

func (c *compareCommand) load(ctx context.Context, source string, stdin io.Reader) (comparedRun, error) {
	loaded, err := loadOne(ctx, c.Server, source, stdin)
	if err != nil {
		return comparedRun{}, err
	}
	run := comparedRun{replay: loaded.Replay, path: path{legEnds: []int{0}}}
	report := loaded.CompareStored(loaded.Replay.Verify(&run.path))
	run.verdictLine = newVerdictLine(origin{Source: source}, report, loaded.Warnings)
	if stored := loaded.Stored; stored != nil {
		run.Player, run.SubmittedAt = stored.Player, stored.SubmittedAt
	}
	return run, nil
}

// otherDeal passes over the rules that have no effect on a path.
func otherDeal(a, b replay.Replay) string {
	b.Rules.Points, b.Rules.TickMS = a.Rules.Points, a.Rules.TickMS
	if differences := b.Diff(a.Board, a.Rules); len(differences) > 0 {
		return differences[0].String()
	}
	if a.Game != b.Game {
		return fmt.Sprintf("game is %d, not %d", b.Game, a.Game)
	}
	return ""
}

func share(head engine.Cell, a, b path) *sharedPath {
	s := new(sharedPath)
	for i := range min(len(a.legEnds), len(b.legEnds)) - 1 {
		if slices.Equal(a.leg(i), b.leg(i)) {
			s.Legs++
		}
	}
	for ; s.Ticks < min(len(a.steps), len(b.steps)); s.Ticks++ {
		stepA, stepB := a.steps[s.Ticks], b.steps[s.Ticks]
		if stepA != stepB {
			s.Fork = &fork{s.Ticks + 1, head, stepA.heading, stepB.heading}
			break
		}
		head = engine.Cell{X: int(stepA.x), Y: int(stepA.y)}
	}
	return s
}

func (c comparison) write(w io.Writer) {
	for i, run := range []comparedRun{c.A, c.B} {
		fmt.Fprintf(w, "%c is %s", "AB"[i], run.describe())
		if !run.SubmittedAt.IsZero() {
			fmt.Fprintf(w, "  submitted by %s at %s UTC\n",
				console.Escape(run.Player.Name), run.SubmittedAt.UTC().Format(time.DateTime))
		}
	}
	if first, known := map[string]comparedRun{"a": c.A, "b": c.B}[c.First]; known {
		fmt.Fprintf(w, "\nFirst:  %s (%s), by %s\n", strings.ToUpper(c.First), console.Escape(first.Player.Name),
			max(c.A.SubmittedAt.Sub(c.B.SubmittedAt).Abs().Round(time.Millisecond), time.Millisecond))
	} else if c.A.SubmittedAt.IsZero() || c.B.SubmittedAt.IsZero() {
		fmt.Fprintln(w, "\nFirst:  unknown, since a file has no time; give the runs' ids")
	} else {
		fmt.Fprintln(w, "\nFirst:  neither")
	}
	s := c.Shared
	if s == nil {
		fmt.Fprintf(w, "Shared: nothing, since they are on different deals: B's %s\n", c.OtherDeal)
		return
	}
	fmt.Fprintf(w, "Shared: the first %s, and the whole way to %s (A ate %d, and B %d)\n",
		count(s.Ticks, "tick", "ticks"), count(s.Legs, "apple", "apples"), c.A.Result.Apples, c.B.Result.Apples)
	switch f := s.Fork; {
	case f != nil:
		fmt.Fprintf(w, "Fork:   on tick %d, from %s, A goes %s and B goes %s\n",
			f.Tick, f.From, directions[f.A], directions[f.B])
	case c.A.Result.Ticks == c.B.Result.Ticks:
		fmt.Fprintln(w, "Fork:   none, since the paths are the same")
	default:
		fmt.Fprintf(w, "Fork:   none, since the shorter run stops after tick %d\n", s.Ticks)
	}
}
