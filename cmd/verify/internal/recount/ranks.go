package recount

import (
	"cmp"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/engine"
)

// clockSlack is how far the times of two runs may contradict their order of
// acceptance, since instances of a service have their own clocks and queues.
const clockSlack = time.Minute

// byMerit sorts the better result first: a higher score, then an earlier last apple.
func byMerit(a, b engine.Result) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.LastAppleTick, b.LastAppleTick))
}

// inOrder finds the entries that are listed directly below one that they should
// precede. Pages follow on by merit, so no movement can cause that.
func inOrder(runs []checked) (found []suspicion) {
	var above checked
	for _, c := range runs {
		if !c.ranks() {
			continue
		}
		merit := byMerit(c.result, above.result)
		earlier := above.entry.SubmittedAt.Sub(c.entry.SubmittedAt) > clockSlack
		if above.ranks() && (merit < 0 || merit == 0 && earlier) {
			m := remote.Mismatch{Field: "order", Shown: "below run " + above.entry.RunID, Expected: "above it"}
			found = append(found, suspect(c.entry, remote.Mismatches{m}, 0)...)
		}
		above = c
	}
	return found
}

// inRanks recomputes the ranks and the total, with one entry for each player.
func (l listing) inRanks(runs []checked) (found []suspicion) {
	var results []engine.Result
	for _, c := range runs {
		if c.ranks() {
			results = append(results, c.result)
		}
	}
	slices.SortFunc(results, byMerit)

	listed := make(map[string]bool, len(runs))
	for i, c := range runs {
		var ms remote.Mismatches
		if listed[c.entry.Player.ID] {
			ms.Compare("player", "listed again", "listed once")
		}
		listed[c.entry.Player.ID] = true
		if c.ranks() {
			better, _ := slices.BinarySearchFunc(results, c.result, byMerit)
			ms.Compare("rank", c.entry.Rank, better+1)
		}
		found = append(found, suspect(c.entry, ms, l.upTo(i))...)
	}

	var ms remote.Mismatches
	ms.Compare("total", l.total, len(l.entries))
	if l.firstPage == len(l.entries) {
		return append(found, suspect(client.Entry{}, ms, 0)...)
	}
	return append(found, suspect(client.Entry{}, ms, everything)...)
}

// inView holds the part that the address shows against the whole leaderboard,
// since a service computes a window or a list of friends in its own way.
func (l listing) inView(view client.Leaderboard) (found []suspicion) {
	type identity struct{ playerID, runID string }
	places := make(map[identity]int, len(l.entries))
	for i, entry := range l.entries {
		places[identity{entry.Player.ID, entry.RunID}] = i
	}
	for _, shown := range view.Entries {
		var ms remote.Mismatches
		i, listed := places[identity{shown.Player.ID, shown.RunID}]
		if !listed {
			ms.Compare("run at this address", "ranked", "absent, as on the whole leaderboard")
			found = append(found, suspect(shown, ms, everything)...)
			continue
		}
		ms.Compare("rank at this address", shown.Rank, l.entries[i].Rank)
		ms.Compare("score at this address", shown.Score, l.entries[i].Score)
		ms.Compare("last_apple_tick at this address", shown.LastAppleTick, l.entries[i].LastAppleTick)
		found = append(found, suspect(shown, ms, i+1)...)
	}
	var ms remote.Mismatches
	ms.Compare("total at this address", view.Total, l.total)
	return append(found, suspect(client.Entry{}, ms, everything)...)
}
