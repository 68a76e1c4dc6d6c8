package main

import (
	"slices"

	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
)

// A deal holds the runs of one board and game, and looks for copies as the service does.
type deal struct {
	fingerprints []evidence.Fingerprint
	firstHolder  map[int64]int64 // of each key
}

func keysOf(f finding) []int64 { return f.Fingerprint().Keys(f.run.Board, f.run.Game) }

// isCopy compares a run with the holders of its keys, and with the deal's first run.
func (d *deal) isCopy(f finding) bool {
	var holders []int64
	for _, key := range keysOf(f) {
		if holder, held := d.firstHolder[key]; held {
			holders = append(holders, holder)
		}
	}
	follows := func(earlier int64) bool { return f.Compare(d.fingerprints[earlier]).Copied }
	return len(d.fingerprints) > 0 && slices.ContainsFunc(append(evidence.Candidates(holders), 0), follows)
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
