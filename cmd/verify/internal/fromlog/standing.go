package fromlog

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/snakeproof/snakeproof/client"
)

// merit is what ranks a player: the sums of the scores, and of the last apples' ticks, of their best run in each round.
// A leaderboard has one round.
type merit struct{ score, ticks int64 }

// compare sorts the better first.
func (m merit) compare(other merit) int {
	return cmp.Or(cmp.Compare(other.score, m.score), cmp.Compare(m.ticks, other.ticks))
}

// standing is a place in the order of a table. It is zero for a player who has none.
type standing struct {
	merit
	// last is the latest of the runs that count. Of equals, the one whose last run came first is listed first.
	last *run
}

func (s standing) compare(other standing) int {
	return cmp.Or(s.merit.compare(other.merit), cmp.Compare(s.last.index, other.last.index))
}

func standingOf(runs ...*run) (s standing) {
	for _, r := range runs {
		s.score, s.ticks = s.score+int64(r.result.Score), s.ticks+int64(r.result.LastAppleTick)
		if s.last == nil || r.index > s.last.index {
			s.last = r
		}
	}
	return s
}

// bestRuns returns a player's best run of each round, among those that count.
func (p *player) bestRuns(counts func(*run) bool) []*run {
	best := map[int32]*run{}
	for r := p.latest; r != nil; r = r.earlier {
		if rival := best[r.round]; counts(r) && (rival == nil || standingOf(r).compare(standingOf(rival)) < 0) {
			best[r.round] = r
		}
	}
	return slices.Collect(maps.Values(best))
}

// whyNotRanked says what keeps a run off the table, or is empty.
func (a *auditor) whyNotRanked(r *run) string {
	switch p := r.player; {
	case p.deleted:
		return "its player is deleted"
	case p.banned:
		return "its player is banned"
	case p.removed:
		return "its player is removed from the competition, or that is cancelled"
	case p.division != a.division && !a.anyDivision:
		return fmt.Sprintf("its player is in the %s division", p.division)
	case r.status != client.Verified:
		return fmt.Sprintf("it is %s", r.status)
	case a.needsReview && r.flagged && !r.reviewed:
		return "it is flagged, and no moderator has kept it"
	}
	return ""
}

func (a *auditor) ranks(r *run) bool { return a.whyNotRanked(r) == "" }

// prospect is what a player's entry may have been at any time since the audit began.
type prospect struct {
	// They are the same unless the player has moved.
	worst, best standing
	moved       bool
}

func (a *auditor) prospectOf(p *player) prospect {
	if p.moderatedAt >= a.began {
		return prospect{best: standingOf(p.bestRuns(func(*run) bool { return true })...), moved: true}
	}
	now := standingOf(p.bestRuns(a.ranks)...)
	if now.last == nil || now.last.index < a.began {
		return prospect{worst: now, best: now}
	}
	before := p.bestRuns(func(r *run) bool { return r.index < a.began && a.ranks(r) })
	return prospect{worst: standingOf(before...), best: now, moved: true}
}

// field has the merits of all the players, sorted: at their worst and at their best since the audit began.
type field struct{ worst, best []merit }

func (a *auditor) field() field {
	f := field{make([]merit, 0, len(a.players)), make([]merit, 0, len(a.players))}
	for _, p := range a.players {
		prospect := a.prospectOf(p)
		if prospect.worst.last != nil {
			f.worst = append(f.worst, prospect.worst.merit)
		}
		if prospect.best.last != nil {
			f.best = append(f.best, prospect.best.merit)
		}
	}
	slices.SortFunc(f.worst, merit.compare)
	slices.SortFunc(f.best, merit.compare)
	return f
}

func (f field) total() span { return span{len(f.worst), len(f.best)} }

func (f field) rankOf(m merit) span {
	least, _ := slices.BinarySearchFunc(f.worst, m, merit.compare)
	most, _ := slices.BinarySearchFunc(f.best, m, merit.compare)
	return span{least + 1, most + 1}
}

// span is the values that a number has had. On a quiet table there is one.
type span struct{ least, most int }

func (s span) has(n int) bool { return s.least <= n && n <= s.most }

func (s span) String() string {
	if s.least == s.most {
		return strconv.Itoa(s.least)
	}
	return fmt.Sprintf("from %d to %d", s.least, s.most)
}
