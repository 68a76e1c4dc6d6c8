package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/bot/scripted"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

// A deal holds the runs of one board and game, and looks for copies as the service does.
type deal struct {
	fingerprints []evidence.Fingerprint
	firstHolder  map[int64]int64 // of each key
}

func newDeal() *deal { return &deal{firstHolder: map[int64]int64{}} }

func keysOf(f finding) []int64 { return f.Fingerprint().Keys(f.run.Board, f.run.Game) }

// isCopy compares a run with the holders of its keys, and with the deal's first run.
func (d *deal) isCopy(f finding) bool {
	var holders []int64
	for _, key := range keysOf(f) {
		if holder, held := d.firstHolder[key]; held {
			holders = append(holders, holder)
		}
	}
	return len(d.fingerprints) > 0 && slices.ContainsFunc(append(evidence.Candidates(holders), 0), func(earlier int64) bool {
		return f.Compare(d.fingerprints[earlier]).Copied
	})
}

// submit adds a run, and reports whether it gets copied.
func (d *deal) submit(f finding) bool {
	copied := d.isCopy(f)
	for _, key := range keysOf(f) {
		if _, held := d.firstHolder[key]; !held {
			d.firstHolder[key] = int64(len(d.fingerprints))
		}
	}
	d.fingerprints = append(d.fingerprints, f.Fingerprint())
	return copied
}

type copies struct {
	Board     engine.Board `default:"12x12" help:"The board to play on."`
	Games     []uint32     `default:"914,1,2,3" help:"The deals' game numbers."`
	Players   int          `default:"10000" help:"Nearly flawless players on each deal."`
	Originals int          `default:"500" help:"Runs of each kind to copy on each deal."`
}

func (o copies) Run(out io.Writer) error {
	var misses []error
	for _, game := range o.Games {
		flawless, err := examine(o.Players, func(i int) (replay.Replay, error) { return scripted.NearlyFlawless(uint64(i)).Play(o.Board, game) })
		if err != nil {
			return err
		}
		ordinary, err := examine(o.Originals, func(i int) (replay.Replay, error) { return scripted.Play(o.Board, game, uint64(i)) })
		if err != nil {
			return err
		}
		d := newDeal()
		falseFlags := count(flawless, d.submit)
		if 100*falseFlags >= o.Players {
			misses = append(misses, fmt.Errorf("%d players of game %d get copied", falseFlags, game))
		}
		count(ordinary, d.submit)

		t := newTable(out, fmt.Sprintf("%d nearly flawless players on %s, all on game %d", o.Players, o.Board, game), "got copied", falseFlags)
		t.row("share a stretch unweighed", countSharingAStretch(flawless))
		t.row("got another flag", count(flawless, finding.flagged))
		latest := flawless[max(0, len(flawless)-o.Originals):]
		leaders := slices.SortedStableFunc(slices.Values(flawless), func(a, b finding) int { return b.result.Score - a.result.Score })
		for _, group := range []struct {
			name      string
			originals []finding
			apples    []int // 0 for the whole run
		}{
			{"the leaders", leaders[:min(len(leaders), o.Originals)], []int{0}},
			{"nearly flawless players", latest, []int{0, 70, 40}},
			{"ordinary players", ordinary, []int{0, 70, 40}},
		} {
			for _, apples := range group.apples {
				if err := d.tryCopies(t, group.name, group.originals, apples); err != nil {
					return err
				}
			}
		}
		if err := t.Flush(); err != nil {
			return err
		}
	}
	return errors.Join(misses...)
}

// tryCopies adds a row for copies with an edit in every ten apples. They stop
// after the given number of apples, or with 0 they follow the whole run.
func (d *deal) tryCopies(t table, name string, originals []finding, apples int) error {
	originals = slices.DeleteFunc(slices.Clone(originals), func(f finding) bool { return f.result.Apples < max(40, apples) })
	disguised, err := examine(len(originals), func(i int) (replay.Replay, error) {
		disguise := lookalike.Copy{Apples: cmp.Or(apples, originals[i].result.Apples), EditEvery: 10}
		return disguise.Of(originals[i].run, rand.New(rand.NewPCG(uint64(i), 0))), nil
	})
	if err != nil {
		return err
	}
	part := "whole runs"
	if apples > 0 {
		part = fmt.Sprint(apples, " apples")
	}
	t.row(fmt.Sprintf("copies caught: %s of %s", part, name), fmt.Sprintf("%d of %d", count(disguised, d.isCopy), len(disguised)))
	return nil
}

// countSharingAStretch counts the runs that take the same path to 40 apples in a row as an earlier one.
func countSharingAStretch(findings []finding) int {
	seen := map[int64]bool{}
	return count(findings, func(f finding) (shares bool) {
		for i, hash := range f.RepeatHashes() {
			shares = shares || i > 0 && seen[hash]
			seen[hash] = true
		}
		return shares
	})
}
