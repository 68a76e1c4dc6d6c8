// Package fromlog works out a leaderboard, a competition's standings or the fate of a run from a
// service's public log, and compares that with what the service shows. It has its own reading of the
// rules in docs/log.md, and shares no code with the service's.
//
// A table moves while it is read, so the log is read both before and after it. A player whom nothing
// in between concerns must be shown exactly as the log has them. One who did move may be absent, or
// be shown with a run that the log has. Ranks must lie within what that movement allows.
package fromlog

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

const (
	// maxReplicaLag is how long a difference must last before it counts, since pages may come from a replica.
	maxReplicaLag = 3 * time.Second
	maxPasses     = 5
	// maxReranking is how long a ruling, a ban, a move or a deletion may take to reach the table.
	maxReranking = 2 * time.Minute
	pollInterval = 250 * time.Millisecond
)

// Progress is told how many of some things, named in the plural, have been done.
type Progress func(noun string, done, total int64)

// auditor holds one table against the log.
type auditor struct {
	history
	log      *logclient.Follower
	apply    logclient.Use
	progress Progress

	board    engine.Board
	division client.Division
	// anyDivision is true for a bot contest that admits people.
	anyDivision bool
	// needsReview keeps a flagged run out until a moderator has kept it.
	needsReview bool
	// began is the size of the log when the table was first read.
	began int64
}

func newAuditor(log *logclient.Follower, progress Progress) auditor {
	log.Progress = func(done, total int64) { progress("log entries", done, total) }
	return auditor{history: newHistory(), log: log, progress: progress}
}

// begin reads the log, and waits until all of it has taken effect.
func (a *auditor) begin(ctx context.Context) error {
	if err := a.log.CatchUp(ctx, a.apply); err != nil {
		return err
	}
	if a.log.IsMirror() {
		return errors.New("the service does not answer at /v1/log, so it is unknown whether its log is up to date")
	}
	a.began = a.log.Next
	lags := func(id string) bool {
		p := a.players[id]
		return p != nil && p.latest != nil && p.moderatedAt >= 0 && p.moderatedAt < a.began
	}
	for deadline := time.Now().Add(maxReranking); time.Now().Before(deadline); {
		if err := a.log.Update(ctx, a.apply); err != nil || !slices.ContainsFunc(a.log.Info.Reranking, lags) {
			return err
		}
		if err := xtime.Sleep(ctx, pollInterval); err != nil {
			return err
		}
	}
	return errors.New("the service says that it is still applying a ruling, a ban, a move or a deletion; try again later")
}

// confirm repeats a pass until it finds nothing, or until it finds something again and lag cannot be the cause.
func (a *auditor) confirm(ctx context.Context, pass func(context.Context) (Report, error)) (Report, error) {
	var earlier []Difference
	for n, lagEnds := 1, time.Now().Add(maxReplicaLag); ; n++ {
		afterLag := time.Now().After(lagEnds)
		report, err := pass(ctx)
		if err != nil {
			return report, err
		}
		if len(report.Differences) == 0 || n == maxPasses || afterLag && overlap(earlier, report.Differences) {
			report.Differences = append([]Difference{}, report.Differences...)
			report.Log = &LogSummary{Origin: a.log.Latest.Origin, Size: a.log.Latest.N, Moved: a.countMoved()}
			a.addNames(ctx, report.Differences)
			return report, nil
		}
		earlier = report.Differences
		if err := xtime.Sleep(ctx, min(time.Duration(n)*maxReplicaLag/3, time.Until(lagEnds))); err != nil {
			return report, err
		}
	}
}

func overlap(earlier, later []Difference) bool {
	type subject struct{ playerID, field string }
	seen := make(map[subject]bool, len(earlier))
	for _, d := range earlier {
		seen[subject{d.Player.ID, d.Field}] = true
	}
	return slices.ContainsFunc(later, func(d Difference) bool { return seen[subject{d.Player.ID, d.Field}] })
}

func (a *auditor) countMoved() (moved int) {
	for _, p := range a.players {
		if p.latest != nil && max(p.latest.index, p.moderatedAt) >= a.began && a.prospectOf(p).moved {
			moved++
		}
	}
	return moved
}

// addNames looks up the first few players whom the table did not name, since the log has only ids.
func (a *auditor) addNames(ctx context.Context, differences []Difference) {
	const maxLookups = 50
	for i, d := range differences[:min(len(differences), maxLookups)] {
		if d.Player.ID != "" && d.Player.Name == "" {
			p, _ := a.log.Service.Player(ctx, d.Player.ID) // the id will do
			differences[i].Player.Name = p.Name
		}
	}
}
