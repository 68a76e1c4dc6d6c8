package accounts

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// PlayerColumns selects a player from a row of players that is named p. [PlayerFields] scans it.
const PlayerColumns = `p.seq, p.id, p.name, p.division, p.banned, p.name_locked, p.deleted, p.created_at`

// PlayerFields returns where each of [PlayerColumns] goes.
func PlayerFields(p *model.Player) []any {
	return []any{&p.Seq, &p.ID, &p.Name, (*string)(&p.Division), &p.Banned, &p.NameLocked, &p.Deleted, &p.CreatedAt}
}

// A Lock on a player's row orders the writes that concern them.
type Lock string

const (
	// NoLock only reads.
	NoLock Lock = ""
	// Shared keeps the player, and the status of their runs, as they are. Storing a run takes it.
	Shared Lock = " FOR KEY SHARE"
	// OwnWrites also makes the player's own writes take turns, without holding up their runs.
	OwnWrites Lock = " FOR NO KEY UPDATE"
	// Exclusive is for changing the player or the status of their runs.
	Exclusive Lock = " FOR UPDATE"
)

// ErrNoPlayer refuses an id that is unknown, or is a deleted player's.
var ErrNoPlayer = model.Refuse(model.NotFound, "there is no player with this id")

func query(tx *store.Tx, clause string, args ...any) ([]model.Player, error) {
	return store.Rows(tx, PlayerFields, `SELECT `+PlayerColumns+` FROM players p `+clause, args...)
}

// ByID returns a player.
func ByID(tx *store.Tx, id string, lock Lock) (model.Player, error) {
	player, err := ByIDEvenDeleted(tx, id, lock)
	if player.Deleted {
		return model.Player{}, ErrNoPlayer
	}
	return player, err
}

// ByIDEvenDeleted is [ByID], but also finds a player whose erasure is not finished.
func ByIDEvenDeleted(tx *store.Tx, id string, lock Lock) (model.Player, error) {
	if !model.IsID(id) {
		return model.Player{}, ErrNoPlayer
	}
	found, err := query(tx, `WHERE p.id = $1`+string(lock), id)
	if err != nil {
		return model.Player{}, err
	}
	if len(found) == 0 {
		return model.Player{}, ErrNoPlayer
	}
	return found[0], nil
}

// LockAll locks the players with these numbers.
func LockAll(tx *store.Tx, seqs []int64, lock Lock) {
	tx.Queue(`SELECT FROM players WHERE seq = ANY ($1) ORDER BY seq`+string(lock), seqs)
}

// BySeq returns the players with these numbers, deleted ones too.
func BySeq(tx *store.Tx, seqs ...int64) ([]model.Player, error) {
	return query(tx, `WHERE p.seq = ANY ($1)`, seqs)
}

// Seqs returns the numbers of those of the ids that are players'.
func Seqs(tx *store.Tx, ids []string) ([]int64, error) {
	return store.Values[int64](tx, `SELECT seq FROM players WHERE id = ANY ($1)`, ids)
}

// ExternalID returns a studio's own id for a player, or nil.
func ExternalID(tx *store.Tx, player model.Player) (id *string, err error) {
	err = tx.Row(`SELECT external_id FROM players WHERE seq = $1`, player.Seq).Scan(&id)
	return id, err
}

// SaveStanding stores a player's division, ban and name lock.
func SaveStanding(tx *store.Tx, p model.Player) {
	tx.Queue(`UPDATE players SET division = $2, banned = $3, name_locked = $4 WHERE seq = $1`,
		p.Seq, string(p.Division), p.Banned, p.NameLocked)
}

// MarkDeleted hides a player, and ends their token and external id. [Erase] removes the rest.
func (a *Accounts) MarkDeleted(tx *store.Tx, player model.Player) {
	a.setToken(tx, player, newPlayerToken(), "")
	tx.Queue(`UPDATE players SET deleted = true, external_id = NULL WHERE seq = $1`, player.Seq)
}

// Erase takes a deleted player off up to limit lists of friends, or else removes them.
// It reports whether they are gone.
func Erase(tx *store.Tx, player int64, limit int) (bool, error) {
	removed, err := tx.Exec(`
		DELETE FROM friends WHERE friend = $1 AND player = ANY (ARRAY(
			SELECT player FROM friends WHERE friend = $1 LIMIT $2))`, player, limit)
	if err != nil || removed == limit {
		return false, err
	}
	tx.Queue(`DELETE FROM players WHERE seq = $1 AND deleted`, player)
	return true, nil
}
