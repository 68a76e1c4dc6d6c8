package accounts

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// maxFriends leaves room for the player among the 200 that a leaderboard can be asked for.
const maxFriends = 199

// Friends returns the players on a player's list, by name.
func Friends(tx *store.Tx, player int64) ([]model.Player, error) {
	// Sorting by an expression keeps the planner from walking every player in the order of the index on name_key.
	return query(tx, `
		WHERE p.seq = ANY (ARRAY(SELECT friend FROM friends WHERE player = $1)) AND NOT p.deleted
		ORDER BY p.name_key || ''`, player)
}

// AddFriend puts a player on the caller's list. Doing so again changes nothing.
func AddFriend(tx *store.Tx, by model.Caller, friendID string) error {
	if friendID == by.ID {
		return model.Refuse(model.Conflict, "this is you, and your own entry is shown among your friends' already")
	}
	if _, err := ByID(tx, by.ID, OwnWrites); err != nil {
		return err
	}
	friend, err := ByID(tx, friendID, Shared)
	if err != nil {
		return err
	}
	var others int
	err = tx.Row(`SELECT count(*) FROM friends WHERE player = $1 AND friend <> $2`, by.Seq, friend.Seq).Scan(&others)
	if err != nil {
		return err
	}
	if others >= maxFriends {
		return model.Refuse(model.Conflict,
			"you have %d friends, which is the most allowed: remove one first", maxFriends)
	}
	tx.Queue(`INSERT INTO friends (player, friend) VALUES ($1, $2) ON CONFLICT DO NOTHING`, by.Seq, friend.Seq)
	return nil
}

// RemoveFriend takes a player off the caller's list, if they are on it.
func RemoveFriend(tx *store.Tx, by model.Caller, friendID string) error {
	friend, err := ByID(tx, friendID, NoLock)
	if err == nil {
		tx.Queue(`DELETE FROM friends WHERE player = $1 AND friend = $2`, by.Seq, friend.Seq)
	}
	return err
}
