package accounts

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/names"
	"github.com/snakeproof/snakeproof/internal/store"
)

// Enrol makes the player for a row of an organiser's list, even if registration is closed. It returns no token.
//
// The organiser will hand the account over, so a name alone finds an existing one only among the known players,
// who take the id if they have none. Any other must have both the name and the external id, since two classes may
// both number their pupils from 1.
func (a *Accounts) Enrol(tx *store.Tx, name, externalID string, known []int64) (none Registered, err error) {
	if name, err = a.CleanName(name); err == nil && externalID != "" {
		err = model.CheckText("the id", externalID, maxExternalID)
	}
	if err != nil {
		return none, err
	}
	skeleton := names.Skeleton(name)
	found, err := query(tx, `
		WHERE p.external_id = $1
			OR ($1 = '' OR p.external_id IS NULL) AND p.name_skeleton = $2 AND p.seq = ANY ($3) AND NOT p.deleted
		ORDER BY p.external_id IS NULL`,
		externalID, skeleton, known)
	switch {
	case err != nil:
		return none, err
	case len(found) > 0 && names.Skeleton(found[0].Name) != skeleton:
		return none, model.Refuse(model.Conflict,
			"its id belongs to the player %q: give that name, or another id", found[0].Name)
	case len(found) > 0:
		tx.Queue(`UPDATE players SET external_id = nullif($2, '') WHERE seq = $1 AND external_id IS NULL`,
			found[0].Seq, externalID)
		return Registered{Player: found[0]}, nil
	}
	added, err := a.addPlayer(tx, Registration{Name: name, Division: model.Human, ExternalID: externalID})
	if err == nil {
		err = tx.Flush()
	}
	if err == nil {
		added.Player, err = ByID(tx, added.ID, NoLock)
	}
	return Registered{Player: added.Player, Created: true}, err
}
