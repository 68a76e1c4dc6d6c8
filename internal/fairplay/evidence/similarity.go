package evidence

import "github.com/snakeproof/snakeproof/internal/model"

// MinWholeCopyApples is the fewest apples with which a run that has all of another's path, and no more, is a copy.
const MinWholeCopyApples = 10

// A run is also a copy if it shares copiedLegs of any windowLegs in a row. That allows for an edit in every ten
// apples, each changing two legs. internal/bench/flags measures how seldom players share so many by chance.
const (
	copiedLegs = 40
	windowLegs = 50
)

// Similarity says how closely a run follows an earlier one.
type Similarity struct {
	SharedLegs int // taken cell for cell by both
	Legs       int // of the later run
	Copied     bool

	whole    bool
	followed span
	edited   int // the legs of followed that differ
}

// Compare holds the run against an earlier one of the same deal. It takes time in proportion to the apples.
func (e *Evidence) Compare(earlier Fingerprint) Similarity {
	s := Similarity{Legs: len(e.digests)}
	shared := make([]bool, min(s.Legs, earlier.legs()))
	for i := range shared {
		if shared[i] = earlier.leg(i) == legHash(e.digests[i]); shared[i] {
			s.SharedLegs++
		}
	}
	if s.SharedLegs >= copiedLegs && slipsAreCommon(e.run.Rules) {
		s.followed = longestFollowed(shared)
	}
	for _, same := range shared[s.followed.first:s.followed.end()] {
		if !same {
			s.edited++
		}
	}
	// A short prefix does not count, or anyone could frame others by sending the common openings.
	s.whole = s.Legs >= MinWholeCopyApples && s.SharedLegs == s.Legs && earlier.legs() == s.Legs
	s.Copied = s.whole || s.followed.legs > 0
	return s
}

// longestFollowed joins up the windows that share enough legs, and returns the longest such span, from its first
// shared leg to its last.
func longestFollowed(shared []bool) (longest span) {
	var current span
	matches := 0 // from first to last
	for last := range shared {
		first := max(0, last+1-windowLegs)
		if first > 0 && shared[first-1] {
			matches--
		}
		if !shared[last] {
			continue
		}
		if matches++; matches < copiedLegs {
			continue
		}
		if current.legs == 0 || first > current.end() {
			for current.first = first; !shared[current.first]; {
				current.first++
			}
		}
		if current.legs = last + 1 - current.first; current.legs > longest.legs {
			longest = current
		}
	}
	return longest
}

// Flag returns the flag of a run that is a copy of an earlier one.
func (s Similarity) Flag(earlierRunID string) model.Flag {
	sign := []int{signFollows, s.followed.first + 1, s.followed.end(), s.edited}
	if s.whole {
		sign = []int{signSamePath, s.Legs}
	}
	return model.Flag{Name: FlagCopied, Signs: [][]int{sign}, RunID: earlierRunID}
}
