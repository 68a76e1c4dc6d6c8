// Package runs stores runs with their replays, and reads them back.
package runs

import (
	"errors"

	"github.com/snakeproof/snakeproof/internal/store/modes"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// Runs from before refereeing have no reason for not being refereed, so the two that follow from other columns are
// worked out here.
const columns = accounts.PlayerColumns + `, ` + modes.SeasonColumns + `,
	r.seq, r.id, r.board, r.game, r.clock, r.submitted_at, r.daily, r.repeated_at, coalesce(r.client, ''),
	r.score, r.length, r.apples, r.ticks, r.last_apple_tick, r.outcome,
	r.status, coalesce(r.rejection_code, ''), coalesce(r.rejection_detail, ''), nullif(r.flags, '[]'), r.reviewed,
	coalesce(r.not_live_reason, ''),
	CASE WHEN r.not_live_reason IS NOT NULL THEN 'not_live' WHEN r.daily THEN 'open_deal'
		ELSE coalesce(r.not_refereed_reason, '') END,
	coalesce(r.competition, 0),
	CASE WHEN r.competition IS NULL THEN '' ELSE (SELECT id FROM competitions WHERE seq = r.competition) END,
	coalesce(r.round, 0), coalesce(r.not_counted_reason, ''), sealed_until(r.competition),
	r.competition IS NOT NULL AND (SELECT admits_people FROM competitions WHERE seq = r.competition)`

const withPlayers = ` FROM runs r, LATERAL (SELECT * FROM players WHERE seq = r.player LIMIT 1) p,
	LATERAL (SELECT * FROM seasons WHERE seq = r.season LIMIT 1) s `

func fields(r *model.Run) []any {
	result, part := &r.Result, &r.Competition
	return append(append(accounts.PlayerFields(&r.Player), modes.SeasonFields(&r.Season)...),
		&r.Seq, &r.ID, (*store.Board)(&r.Board), &r.Game, (*string)(&r.Clock), &r.SubmittedAt, &r.Daily, &r.RepeatedAt,
		&r.Client,
		&result.Score, &result.Length, &result.Apples, &result.Ticks, &result.LastAppleTick, (*string)(&result.Outcome),
		(*string)(&r.Status), (*string)(&r.Code), &r.Detail, &r.Flags, &r.Reviewed,
		(*string)(&r.NotLive), (*string)(&r.NotRefereed),
		&part.Seq, &part.ID, &part.Round, (*string)(&part.NotCounted), &part.SealedUntil, &part.BotContest)
}

// query returns the runs that a clause about runs r picks.
func query(tx *store.Tx, clause string, args ...any) ([]*model.Run, error) {
	rows, err := store.Rows(tx, fields, `SELECT `+columns+withPlayers+clause, args...)
	runs := make([]*model.Run, len(rows))
	for i := range rows {
		runs[i] = &rows[i]
		runs[i].Sealed = runs[i].Competition.SealedAt(tx.Now())
	}
	return runs, err
}

// Seqs returns the runs' numbers.
func Seqs(runs []*model.Run) []int64 {
	return xslices.Map(runs, func(r *model.Run) int64 { return r.Seq })
}

// BySeq returns those of the numbered runs that exist.
func BySeq(tx *store.Tx, seqs []int64) (map[int64]*model.Run, error) {
	if len(seqs) == 0 {
		return nil, nil
	}
	runs, err := query(tx, `WHERE r.seq = ANY ($1)`, seqs)
	bySeq := make(map[int64]*model.Run, len(runs))
	for _, run := range runs {
		bySeq[run.Seq] = run
	}
	return bySeq, err
}

// After returns up to limit runs that follow a player's run, in the order of players and acceptance, as far as
// lastPlayer.
func After(tx *store.Tx, player, run, lastPlayer int64, limit int) ([]*model.Run, error) {
	return query(tx, `WHERE (r.player, r.seq) > ($1, $2) AND r.player <= $3 ORDER BY r.player, r.seq LIMIT $4`,
		player, run, lastPlayer, limit)
}

// ByID returns a run with its history.
func ByID(tx *store.Tx, id string) (*model.Run, error) {
	if !model.IsID(id) {
		return nil, errNoRun
	}
	found, err := query(tx, `WHERE r.id = $1`, id)
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, whyNoRun(tx, id)
	case found[0].Player.Deleted:
		return nil, errErased
	}
	return found[0], accounts.AddHistory(tx, found[0])
}

// Lock is [ByID] after taking a lock on the run's player.
func Lock(tx *store.Tx, id string, lock accounts.Lock) (*model.Run, error) {
	if model.IsID(id) {
		tx.Queue(`SELECT FROM players WHERE seq = (SELECT player FROM runs WHERE id = $1)`+string(lock), id)
	}
	return ByID(tx, id)
}

var (
	errNoRun = model.Refuse(model.NotFound,
		"there is no run with this id; a rejected attempt is kept only for a time")
	errErased            = model.Refuse(model.Deleted, "this run was erased with its player's account")
	errErasedByModerator = model.Refuse(model.Deleted, "this run was erased when a moderator deleted its player's account")
)

func whyNoRun(tx *store.Tx, id string) error {
	var byModerator bool
	switch err := tx.Row(`SELECT by_moderator FROM deleted_runs WHERE id = $1`, id).Scan(&byModerator); {
	case errors.Is(err, store.ErrNoRows):
		return errNoRun
	case err != nil:
		return err
	case byModerator:
		return errErasedByModerator
	}
	return errErased
}
