package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/bot/scripted"
	"github.com/snakeproof/snakeproof/replay"
)

// A crowd is a kind of honest player, in a mode.
type crowd struct {
	Kind  string       `default:"expert" enum:"casual,expert,flawless" help:"The kind of scripted player: ${enum}."`
	Board engine.Board `default:"12x12" help:"The board to play on."`
	Rules engine.Rules `help:"The rules, as JSON."`
}

var kinds = map[string]func(seed uint64) scripted.Player{
	"casual": scripted.Casual, "expert": scripted.Expert, "flawless": scripted.NearlyFlawless,
}

func (c crowd) play(player int, game uint32) (replay.Replay, error) {
	return kinds[c.Kind](uint64(player)).PlayBy(c.Rules, c.Board, game)
}

type players struct {
	Crowd   crowd  `embed:""`
	Players int    `default:"10000" help:"Players, who submit one after another."`
	Game    uint32 `default:"914" help:"The game number that they all play."`
}

func (o players) Run(out io.Writer) error {
	const mostFlagged = 1.0 / 2000
	findings, err := examine(o.Players, func(i int) (replay.Replay, error) { return o.Crowd.play(i, o.Game) })
	if err != nil {
		return err
	}
	d := deal{firstHolder: map[int64]int64{}}
	copies := slices.DeleteFunc(slices.Clone(findings), func(f finding) bool { return !d.submit(f) })
	copied, others := len(copies), count(findings, finding.flagged)
	long := func(f finding) bool { return f.result.Apples >= 40 }

	title := fmt.Sprintf("%d %s players on %s, all on game %d", o.Players, o.Crowd.Kind, o.Crowd.Board, o.Game)
	t := newTable(out, title, "copied", copied)
	t.row("of those, with 40 apples or more", count(copies, long))
	t.row("any other flag", others)
	t.row("ate 40 apples or more", count(findings, long))
	t.row("path over the shortest", fmt.Sprintf("%.2f", detourOf(findings)))
	highest := findings[0].Readings()
	for _, f := range findings {
		for i, r := range f.Readings() {
			highest[i].Value = max(highest[i].Value, r.Value)
		}
	}
	for _, r := range highest {
		t.row("highest for "+r.Name, fmt.Sprintf("%.3g of %g", r.Value, r.Threshold))
	}
	if o.Crowd.Rules == (engine.Rules{}) { // The disguises know only version 1.
		err = tryCopies(t, &d, findings)
	}
	if float64(copied+others) >= mostFlagged*float64(o.Players) {
		err = errors.Join(err, fmt.Errorf("%d honest runs are flagged", copied+others))
	}
	return errors.Join(err, t.Flush())
}

// tryCopies copies the latest long runs with an edit in every ten apples, and adds a row for how many are found.
func tryCopies(t table, d *deal, findings []finding) error {
	const apples, copies = 50, 300
	originals := slices.DeleteFunc(findings, func(f finding) bool { return f.result.Apples < apples })
	originals = originals[max(0, len(originals)-copies):]
	disguised, err := examine(len(originals), func(i int) (replay.Replay, error) {
		disguise := lookalike.Copy{Apples: apples, EditEvery: 10}
		return disguise.Of(originals[i].run, rand.New(rand.NewPCG(uint64(i), 0))), nil
	})
	if err == nil {
		t.row("disguised copies found", fmt.Sprintf("%d of %d", count(disguised, d.isCopy), len(disguised)))
	}
	return err
}

// detourOf returns the ticks taken to each run's first ten apples, over the fewest possible.
func detourOf(findings []finding) float64 {
	var d detours
	for _, f := range findings {
		g, _ := f.run.NewGame() // The run is verified.
		d.from = g.Head()
		f.run.Verify(&d)
	}
	return float64(d.ticks) / float64(d.fewest)
}

// detours is an observer that adds up legs.
type detours struct {
	from                    engine.Cell
	fromTick, ticks, fewest int
}

func (*detours) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (d *detours) Ticked(g *engine.Game) {
	if g.Ticks() == 1 {
		d.fromTick = 0
	}
	if g.Apples() <= 10 && g.Result().LastAppleTick == g.Ticks() {
		d.ticks, d.fewest = d.ticks+g.Ticks()-d.fromTick, d.fewest+g.Distance(d.from, g.Head())
		d.from, d.fromTick = g.Head(), g.Ticks()
	}
}
