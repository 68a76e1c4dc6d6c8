package evidence

import (
	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/internal/model"
)

// MinWholeCopyApples is the fewest apples with which a run that has all of another's path, and no more, is a copy.
const MinWholeCopyApples = 10

const (
	// A copy follows its original for at least minCopiedLegs legs. In any that
	// many it may differ in maxEditedLegs: an edit in ten, each changing two legs.
	minCopiedLegs = 40
	maxEditedLegs = 8
	// copiedWeight is what the shared legs must weigh. internal/bench/flags
	// measures how seldom nearly flawless players share that much by chance.
	copiedWeight = 22
)

// Similarity says how closely a run follows an earlier one.
type Similarity struct {
	SharedLegs int // taken cell for cell by both
	Legs       int // of the later run
	Copied     bool

	whole    bool
	heaviest passage
}

// A passage is a span of legs in which one run keeps close to another.
type passage struct {
	span
	edited int // legs that differ
	weight int // of the others
}

// Compare holds the run against an earlier one of the same deal. It takes time
// in proportion to the apples.
func (e *Evidence) Compare(earlier Fingerprint) Similarity {
	s := Similarity{Legs: len(e.digests)}
	shared := make([]bool, len(e.digests))
	for i := range min(len(e.digests), earlier.legs()) {
		if shared[i] = earlier.leg(i) == legHash(e.digests[i]); shared[i] {
			s.SharedLegs++
		}
	}
	for _, stretch := range closeSpans(shared) {
		if p := e.weigh(stretch, shared); p.weight > s.heaviest.weight {
			s.heaviest = p
		}
	}
	// A mere prefix does not count, or anyone could frame others by sending the common openings.
	s.whole = s.Legs >= MinWholeCopyApples && s.SharedLegs == s.Legs && earlier.legs() == s.Legs
	s.Copied = s.whole || s.heaviest.weight >= copiedWeight
	return s
}

// closeSpans finds every minCopiedLegs legs that have few enough edits, and joins those that touch.
func closeSpans(shared []bool) []span {
	var spans []span
	matches := 0 // from first to last
	for last := range shared {
		first := last + 1 - minCopiedLegs
		if shared[last] {
			matches++
		}
		if first > 0 && shared[first-1] {
			matches--
		}
		if first < 0 || matches < minCopiedLegs-maxEditedLegs {
			continue
		}
		if n := len(spans); n > 0 && first <= spans[n-1].end() {
			first, spans = spans[n-1].first, spans[:n-1]
		}
		spans = append(spans, span{first, last + 1 - first})
	}
	return spans
}

// weigh sums up a span from its first shared leg to its last.
func (e *Evidence) weigh(s span, shared []bool) passage {
	for !shared[s.first] {
		s = span{s.first + 1, s.legs - 1}
	}
	for !shared[s.end()-1] {
		s.legs--
	}
	p := passage{span: s}
	// No person plays like a program by chance, however regular the program is.
	// This also covers the legs that were not watched.
	e.Watch()
	byProgram := e.habitFlags != nil
	for i := s.first; i < s.end(); i++ {
		switch {
		case !shared[i]:
			p.edited++
		case byProgram:
			p.weight += maxLegWeight
		default:
			p.weight += int(e.legs[i].weight)
		}
	}
	return p
}

// Flag returns the flag of a run that is a copy of an earlier one.
func (s Similarity) Flag(earlierRunID string) model.Flag {
	sign := []int{signFollows, s.heaviest.first + 1, s.heaviest.end(), s.heaviest.edited}
	if s.whole {
		sign = []int{signSamePath, s.Legs}
	}
	return model.Flag{Name: FlagCopied, Signs: [][]int{sign}, RunID: earlierRunID}
}

// Copied is [Similarity.Flag] in words.
func Copied(s Similarity, earlierRunID string) audit.Flag {
	return Explain([]model.Flag{s.Flag(earlierRunID)})[0]
}
