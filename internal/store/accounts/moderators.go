package accounts

import (
	"errors"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/names"
	"github.com/snakeproof/snakeproof/internal/store"
)

func newModeratorToken() string { return moderatorTokenPrefix + model.NewID() }

// AddModerator makes a moderator, and returns them with their token. The name of one who was revoked is free again.
func AddModerator(tx *store.Tx, by model.Caller, name string) (m model.Moderator, token string, err error) {
	if name, err = cleanName(name); err != nil {
		return m, "", err
	}
	// No unique index can do this: moderators who were added before it was refused may share a name.
	tx.Lock("moderators' names", "")
	namesakes, err := ModeratorsNamed(tx, name)
	if err != nil {
		return m, "", err
	}
	if len(namesakes) > 0 {
		return m, "", model.Refuse(model.NameTaken,
			"another moderator has this name, or one that looks the same: choose another, or give them a new link")
	}
	m, token = model.Moderator{ID: model.NewID(), Name: name, CreatedAt: tx.Now()}, newModeratorToken()
	hash := HashToken(token)
	tx.Queue(`INSERT INTO moderators (id, name, token_hash, created_at) VALUES ($1, $2, $3, $4)`,
		m.ID, m.Name, hash[:], m.CreatedAt)
	RecordAction(tx, model.Action{Name: "add_moderator", By: by, ModeratorID: m.ID})
	return m, token, nil
}

// Moderators returns all moderators, revoked ones too, oldest first.
func Moderators(tx *store.Tx) ([]model.Moderator, error) {
	return store.Rows(tx, func(m *model.Moderator) []any {
		return []any{&m.ID, &m.Name, &m.CreatedAt, &m.RevokedAt, &m.Suspended}
	}, `SELECT id, name, created_at, revoked_at, suspended FROM moderators ORDER BY created_at, id`)
}

// ModeratorsNamed returns the moderators who are not revoked, and whose names could be taken for this one.
func ModeratorsNamed(tx *store.Tx, name string) ([]model.Moderator, error) {
	all, err := Moderators(tx)
	folded, skeleton := names.Fold(name), names.Skeleton(name)
	return slices.DeleteFunc(all, func(m model.Moderator) bool {
		return m.RevokedAt != nil || names.Fold(m.Name) != folded && names.Skeleton(m.Name) != skeleton
	}), err
}

var errNoModerator = model.Refuse(model.NotFound, "there is no moderator with this id")

// ModeratorName returns the name of a moderator who is known to exist.
func ModeratorName(tx *store.Tx, id string) (name string, err error) {
	err = tx.Row(`SELECT name FROM moderators WHERE id = $1`, id).Scan(&name)
	return name, err
}

// ResumeModerator ends the suspension that a restore put on a moderator.
func ResumeModerator(tx *store.Tx, id string) error {
	if !model.IsID(id) {
		return errNoModerator
	}
	found, err := tx.Exec(`UPDATE moderators SET suspended = false WHERE id = $1`, id)
	if err == nil && found == 0 {
		return errNoModerator
	}
	return err
}

// RevokeModerator ends a moderator's token. Doing so again changes nothing.
func RevokeModerator(tx *store.Tx, by model.Caller, id string) error {
	if !model.IsID(id) {
		return errNoModerator
	}
	var revoked bool
	err := tx.Row(`SELECT revoked_at IS NOT NULL FROM moderators WHERE id = $1 FOR UPDATE`, id).Scan(&revoked)
	if errors.Is(err, store.ErrNoRows) {
		return errNoModerator
	}
	if err != nil || revoked {
		return err
	}
	tx.Queue(`UPDATE moderators SET revoked_at = $2 WHERE id = $1`, id, tx.Now())
	RecordAction(tx, model.Action{Name: "revoke_moderator", By: by, ModeratorID: id})
	return nil
}
