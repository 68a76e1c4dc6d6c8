package recount

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/x/parallel"
	"github.com/snakeproof/snakeproof/replay"
)

// checked is an entry whose replay has been simulated.
type checked struct {
	entry client.Entry
	// result is zero if the replay is missing or does not verify.
	result     engine.Result
	mismatches remote.Mismatches
}

// ranks reports whether the replay earns a place.
func (c checked) ranks() bool { return c.result.Apples > 0 }

func (r *recounter) checkRuns(ctx context.Context, entries []client.Entry) ([]checked, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	type outcome struct {
		checked
		err error
	}
	outcomes := parallel.Map(slices.Values(entries), remote.Downloads, func(entry client.Entry) outcome {
		if known, ok := r.sound[entry.RunID]; ok && known.entry.Player.ID == entry.Player.ID && len(compareResult(entry, known.result)) == 0 {
			return outcome{checked: checked{entry: entry, result: known.result}}
		}
		c, err := r.checkRun(ctx, entry)
		return outcome{c, err}
	})
	runs := make([]checked, 0, len(entries))
	for o := range outcomes {
		if o.err != nil {
			return nil, fmt.Errorf("run %s: %w", entries[len(runs)].RunID, o.err)
		}
		runs = append(runs, o.checked)
		r.progress(len(runs), len(entries))
	}

	clear(r.sound)
	for _, c := range runs {
		if len(c.mismatches) == 0 {
			r.sound[c.entry.RunID] = c
		}
	}
	return runs, nil
}

// checkRun holds an entry against its run, its player and its replay. An error
// means that the service could not be asked, not that it is wrong.
func (s Scope) checkRun(ctx context.Context, entry client.Entry) (checked, error) {
	c := checked{entry: entry}
	var player client.Player
	run, err := remote.FetchRun(ctx, s.service, entry.RunID)
	if err == nil {
		player, err = s.service.Player(ctx, run.Player.ID)
	}
	if problem, ok := errors.AsType[*client.Problem](err); ok && (problem.Status == http.StatusNotFound || problem.Status == http.StatusGone) {
		c.mismatches.Compare("run", "missing ("+problem.Error()+")", "there to download")
		return c, nil
	}
	if err != nil {
		return c, err
	}

	r, report := Simulate(run.Document)
	if report.Verdict != replay.Verified {
		c.mismatches.Compare("replay", "verified", fmt.Sprintf("%s (%s: %s)", report.Verdict, report.Code, report.Detail))
		return c, nil
	}
	c.result = report.Result
	ms := compareResult(entry, c.result)
	ms.Compare("game", entry.Game, r.Game)
	ms.Compare("player", entry.Player.ID, run.Player.ID)
	ms.Compare("live", entry.Live, run.Live)
	ms.Compare("submitted_at", Timestamp(entry.SubmittedAt), Timestamp(run.SubmittedAt))
	if !c.ranks() {
		ms.Compare("rank", entry.Rank, "none, with no apple")
	}
	// The entry and the run usually show the same wrong value; say it once.
	for _, m := range slices.Concat(ms, run.Compare(r, report), s.admits(run.Run, player)) {
		if !slices.Contains(c.mismatches, m) {
			c.mismatches = append(c.mismatches, m)
		}
	}
	return c, nil
}

// Simulate verifies a downloaded replay.
func Simulate(document []byte) (replay.Replay, replay.Report) {
	r, _, err := replay.Parse(document)
	if invalid, ok := errors.AsType[*replay.Error](err); ok {
		return r, replay.Report{Verdict: replay.Invalid, Code: invalid.Code, Detail: invalid.Detail}
	}
	return r, r.Verify()
}

func compareResult(entry client.Entry, result engine.Result) remote.Mismatches {
	var ms remote.Mismatches
	ms.Compare("score", entry.Score, result.Score)
	ms.Compare("length", entry.Length, result.Length)
	ms.Compare("last_apple_tick", entry.LastAppleTick, result.LastAppleTick)
	ms.Compare("outcome", entry.Outcome, result.Outcome)
	return ms
}

func inRuns(runs []checked) (found []suspicion) {
	for _, c := range runs {
		found = append(found, suspect(c.entry, c.mismatches, 0)...)
	}
	return found
}
