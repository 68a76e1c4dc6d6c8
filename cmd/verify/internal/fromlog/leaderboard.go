package fromlog

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
)

type leaderboard struct {
	auditor
	scope scope
	view  remote.Leaderboard
	// seasonStarted is zero for a first season.
	seasonStarted time.Time
}

func newLeaderboard(scope scope, log *logclient.Follower, progress Progress) *leaderboard {
	l := &leaderboard{auditor: newAuditor(log, progress), scope: scope}
	l.apply, l.board, l.division = l.applyEntry, scope.board, scope.query.Division
	l.needsReview = scope.query.Refereed && l.division == client.Human
	return l
}

// Leaderboard checks the whole leaderboard of which view is a part, and then that part.
func Leaderboard(
	ctx context.Context, view remote.Leaderboard, log *logclient.Follower, progress Progress,
) (Report, error) {
	scope, err := scopeOf(ctx, view)
	if err != nil {
		return Report{}, err
	}
	l := newLeaderboard(scope, log, progress)
	l.view = view
	// Midnight, a new season or a move must not turn the address into another leaderboard's.
	l.view.Query.Division, l.view.Query.Period, l.view.Query.Daily = l.division, scope.query.Period, scope.query.Daily
	l.view.Query.Season = scope.query.Season
	if err := l.begin(ctx); err != nil {
		return Report{}, err
	}
	return l.confirm(ctx, l.pass)
}

func (l *leaderboard) applyEntry(index int64, e *event.Event) error {
	if e.Type == event.SeasonStarted && l.inSeason(e) {
		l.seasonStarted = e.At
	}
	if e.Type == event.RunAccepted && l.admits(e) {
		_, err := l.accept(index, e)
		return err
	}
	return l.follow(index, e)
}

func (l *leaderboard) inSeason(e *event.Event) bool {
	mode, season := e.ModeAndSeason()
	return mode == l.scope.mode.String() && season == cmp.Or(l.scope.query.Season, 1)
}

// admits applies those of the rules that no later entry can change.
func (l *leaderboard) admits(e *event.Event) bool {
	q := l.scope.query
	switch {
	case !l.inSeason(e), e.Result.Apples == 0, e.SealedSHA256 != "", q.Live && !e.Live, q.Refereed && !e.Refereed:
		return false
	case e.RepeatedAt != nil && !e.RepeatedAt.After(l.seasonStarted):
		return false
	case e.BotContest && l.division == client.Human:
		return false
	case q.Daily != "":
		return (e.Daily || e.Game == l.scope.game) && within(q.Daily, e.At)
	case q.Period != "":
		return within(q.Period, e.At) && within(q.Period, *cmp.Or(e.RepeatedAt, &e.At))
	}
	return q.Game == 0 || e.Game == q.Game
}

func (l *leaderboard) pass(ctx context.Context) (report Report, err error) {
	whole, err := l.listAll(func(at client.Cursor) (listing, client.Cursor, error) {
		query := l.scope.query
		query.Cursor = at
		page, err := l.log.Service.Leaderboard(ctx, l.scope.mode, query)
		return l.listingOf(page), page.NextCursor, err
	})
	if err != nil {
		return report, err
	}
	part, err := l.listView(ctx)
	if err != nil {
		return report, err
	}
	if err := l.log.CatchUp(ctx, l.apply); err != nil {
		return report, err
	}
	field := l.field()
	found := l.compare(whole, field)
	if len(found) == 0 && part != nil {
		found = l.compare(*part, field)
		for i := range found {
			found[i].Field += " at this address"
		}
	}

	runs := make([]*run, 0, len(whole.rows))
	for _, shown := range whole.rows {
		if r := l.runs[shown.runID]; r != nil {
			runs = append(runs, r)
		}
	}
	report = Report{Leaderboard: l.scope.String(), Entries: len(whole.rows)}
	for _, name := range l.view.Ignored {
		report.NotChecked = append(report.NotChecked, fmt.Sprintf("the parameter %q, which no leaderboard takes", name))
	}
	inReplays, err := l.checkReplays(ctx, runs)
	report.Differences = slices.Concat(found, inReplays)
	return report, err
}

// listView returns nil for the window around a player who has just left the leaderboard.
func (l *leaderboard) listView(ctx context.Context) (*listing, error) {
	page, err := l.view.Fetch(ctx)
	if l.view.PlayerID != "" && logclient.IsMissing(err) {
		return nil, nil //nolint:nilnil // there is nothing to check
	}
	part := l.listingOf(page)
	part.only = l.view.Query.Players
	if l.view.PlayerID != "" {
		part.only, part.moreAbove, part.moreBelow = nil, true, true
	} else if part.only == nil {
		part.moreAbove, part.moreBelow = l.view.Query.Cursor != "", page.NextCursor != "" || l.view.Query.Cursor != ""
	}
	return &part, err
}

func (l *leaderboard) listingOf(page client.Leaderboard) listing {
	rows := make([]row, len(page.Entries))
	for i := range page.Entries {
		entry := &page.Entries[i]
		rows[i] = row{
			player: entry.Player, runID: entry.RunID, rank: entry.Rank,
			merit: merit{int64(entry.Score), int64(entry.LastAppleTick)},
		}
		if r := l.runs[entry.RunID]; r != nil && entry.Player.ID == r.player.id && len(l.compareEntry(entry, r)) == 0 {
			rows[i].runID, rows[i].player.ID = r.id, r.player.id // so that a million ids are not held twice
		} else {
			kept := *entry
			rows[i].details = func(r *run) remote.Mismatches { return l.compareEntry(&kept, r) }
		}
	}
	return listing{rows: rows, total: page.Total}
}

func (l *leaderboard) compareEntry(shown *client.Entry, r *run) (ms remote.Mismatches) {
	ms.Compare("score", shown.Score, r.result.Score)
	ms.Compare("length", shown.Length, r.result.Length)
	ms.Compare("last_apple_tick", shown.LastAppleTick, r.result.LastAppleTick)
	ms.Compare("outcome", shown.Outcome, r.result.Outcome)
	ms.Compare("game", shown.Game, r.game)
	ms.Compare("live", shown.Live, r.live)
	ms.Compare("refereed", shown.Refereed, r.refereed)
	if r.player.moderatedAt < l.began {
		ms.Compare("reviewed", shown.Reviewed, r.reviewed)
	}
	if shown.SubmittedAt.UnixMicro() != r.at {
		ms.Compare("submitted_at", timestamp(shown.SubmittedAt), timestamp(time.UnixMicro(r.at)))
	}
	return ms
}
