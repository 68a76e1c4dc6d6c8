package accounts

import (
	"errors"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/names"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

var errNameTaken = model.Refuse(model.NameTaken,
	"another player has this name, or one that looks the same: choose another")

// skeletonIsFree is true if no player has the skeleton $1. The unique index decides between two who take it
// at once, but cannot do all of this: names that were registered before look-alikes were refused may share one.
const skeletonIsFree = `NOT EXISTS (SELECT FROM players WHERE name_skeleton = $1)`

// isNameClash reports whether err is from the unique index on either the folded name or its skeleton.
func isNameClash(err error) bool { return store.Violates(err, "_name_") }

func cleanName(given string) (string, error) {
	name, err := names.Clean(given)
	if err != nil {
		return "", model.Refuse(model.InvalidName, "%v", err)
	}
	return name, nil
}

// CleanName returns a player's name as it will be shown, or refuses it.
func (a *Accounts) CleanName(given string) (string, error) {
	name, err := cleanName(given)
	if err == nil && a.blocked.Blocks(name) {
		return "", model.Refuse(model.InvalidName, "this name is not allowed here: choose another")
	}
	return name, err
}

// maxPastNames bounds what a player can add by renaming themselves.
const maxPastNames = 10

// Rename gives a player another name, from [Accounts.CleanName].
func Rename(tx *store.Tx, player int64, name string) error {
	var past []string
	err := tx.Row(`
		UPDATE players SET name_skeleton = $1, name = $2, name_key = $3,
			name_waiver = CASE WHEN name_skeleton = $1 THEN name_waiver ELSE 0 END,
			past_names = (name || array_remove(past_names, $2))[:$5]
		WHERE seq = $4 AND (name_skeleton = $1 OR `+skeletonIsFree+`) RETURNING past_names`,
		names.Skeleton(name), name, names.Fold(name), player, maxPastNames).Scan(&past)
	if isNameClash(err) || errors.Is(err, store.ErrNoRows) {
		return errNameTaken
	}
	if err == nil {
		saveSearchTerms(tx, player, name, past)
	}
	return err
}

// PastNames returns each player's latest former names, newest first, by the player's number.
func PastNames(tx *store.Tx, players ...model.Player) (map[int64][]string, error) {
	found, err := queryNames(tx, `WHERE seq = ANY ($1)`,
		xslices.Map(players, func(p model.Player) int64 { return p.Seq }))
	bySeq := make(map[int64][]string, len(found))
	for _, n := range found {
		bySeq[n.player] = n.past
	}
	return bySeq, err
}

type playerNames struct {
	player int64
	name   string
	past   []string
}

func queryNames(tx *store.Tx, clause string, args ...any) ([]playerNames, error) {
	return store.Rows(tx, func(n *playerNames) []any { return []any{&n.player, &n.name, &n.past} },
		`SELECT seq, name, past_names FROM players `+clause, args...)
}

// HasNamesToIndex reports whether [IndexNames] has work to do.
func HasNamesToIndex(tx *store.Tx) (has bool, err error) {
	err = tx.Row(`SELECT EXISTS (SELECT FROM players WHERE NOT name_indexed)`).Scan(&has)
	return has, err
}

// IndexNames works out the skeleton and search terms of up to limit names that a migration has marked, and returns
// how many. A name whose skeleton changes may now look like another player's, so the unique index waives it.
func IndexNames(tx *store.Tx, limit int) (int, error) {
	marked, err := queryNames(tx, `WHERE NOT name_indexed ORDER BY seq LIMIT $1 FOR NO KEY UPDATE SKIP LOCKED`, limit)
	for _, n := range marked {
		tx.Queue(`
			UPDATE players SET name_indexed = true, name_skeleton = $2,
				name_waiver = CASE WHEN name_skeleton = $2 THEN name_waiver ELSE seq END
			WHERE seq = $1`, n.player, names.Skeleton(n.name))
		saveSearchTerms(tx, n.player, n.name, n.past)
	}
	return len(marked), err
}
