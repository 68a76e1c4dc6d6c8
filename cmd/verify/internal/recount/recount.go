// Package recount recomputes a service's leaderboard from its replays alone,
// which is all that can be done for a service with no public log.
//
// A leaderboard can move while it is read, so a difference counts only when two
// passes in a row find it, each from fresh downloads. One that depends on the
// pages above it counts only if those were the same in both passes.
package recount

import (
	"context"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

const (
	maxPasses = 5
	// pause, times the passes made, lets a replica catch up before the next pass.
	pause = 200 * time.Millisecond
)

// Report is the outcome of a recount.
type Report struct {
	// Leaderboard says in words which one was checked.
	Leaderboard string `json:"leaderboard"`
	Entries     int    `json:"entries"`
	// Differences has those in runs first, then those in order, ranks and total.
	Differences []Difference `json:"differences"`
	// Unsettled counts what looked different but could not be confirmed, because
	// the leaderboard never stopped moving.
	Unsettled int `json:"unsettled"`
	// Log is nil if no public log was used.
	Log        *LogSummary `json:"log,omitempty"`
	NotChecked []string    `json:"not_checked,omitempty"`
	// Proof names the files in which checkpoints that disagree were saved.
	Proof []string `json:"proof,omitempty"`
}

// LogSummary names the checkpoint that a leaderboard was compared with.
type LogSummary struct {
	Origin string `json:"origin"`
	Size   int64  `json:"size"`
	// Moved counts the players whose entries changed during the check.
	Moved int `json:"moved"`
}

const needsLog = "whether an entry was left out, a better run hidden or a player banned in silence, since this service has no public log"

// Difference is one thing that a leaderboard shows wrongly.
type Difference struct {
	// Player and RunID are zero for a difference in the leaderboard as a whole.
	Player client.PlayerRef `json:"player,omitzero"`
	RunID  string           `json:"run_id,omitempty"`
	remote.Mismatch
}

// suspicion is a difference that one pass found.
type suspicion struct {
	Difference
	// dependsOn is how many entries from the top must be the same in two passes
	// before it counts. It is 0 if no movement could have caused it twice.
	dependsOn int
}

func suspect(entry client.Entry, ms remote.Mismatches, dependsOn int) (found []suspicion) {
	for _, m := range ms {
		found = append(found, suspicion{Difference{Player: entry.Player, RunID: entry.RunID, Mismatch: m}, dependsOn})
	}
	return found
}

// Leaderboard recomputes the whole leaderboard of which view is a part. It calls
// progress after each run that it checks.
func Leaderboard(ctx context.Context, view remote.Leaderboard, progress func(done, total int)) (Report, error) {
	s, err := ScopeOf(ctx, view)
	if err != nil {
		return Report{}, err
	}
	r := recounter{Scope: s, view: view, progress: progress, sound: map[string]checked{}}
	var earlier pass
	for n := 1; ; n++ {
		latest, err := r.pass(ctx)
		if err != nil {
			return Report{}, err
		}
		confirmed := latest.confirmedBy(earlier)
		unsettled := len(latest.suspicions) - len(confirmed)
		if unsettled == 0 || n == maxPasses {
			return Report{
				Leaderboard: s.String(), Entries: len(latest.entries), Differences: confirmed, Unsettled: unsettled, NotChecked: []string{needsLog},
			}, nil
		}
		earlier = latest
		if err := xtime.Sleep(ctx, time.Duration(n)*pause); err != nil {
			return Report{}, err
		}
	}
}

type recounter struct {
	Scope
	view     remote.Leaderboard
	progress func(done, total int)
	// sound holds the runs in which nothing was amiss, by id. Only the others are downloaded again.
	sound map[string]checked
}

// pass is one reading of the whole leaderboard.
type pass struct {
	listing
	suspicions []suspicion
}

func (r *recounter) pass(ctx context.Context) (pass, error) {
	l, err := r.list(ctx)
	if err != nil {
		return pass{}, err
	}
	shown, err := r.view.Fetch(ctx)
	if err != nil {
		return pass{}, err
	}
	runs, err := r.checkRuns(ctx, l.entries)
	if err != nil {
		return pass{}, err
	}
	return pass{l, slices.Concat(inRuns(runs), inOrder(runs), l.inRanks(runs), l.inView(shown))}, nil
}

func (p pass) confirmedBy(earlier pass) []Difference {
	seen := make(map[Difference]bool, len(earlier.suspicions))
	for _, s := range earlier.suspicions {
		seen[s.Difference] = true
	}
	still := p.unchangedSince(earlier.listing)
	confirmed := []Difference{}
	for _, s := range p.suspicions {
		if seen[s.Difference] && s.dependsOn <= still {
			confirmed = append(confirmed, s.Difference)
		}
	}
	return confirmed
}
