package evidence

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// A Fingerprint is what is kept of a run to recognise its copies: a version
// byte, and then two bytes for each leg. Those are the top 16 bits, big-endian,
// of the leg's digest multiplied by 0x9E3779B97F4A7C15.
//
// The service stores fingerprints and their keys for good, so another
// definition of either needs another version.
type Fingerprint []byte

const (
	fingerprintVersion = 1
	legHashSize        = 2
	keyKind            = 'K'
)

// Fingerprint returns nil for a run with no apple.
func (e *Evidence) Fingerprint() Fingerprint {
	if len(e.digests) == 0 {
		return nil
	}
	f := append(make(Fingerprint, 0, 1+legHashSize*len(e.digests)), fingerprintVersion)
	for _, digest := range e.digests {
		f = binary.BigEndian.AppendUint16(f, legHash(digest))
	}
	return f
}

// legHash multiplies first, because FNV leaves the last cells in few of its bits.
func legHash(digest uint64) uint16 { return uint16(digest * 0x9E3779B97F4A7C15 >> 48) }

// legs counts none in a fingerprint of an unknown version.
func (f Fingerprint) legs() int {
	if len(f) == 0 || f[0] != fingerprintVersion {
		return 0
	}
	return (len(f) - 1) / legHashSize
}

func (f Fingerprint) leg(i int) uint16 { return binary.BigEndian.Uint16(f[1+legHashSize*i:]) }

// A span is some consecutive legs, the first counted from 0.
type span struct{ first, legs int }

func (s span) end() int { return s.first + s.legs }

// Keys returns at most 48 hashes of parts of the run. Index the run under them,
// and look for its original under them.
func (f Fingerprint) Keys(board engine.Board, game uint32) []int64 {
	var keys []int64
	for _, s := range keySpans(board, f.legs()) {
		keys = append(keys, hashLegs(keyKind, board, game, s.first+1, f[1+legHashSize*s.first:1+legHashSize*s.end()]))
	}
	return keys
}

// Each key is of keyLegs legs, at a place that depends only on the board, so a
// copy has its keys where its original does, however long either is.
const (
	keyLegs = 4
	// The opening's keys lie end to end, which leaves one whole between any two
	// edits ten apples apart. The others are spread over the rest of a full game.
	openingKeys = 16
	laterKeys   = 32
	// A short run is only looked for as the nearest, or as the original of a whole copy.
	// Its last legs are its most unusual, because paths part as they go.
	shortRunKeys = 2
	shortRunLegs = 32
)

func keySpans(board engine.Board, legs int) []span {
	const opening = openingKeys * keyLegs
	laterLegs := board.Cells() - 3 - opening // of a win under version 1's rules
	laterStride := max(keyLegs, (laterLegs+laterKeys-1)/laterKeys)

	spans := make([]span, 0, min(legs/keyLegs, openingKeys+laterKeys))
	for first := 0; first+keyLegs <= legs && len(spans) < cap(spans); {
		spans = append(spans, span{first, keyLegs})
		if first < opening {
			first += keyLegs
		} else {
			first += laterStride
		}
	}
	if legs < shortRunLegs {
		return spans[max(0, len(spans)-shortRunKeys):]
	}
	return spans
}

// maxCandidates bounds the fingerprints that are read for one new run.
const maxCandidates = 4

// Candidates picks the earlier runs to compare a new one with. For each of its
// keys, holders has the number of the first run that had it, if there is one;
// later runs have higher numbers. Those that hold most keys come first. Of equals
// the later does, since the longer a key went unseen, the more unusual it is.
func Candidates(holders []int64) []int64 {
	held := map[int64]int{}
	var runs []int64
	for _, run := range holders {
		if held[run]++; held[run] == 1 {
			runs = append(runs, run)
		}
	}
	slices.SortFunc(runs, func(a, b int64) int { return cmp.Or(held[b]-held[a], cmp.Compare(b, a)) })
	return runs[:min(len(runs), maxCandidates)]
}
