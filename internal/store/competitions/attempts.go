package competitions

import (
	"errors"
	"time"

	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
)

// TakeAttempt spends one of a player's attempts at a round, and deals its game. It makes them an entrant.
func TakeAttempt(tx *store.Tx, id, playerID string, round int) (c *model.Competition, a tickets.Attempt, err error) {
	player, err := accounts.ByID(tx, playerID, accounts.Shared)
	if err != nil {
		return nil, a, err
	}
	if model.IsID(id) { // This comes before the shared lock, since two who held that would deadlock here.
		tx.Queue(`UPDATE competitions SET begun = true WHERE id = $1 AND NOT begun`, id)
	}
	if c, err = byID(tx, id, ` FOR SHARE`); err != nil {
		return nil, a, err
	}
	switch {
	case round < 1 || round > c.Rounds:
		return nil, a, model.Refuse(model.InvalidParameter, "round must be from 1 to %d in this competition", c.Rounds)
	case c.StateAt(tx.Now()) == model.Upcoming:
		return nil, a, model.Refuse(model.CompetitionClosed,
			"this competition starts at %s", c.StartsAt.Format(time.RFC3339))
	}
	if err := enter(tx, c, player, ""); err != nil {
		return nil, a, err
	}
	a = tickets.NewAttempt(round, tx.Now())
	// One statement counts and checks, so the limit holds however many ask at once.
	err = tx.Row(`
		INSERT INTO attempts AS a (player, competition, round, used, serial, issued_at, game)
		SELECT $1, seq, $3::int, 1, $4, $5, coalesce(games[$3::int], $6) FROM competitions WHERE seq = $2
		ON CONFLICT (player, competition, round) DO UPDATE
		SET used = a.used + 1, serial = excluded.serial, issued_at = excluded.issued_at, game = excluded.game
		WHERE $7::int = 0 OR a.used < $7::int RETURNING game`,
		player.Seq, c.Seq, round, a.Serial, a.IssuedAt, int64(a.Game), c.Attempts).Scan(&a.Game)
	if errors.Is(err, store.ErrNoRows) {
		err = model.Refuse(model.NoAttemptsLeft,
			"you have no attempt left at round %d: this competition allows %d", round, c.Attempts)
	}
	return c, a, err
}

// Progress is what a player has done in one round.
type Progress struct {
	// Latest is the last of the attempts that are Used. It is Unspent if no run has spent its ticket.
	Latest  tickets.Attempt
	Used    int
	Unspent bool
	// BestScore is that of their best run that ranks, or nil.
	BestScore *int
}

// ProgressOf returns a player's progress in every round, in order.
func ProgressOf(tx *store.Tx, c *model.Competition, player int64) ([]Progress, error) {
	begun, err := store.Rows(tx, func(p *Progress) []any {
		a := &p.Latest
		return []any{&a.Round, &a.Serial, &a.IssuedAt, &a.Game, &p.Used, &p.Unspent, &p.BestScore}
	}, `
		SELECT round, serial, issued_at, game, used,
			(SELECT true FROM runs WHERE ticket = a.serial AND player = a.player LIMIT 1) IS NULL,
			(SELECT score FROM runs
				WHERE player = a.player AND competition = a.competition AND round = a.round AND `+ranking+`
				ORDER BY score DESC LIMIT 1)
		FROM attempts a WHERE player = $1 AND competition = $2`, player, c.Seq)
	rounds := make([]Progress, c.Rounds)
	for i := range rounds {
		rounds[i].Latest.Round = i + 1
	}
	for _, p := range begun {
		rounds[p.Latest.Round-1] = p
	}
	return rounds, err
}

// EraseAttempts takes a deleted player off all lists of entrants, removes up to limit of their records of attempts,
// and returns how many.
func EraseAttempts(tx *store.Tx, player int64, limit int) (int, error) {
	tx.Queue(`DELETE FROM entrants WHERE player = $1`, player)
	return tx.Exec(`
		DELETE FROM attempts WHERE ctid = ANY (ARRAY(SELECT ctid FROM attempts WHERE player = $1 LIMIT $2))`,
		player, limit)
}
