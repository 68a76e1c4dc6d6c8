package competitions

import (
	"maps"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// Add makes the standings follow some runs that have just been stored. Each costs one look at the best earlier run of
// its round, however many rounds there are. The caller holds the locks of the board, the players and the competition.
func Add(tx *store.Tx, c *model.Competition, arrived []*model.Run) error {
	arrived = slices.DeleteFunc(slices.Clone(arrived), func(r *model.Run) bool {
		return r.Competition.Seq != c.Seq || !r.Competition.Counted() || r.Status != model.Verified ||
			!r.Player.Ranks() || !c.Admits(r.Player.Division)
	})
	if len(arrived) == 0 {
		return nil
	}
	priors, err := priorsOf(tx, c, arrived)
	if err != nil {
		return err
	}
	players := xslices.Map(arrived, func(r *model.Run) int64 { return r.Player.Seq })
	stored, err := storedTotals(tx, c, players)
	if err != nil {
		return err
	}
	improved, stale := map[int64]Total{}, map[int64]bool{}
	for i, run := range arrived {
		switch player, prior := run.Player.Seq, priors[i]; {
		case prior.busy:
			stale[player] = true
		case !prior.played || beats(run.Result, prior.best):
			total, changed := improved[player]
			if at := slices.IndexFunc(stored, func(t Total) bool { return t.Player == player }); !changed && at >= 0 {
				total = stored[at]
			}
			improved[player] = total.with(c, run, prior)
		}
	}
	if len(improved) > 0 {
		err = place(tx, c, slices.Collect(maps.Keys(improved)), slices.Collect(maps.Values(improved)))
	}
	if err == nil && len(stale) > 0 {
		err = recount(tx, c, slices.Collect(maps.Keys(stale)))
	}
	return err
}

// prior is how a run's round stood before it.
type prior struct {
	played bool
	best   engine.Result
	// busy is true if the player's stored total has yet to follow a ruling, and so cannot be built on.
	busy bool
}

func priorsOf(tx *store.Tx, c *model.Competition, arrived []*model.Run) ([]prior, error) {
	// No index can serve "seq + 0", so the planner takes runs_by_round and not the index of all the player's runs.
	return store.Rows(tx, func(p *prior) []any {
		return []any{
			&p.played, &p.best.Score, &p.best.LastAppleTick, &p.best.Ticks,
			(*string)(&p.best.Outcome), &p.busy,
		}
	}, `
		SELECT best.score IS NOT NULL, coalesce(best.score, 0), coalesce(best.last_apple_tick, 0),
			coalesce(best.ticks, 0), coalesce(best.outcome, ''),
			(SELECT true FROM jobs WHERE player = a.player LIMIT 1) IS NOT NULL
		FROM unnest($2::bigint[], $3::int[], $4::bigint[]) WITH ORDINALITY AS a (player, round, seq, place)
		LEFT JOIN LATERAL (
			SELECT score, last_apple_tick, ticks, outcome FROM runs
			WHERE player = a.player AND competition = $1 AND round = a.round AND `+ranking+` AND seq + 0 < a.seq
			ORDER BY score DESC, last_apple_tick, seq LIMIT 1
		) best ON true
		ORDER BY a.place`, c.Seq,
		xslices.Map(arrived, func(r *model.Run) int64 { return r.Player.Seq }),
		xslices.Map(arrived, func(r *model.Run) int32 { return int32(r.Competition.Round) }),
		xslices.Map(arrived, func(r *model.Run) int64 { return r.Seq }))
}

func beats(a, b engine.Result) bool {
	return a.Score > b.Score || (a.Score == b.Score && a.LastAppleTick < b.LastAppleTick)
}

// with returns the total once a run has become the best of its round.
func (t Total) with(c *model.Competition, run *model.Run, replaced prior) Total {
	if replaced.played {
		t.count(replaced.best, -1)
	}
	t.count(run.Result, +1)
	if len(t.RoundScores) == 0 {
		t.RoundScores = slices.Repeat([]int{NotPlayed}, c.Rounds)
	}
	t.RoundScores[run.Competition.Round-1] = run.Result.Score
	if t.Player, t.PlayerID = run.Player.Seq, run.Player.ID; run.Seq > t.Run {
		t.Run, t.RunID = run.Seq, run.ID
	}
	return t
}

func (t *Total) count(r engine.Result, sign int) {
	t.Score += int64(sign * r.Score)
	t.Ticks += int64(sign * r.LastAppleTick)
	t.AllTicks += int64(sign * r.Ticks)
	t.SquaredTicks += int64(sign*r.Ticks) * int64(r.Ticks)
	if t.RoundsPlayed += sign; r.Outcome == engine.Won {
		t.Wins += sign
	}
}
