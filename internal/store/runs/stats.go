package runs

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/modes"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const (
	statsColumns = `player, season, runs, apples, wins, walls, selves, best`
	// sums gives the columns, for a group of runs r.
	sums = `r.player, r.season, count(*), sum(r.apples), count(*) FILTER (WHERE r.outcome = 'won'),
		count(*) FILTER (WHERE r.outcome = 'wall'), count(*) FILTER (WHERE r.outcome = 'self'), min(` + merit + `)`
	merit = `ARRAY[-r.score, r.last_apple_tick, r.seq]`
)

var summed = store.NewTable(
	store.Column("player bigint", func(r *model.Run) int64 { return r.Player.Seq }),
	store.Column("season int", func(r *model.Run) int32 { return int32(r.Season.Seq) }),
	store.Column("seq bigint", func(r *model.Run) int64 { return r.Seq }),
	store.Column("score int", func(r *model.Run) int32 { return int32(r.Result.Score) }),
	store.Column("apples int", func(r *model.Run) int32 { return int32(r.Result.Apples) }),
	store.Column("last_apple_tick int", func(r *model.Run) int32 { return int32(r.Result.LastAppleTick) }),
	store.Column("outcome text", func(r *model.Run) string { return string(r.Result.Outcome) }),
)

// AddToStats counts runs that have become verified, with a sign of +1, or have stopped being so, with -1.
func AddToStats(tx *store.Tx, runs []*model.Run, sign int) {
	if len(runs) == 0 {
		return
	}
	args := summed.Args(runs)
	args["sign"] = sign
	tx.Queue(`
		INSERT INTO stats AS s (`+statsColumns+`)
		SELECT player, season, @sign * runs, @sign * apples, @sign * wins, @sign * walls, @sign * selves, best
		FROM (SELECT `+sums+` FROM `+summed.SQL+` r GROUP BY r.player, r.season) added (`+statsColumns+`)
		ON CONFLICT (player, season) DO UPDATE SET
			runs = s.runs + excluded.runs, apples = s.apples + excluded.apples,
			wins = s.wins + excluded.wins, walls = s.walls + excluded.walls, selves = s.selves + excluded.selves,
			best = CASE WHEN excluded.runs < 0 THEN s.best WHEN s.runs = 0 THEN excluded.best
				ELSE least(s.best, excluded.best) END`, args)
}

// betterThanStored selects player, season and merit for those of the runs $1 that should be their player's best run,
// and are not.
const betterThanStored = `
	SELECT c.player, c.season, c.best FROM (
		SELECT r.player, r.season, min(` + merit + `) AS best
		FROM runs r WHERE r.seq = ANY ($1) AND r.status = 'verified' GROUP BY r.player, r.season
	) c, LATERAL (SELECT best FROM stats WHERE player = c.player AND season = c.season LIMIT 1) stored
	WHERE c.best < stored.best OR (SELECT status FROM runs WHERE seq = stored.best[3]) IS DISTINCT FROM 'verified'`

// BetterThanBest returns those of the numbered runs that [ImproveBest] would store.
func BetterThanBest(tx *store.Tx, runs []int64) ([]int64, error) {
	return store.Values[int64](tx, `SELECT best[3] FROM (`+betterThanStored+`) better`, runs)
}

// ImproveBest stores those of the numbered runs that are their players' best. The caller holds their board's lock.
func ImproveBest(tx *store.Tx, runs []int64) {
	tx.Queue(`
		INSERT INTO stats (`+statsColumns+`) SELECT player, season, 0, 0, 0, 0, 0, best FROM (`+betterThanStored+`) better
		ON CONFLICT (player, season) DO UPDATE SET best = excluded.best`, runs)
}

// EraseStats removes a deleted player's sums, and their ledger.
func EraseStats(tx *store.Tx, player int64) {
	tx.Queue(`DELETE FROM stats WHERE player = $1`, player)
	ClearLedger(tx, player)
}

// StatsOf returns the statistics of some players in each mode's current season, by their numbers.
// If a person's best run is their program's, their ranked run takes its place. With none, the mode is left out.
func StatsOf(tx *store.Tx, players ...model.Player) (map[int64][]model.Stats, error) {
	type row struct {
		model.Stats
		place, wins, walls, selves int
		bestInContest              bool
	}
	rows, err := store.Rows(tx, func(r *row) []any {
		return append(modes.SeasonFields(&r.Season), &r.place, (*store.Board)(&r.Board),
			&r.Runs, &r.Apples, &r.wins, &r.walls, &r.selves, &r.BestScore, &r.BestRunID, &r.bestInContest)
	}, `
		SELECT `+modes.SeasonColumns+`, p.place, m.board, t.runs, t.apples, t.wins, t.walls, t.selves, -t.best[1],
			coalesce(b.id, ''), (SELECT admits_people FROM competitions WHERE seq = b.competition) IS TRUE
		FROM unnest($1::bigint[]) WITH ORDINALITY AS p (seq, place),
		LATERAL (SELECT * FROM stats WHERE player = p.seq AND runs > 0 OFFSET 0) t,
		LATERAL (SELECT * FROM seasons WHERE seq = t.season LIMIT 1) s,
		LATERAL (SELECT * FROM modes WHERE name = s.mode LIMIT 1) m
		LEFT JOIN LATERAL (SELECT id, competition FROM runs WHERE seq = t.best[3] LIMIT 1) b ON true
		WHERE s.number = (SELECT max(number) FROM seasons WHERE mode = s.mode) ORDER BY m.seq`,
		xslices.Map(players, func(p model.Player) int64 { return p.Seq }))
	if len(rows) == 0 {
		return nil, err
	}
	slots := xslices.Map(rows, func(r row) leaderboards.Slot {
		player := players[r.place-1]
		return leaderboards.Slot{Player: player.Seq, Leaderboard: leaderboards.Main(r.Season.Seq, player.Division)}
	})
	ranked, err := leaderboards.Find(tx, slots)
	if err != nil {
		return nil, err
	}
	all := map[int64][]model.Stats{}
	for i, r := range rows {
		if r.bestInContest && players[r.place-1].Division == model.Human {
			if ranked[slots[i]].Rank == 0 {
				continue
			}
			tx.Queue(`SELECT score, id FROM runs WHERE seq = $1`, ranked[slots[i]].Run).Scan(&r.BestScore, &r.BestRunID)
			if err := tx.Flush(); err != nil {
				return nil, err
			}
		}
		r.Rank = ranked[slots[i]].Rank
		r.Ends = map[engine.Outcome]int{
			engine.Won: r.wins, engine.Wall: r.walls, engine.Self: r.selves,
			engine.Unfinished: r.Runs - r.wins - r.walls - r.selves,
		}
		all[slots[i].Player] = append(all[slots[i].Player], r.Stats)
	}
	return all, nil
}
