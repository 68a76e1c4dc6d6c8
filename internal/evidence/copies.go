package evidence

import (
	"encoding/binary"
	"fmt"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
)

// A Fingerprint is a short hash of each leg of a run.
type Fingerprint []byte

// Fingerprint returns nil for a run with no apple.
func (e *Evidence) Fingerprint() Fingerprint {
	if len(e.legs) == 0 {
		return nil
	}
	f := Fingerprint{0}
	for _, l := range e.legs {
		f = binary.BigEndian.AppendUint16(f, uint16(l.digest>>24))
	}
	return f
}

// Keys returns the hashes under which to index the run, and to look for its original.
func (f Fingerprint) Keys(board engine.Board, game uint32) []int64 {
	var keys []int64
	w := Watcher{board: board, game: game}
	for at := 1; at+8 <= len(f) && len(keys) < 48; at += 8 {
		keys = append(keys, w.hash('K', at, []leg{{digest: binary.BigEndian.Uint64(f[at:])}}))
	}
	return keys
}

// Similarity says how closely a run follows an earlier one.
type Similarity struct {
	SharedLegs, Legs int
	Copied           bool
}

// Compare holds the run against an earlier one of the same deal.
func (e *Evidence) Compare(earlier Fingerprint) Similarity {
	s, own := Similarity{Legs: len(e.legs)}, e.Fingerprint()
	for at := 1; at+2 <= min(len(own), len(earlier)); at += 2 {
		if own[at] == earlier[at] && own[at+1] == earlier[at+1] {
			s.SharedLegs++
		}
	}
	s.Copied = s.Legs >= stretchApples && 10*s.SharedLegs >= 8*s.Legs
	return s
}

// Copied is the flag for a run that follows an earlier one.
func Copied[S Similarity | Stretch](shared S, earlierRunID string) audit.Flag {
	if s, ok := any(shared).(Stretch); ok {
		return audit.Flag{Name: FlagCopied, Detail: fmt.Sprintf(
			"For at least %d apples in a row (apples %d to %d) the path is, cell for cell, that of the earlier run %s.",
			s.LastApple-s.FirstApple+1, s.FirstApple, s.LastApple, earlierRunID)}
	}
	s := any(shared).(Similarity)
	return audit.Flag{Name: FlagCopied, Detail: fmt.Sprintf(
		"For %d of %d apples the path is, cell for cell, that of the earlier run %s.", s.SharedLegs, s.Legs, earlierRunID)}
}
