package reconcile

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store/modes"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/jobs"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

// inRanges covers all numbers with ranges that each have a bounded number of a table's rows,
// so that memory does not grow with the table.
func inRanges(tx *store.Tx, table string, use func(first, last int64) error) error {
	const rowsPerRange = 2000
	for first := int64(math.MinInt64); ; {
		var last int64
		err := tx.Row(`SELECT coalesce((SELECT seq FROM `+table+` WHERE seq >= $1 ORDER BY seq OFFSET $2 LIMIT 1), $3)`,
			first, rowsPerRange, int64(math.MaxInt64)).Scan(&last)
		if err != nil {
			return err
		}
		if err := use(first, last); err != nil || last == math.MaxInt64 {
			return err
		}
		first = last + 1
	}
}

func (c *Checker) checkTallies(ctx context.Context, tx *store.Tx) error {
	miscounted, err := leaderboards.Miscounted(tx)
	if err != nil {
		return err
	}
	for _, leaderboard := range miscounted {
		season, board, err := modes.SeasonBySeq(tx, leaderboard.Season())
		if err != nil {
			return err
		}
		c.differs("leaderboard %s: the counts behind its ranks do not match its entries", leaderboard.Address(season))
		err = c.mend(ctx, func(tx *store.Tx) error {
			tx.LockBoard(board)
			return leaderboards.Recount(tx, leaderboard)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *Checker) checkStats(ctx context.Context, tx *store.Tx) error {
	busy, err := jobs.Players(tx)
	if err != nil {
		return err
	}
	return inRanges(tx, "players", func(first, last int64) error {
		wrong, err := runs.WrongStats(tx, first, last)
		if err != nil {
			return err
		}
		wrong = slices.DeleteFunc(wrong, func(f runs.StatsFault) bool { return slices.Contains(busy, f.Player) })
		for _, f := range wrong {
			id, playerErr := playerID(tx, f.Player)
			season, _, err := modes.SeasonBySeq(tx, f.Season)
			if err := cmp.Or(playerErr, err); err != nil {
				return err
			}
			c.differs("player %q: their statistics in season %d of %s do not match their runs",
				id, season.Number, season.Mode)
		}
		return c.recountStats(ctx, wrong)
	})
}

func (c *Checker) recountStats(ctx context.Context, wrong []runs.StatsFault) error {
	for len(wrong) > 0 {
		season, players := nextRecount(wrong)
		err := c.mend(ctx, func(tx *store.Tx) error {
			err := modes.LockSeason(tx, season)
			accounts.LockAll(tx, players, accounts.Shared)
			runs.RecountStats(tx, season, players)
			return err
		})
		if err != nil {
			return err
		}
		wrong = wrong[len(players):]
	}
	return nil
}

// nextRecount takes the first faults that one transaction may mend. A player with very many runs goes alone.
func nextRecount(wrong []runs.StatsFault) (season model.SeasonSeq, players []int64) {
	const runsPerRecount = 5000
	season, runs := wrong[0].Season, 0
	for i, f := range wrong {
		if runs += f.Runs; i > 0 && (f.Season != season || i == faultsPerFix || runs > runsPerRecount) {
			break
		}
		players = append(players, f.Player)
	}
	return season, players
}

func (c *Checker) checkRepeats(ctx context.Context, tx *store.Tx) error {
	busy, err := jobs.Players(tx)
	if err != nil {
		return err
	}
	return inRanges(tx, "players", func(first, last int64) error {
		damage, err := copies.CheckRepeats(tx, first, last, busy)
		if err != nil {
			return err
		}
		return c.mendIndex(ctx, "repeats", damage)
	})
}

func (c *Checker) checkCopies(ctx context.Context, tx *store.Tx) error {
	stray, err := copies.CheckStrayCopies(tx)
	if err == nil {
		err = c.mendIndex(ctx, "copies", stray)
	}
	if err != nil {
		return err
	}
	return inRanges(tx, "runs", func(first, last int64) error {
		damage, err := copies.CheckCopies(tx, first, last)
		if err != nil {
			return err
		}
		return c.mendIndex(ctx, "copies", damage)
	})
}

func (c *Checker) mendIndex(ctx context.Context, name string, damage []copies.Damage) error {
	for _, d := range damage {
		c.differs("the index of %s: %d of its rows are missing or wrong", name, d.Rows)
		err := c.mend(ctx, func(tx *store.Tx) error {
			accounts.LockAll(tx, d.Players, accounts.Shared)
			d.Mend(tx)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
