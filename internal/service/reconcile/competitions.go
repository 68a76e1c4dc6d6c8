package reconcile

import (
	"context"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/jobs"
)

// checkCompetitions holds each competition's standings to its runs or, once it is final, to its stored totals.
func (c *Checker) checkCompetitions(ctx context.Context, tx *store.Tx) error {
	busy, err := jobs.Players(tx)
	if err != nil {
		return err
	}
	all, err := competitions.All(tx)
	if err != nil {
		return err
	}
	for _, competition := range all {
		involved, err := competitions.Involved(tx, competition)
		if err != nil {
			return err
		}
		involved = slices.DeleteFunc(involved, func(p int64) bool { return slices.Contains(busy, p) })
		for players := range slices.Chunk(involved, faultsPerFix) {
			if err := c.checkEntrants(ctx, tx, competition, players); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *Checker) checkEntrants(ctx context.Context, tx *store.Tx, cup *model.Competition, players []int64) error {
	wrong, err := competitions.Miscounted(tx, cup, players)
	if err != nil || len(wrong) == 0 {
		return err
	}
	for _, player := range wrong {
		id, err := playerID(tx, player)
		if err != nil {
			return err
		}
		c.differs("competition %q: player %q does not have the place that their runs earn", cup.ID, id)
	}
	return c.mend(ctx, func(tx *store.Tx) error { return competitions.LockAndRecount(tx, cup, wrong) })
}
