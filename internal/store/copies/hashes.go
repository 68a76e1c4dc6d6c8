// Package copies keeps the indexes by which a run finds the earlier runs that it repeats or copies.
//
//   - mark_records has a row for each time that a player raised their best score among their runs in a mode with
//     some repeat hash. So the first row at or above a score says when they first reached it.
//   - stretches has the first run that had each copy key.
//   - barred_paths has hashes of the runs of banned and deleted players.
//
// A path is the same play whatever the rules, so copies and barred paths are found across a board's modes.
//
// The first two are derived from the hashes that are stored with the runs. The third is primary data.
// Most deals are played once, so one run of each deal is left out of the first two and compared directly.
package copies

import (
	"slices"
	"strconv"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
)

// maxApplesApart is how many apples longer or shorter than a run another can be, and still be taken for it.
const maxApplesApart = 4

// Hashes are what is kept of a run's path. A rejected run, or one with no apple, has none.
type Hashes struct {
	// Repeats has the hash of the whole path and then those of its stretches. Runs that share one repeat each other.
	Repeats []int64
	// Prefixes has the hash that the whole path would have had with a few apples fewer, down to half of them.
	Prefixes    []int64
	Fingerprint evidence.Fingerprint
	Keys        []int64
}

// HashesOf returns the hashes of a run that has been examined.
func HashesOf(e *evidence.Evidence, board engine.Board, game uint32, apples int) Hashes {
	fingerprint := e.Fingerprint()
	if fingerprint == nil {
		return Hashes{}
	}
	prefixes := e.PathHashes(min(maxApplesApart, apples/2))
	return Hashes{e.RepeatHashes(), prefixes, fingerprint, fingerprint.Keys(board, game)}
}

// IndexKeys returns the keys under which a run is found. Its whole path is one, once that is too long to be chance.
func (h *Hashes) IndexKeys(apples int) []int64 {
	if h.Fingerprint == nil || apples < evidence.MinWholeCopyApples {
		return h.Keys
	}
	return append(slices.Clip(h.Keys), h.Repeats[0])
}

// indexKeys is [Hashes.IndexKeys] in SQL, for the run r. A run that is not indexed has no keys.
var indexKeys = `(r.copy_keys || CASE WHEN r.apples >= ` + strconv.Itoa(evidence.MinWholeCopyApples) + `
	AND r.copy_keys <> '{}' THEN r.marks[1:1] END)`
