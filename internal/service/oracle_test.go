package service_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/internal/store"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// storedRun is what the rules of ranking need to know of a run. None of it comes from
// what the service derives: the result and the path are simulated again.
type storedRun struct {
	client.Entry
	board    engine.Board
	status   client.Status
	division client.Division
	banned   bool
	// firstPlayed is when the player first took this path.
	firstPlayed time.Time
}

// trail observes the cells that the head enters.
type trail []engine.Cell

func (*trail) Pressed(*engine.Game, engine.Direction, engine.Fate) {}
func (t *trail) Ticked(g *engine.Game)                             { *t = append(*t, g.Head()) }

// storedRuns returns the runs that were not rejected, in the order of their acceptance.
// They must be too short for a flag, or for any repeat but that of a whole path.
func storedRuns(s Instance) []storedRun {
	s.T.Helper()
	rows, _ := s.Database().Query(s.Ctx, `
		SELECT r.id, p.id, p.name, p.division, p.banned, r.status, r.not_live_reason IS NULL,
			r.reviewed, r.submitted_at, r.replay
		FROM runs r JOIN players p ON p.seq = r.player WHERE r.status <> 'rejected' ORDER BY r.seq`)
	firstPlayed := map[string]time.Time{}
	return Try(pgx.CollectRows(rows, func(row pgx.CollectableRow) (r storedRun, err error) {
		var canonical store.Unpacked
		if err := row.Scan(&r.RunID, &r.Player.ID, &r.Player.Name, &r.division, &r.banned,
			&r.status, &r.Live, &r.Reviewed, &r.SubmittedAt, &canonical); err != nil {
			return r, err
		}
		var path trail
		played := Parsed(s.T, string(canonical))
		result := played.Verify(&path).Result
		r.board, r.Game, r.SubmittedAt, r.Flags = played.Board, played.Game, r.SubmittedAt.UTC(), []audit.Flag{}
		r.Clock = played.Clock
		r.Score, r.Length, r.LastAppleTick, r.Outcome = result.Score, result.Length, result.LastAppleTick, result.Outcome

		key := fmt.Sprint(r.Player.ID, r.board, r.Game, path[:result.LastAppleTick])
		r.firstPlayed = cmp.Or(firstPlayed[key], r.SubmittedAt)
		firstPlayed[key] = r.firstPlayed
		return r, nil
	})).Must(s.T)
}

// view is one leaderboard, with the rule for the runs in its window.
type view struct {
	board engine.Board
	Query
	counts func(storedRun) bool
}

func dayOf(t time.Time) string { return t.Format(time.DateOnly) }

func weekOf(t time.Time) string {
	year, week := t.ISOWeek()
	return fmt.Sprintf("%d-W%02d", year, week)
}

// views lists every kind of leaderboard, for the first two boards and the given days.
func views(s Instance, days []time.Time) (views []view) {
	s.T.Helper()
	for i, board := range []engine.Board{Small, Medium} {
		add := func(q Query, counts func(storedRun) bool) {
			for _, q.Division = range []client.Division{client.Human, client.Bot} {
				for _, q.Live = range []bool{false, true} {
					views = append(views, view{board, q, counts})
				}
			}
		}
		addGame := func(game uint32) { add(Query{Game: game}, func(r storedRun) bool { return r.Game == game }) }
		addPeriod := func(periodOf func(time.Time) string, t time.Time) {
			name := periodOf(t)
			add(Query{Period: name}, func(r storedRun) bool {
				return periodOf(r.SubmittedAt) == name && periodOf(r.firstPlayed) == name
			})
		}
		add(Query{}, func(storedRun) bool { return true })
		addGame(914)
		for n, t := range days {
			deal := Try(s.Client.Boards(s.Ctx, dayOf(t))).Must(s.T)[i].DailyGame
			addGame(deal)
			add(Query{Daily: dayOf(t)}, func(r storedRun) bool { return r.Game == deal && dayOf(r.SubmittedAt) == dayOf(t) })
			addPeriod(dayOf, t)
			if n == 0 || t.Weekday() == time.Monday {
				addPeriod(weekOf, t)
			}
		}
	}
	return views
}

// sort is the plain, slow way to make a leaderboard.
func (v view) sort(runs []storedRun) (entries []client.Entry) {
	runs = slices.DeleteFunc(slices.Clone(runs), func(r storedRun) bool {
		return r.status != client.Verified || r.banned || r.Score == 0 ||
			r.board != v.board || r.division != v.Division || (v.Live && !r.Live) || !v.counts(r)
	})
	better := func(a, b client.Entry) int { return cmp.Or(b.Score-a.Score, a.LastAppleTick-b.LastAppleTick) }
	slices.SortStableFunc(runs, func(a, b storedRun) int { return better(a.Entry, b.Entry) })
	listed := map[string]bool{}
	for _, r := range runs {
		if listed[r.Player.ID] {
			continue
		}
		listed[r.Player.ID] = true
		r.Rank = len(entries) + 1
		if tie := slices.IndexFunc(entries, func(e client.Entry) bool { return better(e, r.Entry) == 0 }); tie >= 0 {
			r.Rank = tie + 1
		}
		entries = append(entries, r.Entry)
	}
	return entries
}

func entriesOf(s Instance, v view) []client.Entry {
	s.T.Helper()
	return All(s.T, s.Client.AllEntries(s.Ctx, v.board, v.Query))
}

// compare reads a leaderboard in every way that the API offers.
func compare(s Instance, v view, want []client.Entry, random *rand.Rand) {
	s.T.Helper()
	name := fmt.Sprintf("%v %+v", v.board, v.Query)
	paged := v.Query
	paged.Limit = 5 + random.IntN(30)
	Equal(s.T, "pages of "+name, s.PageThrough(v.board, paged), want)
	if len(want) == 0 {
		return
	}

	at, around := random.IntN(len(want)), random.IntN(4)
	window := Try(s.Client.Window(s.Ctx, v.board, want[at].Player.ID, around, v.Query)).Must(s.T)
	Equal(s.T, "a window on "+name, window.Entries, want[max(0, at-around):min(len(want), at+around+1)])

	friends := slices.DeleteFunc(slices.Clone(want), func(e client.Entry) bool {
		return e.RunID != want[at].RunID && random.IntN(4) > 0
	})
	v.Players = Each(friends, func(e client.Entry) string { return e.Player.ID })
	Equal(s.T, "friends on "+name, entriesOf(s, v), friends)
}
