package fromlog

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/x/parallel"
	"github.com/snakeproof/snakeproof/replay"
)

const runsPerDownload = 250

// doubt is a download that is not as the log said when it was made.
type doubt struct {
	run *run
	client.RunReplay
	// mismatches are those of the replay itself, which no later entry could explain.
	mismatches remote.Mismatches
}

// checkReplays simulates those of the runs that have not passed before.
func (a *auditor) checkReplays(ctx context.Context, runs []*run) (found differences, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	slices.SortFunc(runs, func(a, b *run) int { return cmp.Compare(a.index, b.index) })
	runs = slices.DeleteFunc(slices.Compact(runs), func(r *run) bool { return r.simulated || r.sealed || r.player.erased })

	type outcome struct {
		doubts []doubt
		err    error
	}
	var doubts []doubt
	done := 0
	for o := range parallel.Map(slices.Chunk(runs, runsPerDownload), remote.Downloads, func(some []*run) (o outcome) {
		o.doubts, o.err = a.download(ctx, some)
		return o
	}) {
		if o.err != nil {
			return nil, o.err
		}
		doubts, done = append(doubts, o.doubts...), min(done+runsPerDownload, len(runs))
		a.progress("replays", int64(done), int64(len(runs)))
	}
	if len(doubts) == 0 {
		return nil, nil
	}
	// A player may have been banned or deleted meanwhile.
	if err := a.log.CatchUp(ctx, a.apply); err != nil {
		return nil, err
	}
	for _, d := range doubts {
		if p := d.run.player; !p.erased && p.moderatedAt < a.began {
			d.mismatches = append(d.mismatches, a.compareStanding(d.RunReplay, d.run)...)
		}
		found.add(client.PlayerRef{ID: d.run.player.id}, d.run.id, d.mismatches...)
	}
	return found, nil
}

func (a *auditor) download(ctx context.Context, runs []*run) (doubts []doubt, err error) {
	ids := make([]string, len(runs))
	for i, r := range runs {
		ids[i] = r.id
	}
	for next := 0; next < len(runs); {
		got, err := a.log.Service.Replays(ctx, ids[next:])
		if err != nil {
			return nil, err
		}
		if len(got) == 0 || len(got) > len(runs)-next {
			return nil, errors.New("the service does not answer for the replays that it is asked for")
		}
		for _, download := range got {
			r := runs[next]
			ms := a.compareReplay(download.Replay, r)
			if r.simulated = len(ms) == 0 && len(a.compareStanding(download, r)) == 0; !r.simulated {
				download.Replay = slices.Clone(download.Replay[:min(len(download.Replay), 1)]) // only its presence matters now
				doubts = append(doubts, doubt{r, download, ms})
			}
			next++
		}
	}
	return doubts, nil
}

func (a *auditor) compareReplay(document []byte, r *run) (ms remote.Mismatches) {
	if document == nil {
		return nil
	}
	played, _, err := replay.Parse(document)
	if err != nil {
		ms.Compare("replay", "verified", fmt.Sprintf("%s (%v)", replay.Invalid, err))
		return ms
	}
	otherRules := played.Diff(played.Board, *cmp.Or(r.rules, new(engine.Rules)))
	switch report := played.Verify(); {
	case report.Verdict != replay.Verified:
		ms.Compare("replay", "verified", fmt.Sprintf("%s (%s: %s)", report.Verdict, report.Code, report.Detail))
	case sha256.Sum256(played.Canonical()) != r.digest:
		ms.Compare("replay", "another one", fmt.Sprintf("the one in the log, whose SHA-256 is %x", r.digest))
	case len(otherRules) > 0:
		ms.Compare("replay", "under its mode's rules", fmt.Sprintf("under others, since %v", otherRules[0]))
	case report.Result != r.result || played.Board != a.board || played.Game != r.game:
		ms.Compare("board", a.board, played.Board)
		ms.Compare("game", r.game, played.Game)
		ms.CompareResults(r.result, report.Result)
	}
	return ms
}

// compareStanding finds a run or a player whose standing was changed without an entry in the log.
func (a *auditor) compareStanding(shown client.RunReplay, r *run) (ms remote.Mismatches) {
	switch p := r.player; {
	case shown.Replay == nil:
		ms.Compare("replay", "missing", "there to download")
	case !a.frozen && (shown.Status != r.status || shown.Division != p.division || shown.Banned != p.banned):
		ms.Compare("status", shown.Status, r.status)
		ms.Compare("division", shown.Division, p.division)
		ms.Compare("banned", shown.Banned, p.banned)
	}
	return ms
}
