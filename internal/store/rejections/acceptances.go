package rejections

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// Acceptance is a part of a moderator's order to accept a group's attempts.
type Acceptance struct {
	By     model.Caller
	Reason string
	// Attempts are the numbers of those that come next, oldest first. There are none at the order's end.
	Attempts []int64

	group, after, last int64
}

// OrderAcceptance records that the attempts which a group has now are to be accepted.
func OrderAcceptance(tx *store.Tx, group int64, by model.Caller, reason string) {
	tx.Queue(`
		INSERT INTO acceptances (in_group, last_run, actor_role, actor_id, reason)
		SELECT seq, `+latestIn(`$1`)+`, $2, $3, $4 FROM rejection_groups WHERE seq = $1 FOR KEY SHARE
		ON CONFLICT (in_group) DO UPDATE SET
			last_run = excluded.last_run, actor_role = $2, actor_id = $3, reason = $4`,
		group, string(by.Role), by.ID, reason)
}

// NextAcceptance returns up to limit attempts of one order, if there is any.
func NextAcceptance(tx *store.Tx, limit int) ([]Acceptance, error) {
	return store.Rows(tx, func(a *Acceptance) []any {
		return []any{&a.group, &a.after, &a.last, &a.By.Role, &a.By.ID, &a.Reason, &a.Attempts}
	}, `
		SELECT in_group, after_run, last_run, actor_role, actor_id, reason, ARRAY(
			SELECT run FROM rejections
			WHERE (in_group, run) > (a.in_group, a.after_run) AND (in_group, run) <= (a.in_group, a.last_run)
			ORDER BY in_group, run LIMIT $1)
		FROM acceptances a ORDER BY in_group LIMIT 1`, limit)
}

// Done moves the order on past this part, or removes it at its end.
func (a Acceptance) Done(tx *store.Tx) error {
	if n := len(a.Attempts); n > 0 {
		tx.Queue(`UPDATE acceptances SET after_run = $3 WHERE in_group = $1 AND after_run = $2`,
			a.group, a.after, a.Attempts[n-1])
	} else {
		tx.Queue(`DELETE FROM acceptances WHERE in_group = $1 AND last_run = $2`, a.group, a.last)
	}
	return nil
}
