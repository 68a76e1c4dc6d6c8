package moderation

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/jobs"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

// Change changes the fields of a player that are not nil. Players may change their own name,
// and move themselves to the bot division. All else needs a moderator.
type Change struct {
	Name       *string
	Division   *model.Division
	Banned     *bool
	NameLocked *bool
	// Reason goes into the history with a moderator's change.
	Reason string

	// partOf and isUndo go into the history, for a change that comes with a ruling or undoes one.
	partOf int64
	isUndo bool
}

// ChangePlayer applies a player's own change, or a moderator's.
func (m *Moderation) ChangePlayer(tx *store.Tx, by model.Caller, id string, change Change) (model.Player, error) {
	if err := m.check(by, &change); err != nil {
		return model.Player{}, err
	}
	player, err := accounts.ByID(tx, id, accounts.Exclusive)
	if err != nil {
		return player, err
	}
	if !by.Moderates() {
		if err := change.checkOwn(player); err != nil {
			return player, err
		}
	}
	competitions.LockForRuling(tx, player.Seq)
	action := func(name string) model.Action {
		return model.Action{
			Name: name, By: by, PlayerID: id, Reason: change.Reason, PartOf: change.partOf, IsUndo: change.isUndo,
		}
	}
	record := func(name string) { accounts.RecordAction(tx, action(name)) }
	if formerName := player.Name; set(&player.Name, change.Name) {
		if err := accounts.Rename(tx, player.Seq, player.Name); err != nil {
			return player, err
		}
		if err := accounts.RecordRename(tx, action("rename"), player.Seq, formerName); err != nil {
			return player, err
		}
	}
	if set(&player.NameLocked, change.NameLocked) {
		record(either(player.NameLocked, "lock_name", "unlock_name"))
	}
	if set(&player.Division, change.Division) {
		record("move_to_" + string(player.Division))
		journal.Public.Append(tx, event.Event{
			Type: event.PlayerMoved, At: tx.Now(), PlayerID: id, Division: string(player.Division),
		})
		jobs.Add(tx, jobs.Moved, by, player, nil)
	}
	if set(&player.Banned, change.Banned) {
		record(either(player.Banned, accounts.ActionBan, "unban"))
		kind := either(player.Banned, event.PlayerBanned, event.PlayerUnbanned)
		journal.Public.Append(tx, event.Event{Type: kind, At: tx.Now(), PlayerID: id})
		jobs.Add(tx, jobs.BanChanged, by, player, nil)
	}
	accounts.SaveStanding(tx, player)
	return player, nil
}

// checkOwn refuses what a player may not do to their own account.
func (c Change) checkOwn(player model.Player) error {
	moves := c.Division != nil && *c.Division != player.Division
	switch {
	case c.Name != nil && player.NameLocked:
		return model.Refuse(model.Forbidden, "a moderator has locked this name")
	case moves && player.Division == model.Bot:
		return model.Refuse(model.Forbidden, "only a moderator can move a player from the bot division to the human one")
	case moves && player.Banned: // The move would withdraw the disputes that may be behind the ban.
		return model.Refuse(model.Forbidden, "a banned player cannot change division: ask a moderator")
	}
	return nil
}

// check refuses a change that is wrong for any player, and cleans its name.
func (m *Moderation) check(by model.Caller, change *Change) error {
	switch {
	case (change.Banned != nil || change.NameLocked != nil) && !by.Moderates():
		return model.Refuse(model.Forbidden, "only a moderator can set banned or name_locked")
	case *change == Change{Reason: change.Reason}:
		return model.Refuse(model.InvalidParameter,
			"there is nothing to change: give name or division or, as a moderator, banned or name_locked")
	}
	if change.Division != nil {
		if err := change.Division.Check(); err != nil {
			return err
		}
	}
	if change.Name != nil {
		name, err := m.Accounts.CleanName(*change.Name)
		if err != nil {
			return err
		}
		change.Name = &name
	}
	return checkOptionalReason(change.Reason)
}

func checkOptionalReason(reason string) error {
	if reason == "" {
		return nil
	}
	return model.CheckReason(reason)
}

// set assigns a value if one is given, and reports whether the field changed.
func set[T comparable](field, value *T) bool {
	if value == nil || *field == *value {
		return false
	}
	*field = *value
	return true
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// DeletePlayer ends an account. Its job erases the player's name, runs and complaints, and closes up the ranks.
func (m *Moderation) DeletePlayer(tx *store.Tx, by model.Caller, id, reason string) (model.Player, error) {
	if err := checkOptionalReason(reason); err != nil {
		return model.Player{}, err
	}
	player, err := accounts.ByIDEvenDeleted(tx, id, accounts.Exclusive)
	if err != nil || player.Deleted {
		return player, err
	}
	if player.Banned && !by.Moderates() {
		return player, model.Refuse(model.Forbidden, "a banned player cannot delete their account: ask a moderator")
	}
	competitions.LockForRuling(tx, player.Seq)
	m.Accounts.MarkDeleted(tx, player)
	accounts.RecordAction(tx, model.Action{Name: accounts.ActionDelete, By: by, PlayerID: id, Reason: reason})
	journal.Public.Append(tx, event.Event{Type: event.PlayerDeleted, At: tx.Now(), PlayerID: id})
	jobs.Add(tx, jobs.Deleted, by, player, nil)
	return player, nil
}
