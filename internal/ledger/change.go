package ledger

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
)

// ChangePlayer renames a player, or applies a moderator's change, and mends their standings.
func (l *Ledger) ChangePlayer(ctx context.Context, by Caller, id string, change client.PlayerChange) (client.Player, error) {
	if err := l.checkChange(by, &change); err != nil {
		return client.Player{}, err
	}
	_, err := write(ctx, l, func(ctx context.Context, tx pgx.Tx) (nothing, error) {
		return nothing{}, l.changePlayer(ctx, tx, by, id, change)
	})
	if err != nil {
		return client.Player{}, err
	}
	return l.Player(ctx, id) // statistics are summed without the lock
}

func (l *Ledger) changePlayer(ctx context.Context, tx pgx.Tx, by Caller, id string, change client.PlayerChange) error {
	player, err := playerByID(ctx, tx, id)
	if err != nil {
		return err
	}
	if player.NameLocked && !by.Moderates() {
		return Refuse(Forbidden, "a moderator has locked this name")
	}
	before := player.Player
	for _, name := range player.apply(change) {
		if _, err := l.record(ctx, tx, by, action{name: name, playerID: id, reason: change.Reason}); err != nil {
			return err
		}
	}
	_, err = tx.Exec(ctx, `UPDATE players SET name = $2, name_key = $3, division = $4, banned = $5, name_locked = $6 WHERE seq = $1`,
		player.seq, player.Name, nameKey(player.Name), string(player.Division), player.Banned, player.NameLocked)
	if err != nil || (player.Division == before.Division && player.Banned == before.Banned) {
		return explainTakenName(err)
	}
	if player.Division != before.Division {
		if err := l.reviewFlags(ctx, tx, by, player); err != nil {
			return err
		}
	}
	if err := requeueDisputes(ctx, tx, player); err != nil {
		return err
	}
	return reseat(ctx, tx, player.seq)
}

// checkChange also cleans the change's name.
func (l *Ledger) checkChange(by Caller, change *client.PlayerChange) error {
	moderation := change.Division != nil || change.Banned != nil || change.NameLocked != nil
	switch {
	case moderation && !by.Moderates():
		return Refuse(Forbidden, "only a moderator can set division, banned or name_locked")
	case !moderation && change.Name == nil:
		return Refuse(InvalidParameter, "there is nothing to change: give name or, as a moderator, division, banned or name_locked")
	}
	if change.Division != nil {
		if err := checkDivision(*change.Division); err != nil {
			return err
		}
	}
	if change.Name != nil {
		name, err := l.playerName(*change.Name)
		if err != nil {
			return err
		}
		change.Name = &name
	}
	if change.Reason != "" {
		return checkReason(change.Reason)
	}
	return nil
}

// apply changes the player, and names the actions that made a difference.
func (a *account) apply(change client.PlayerChange) (actions []string) {
	if set(&a.Name, change.Name) {
		actions = append(actions, "rename")
	}
	if set(&a.NameLocked, change.NameLocked) {
		actions = append(actions, map[bool]string{true: "lock_name", false: "unlock_name"}[a.NameLocked])
	}
	if set(&a.Division, change.Division) {
		actions = append(actions, "move_to_"+string(a.Division))
	}
	if set(&a.Banned, change.Banned) {
		actions = append(actions, map[bool]string{true: "ban", false: "unban"}[a.Banned])
	}
	return actions
}

// set assigns a value if one is given, and reports whether the field changed.
func set[T comparable](field, value *T) bool {
	if value == nil || *field == *value {
		return false
	}
	*field = *value
	return true
}
