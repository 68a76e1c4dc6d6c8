package competitions

import (
	"crypto/subtle"
	"errors"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

// Bar says why a player cannot take a competition's tickets. It is empty if nothing of the kind stops them.
type Bar string

// The bars.
const (
	Uninvited Bar = "uninvited"
	Removed   Bar = "removed"
)

// BarOn returns what bars a player from a competition.
func BarOn(tx *store.Tx, c *model.Competition, player int64) (Bar, error) {
	var removed bool
	err := tx.Row(`SELECT removed FROM entrants WHERE competition = $1 AND player = $2`, c.Seq, player).Scan(&removed)
	switch {
	case removed:
		return Removed, nil
	case !errors.Is(err, store.ErrNoRows):
		return "", err
	case c.Private():
		return Uninvited, nil
	}
	return "", nil
}

// IsRemoved asks whether a run's player has been removed from its competition.
func IsRemoved(tx *store.Tx, run *model.Run) store.Pending[bool] {
	if run.Competition.Seq == 0 {
		return func() (bool, error) { return false, nil }
	}
	var removed bool
	tx.Queue(`SELECT EXISTS (SELECT FROM entrants WHERE competition = $1 AND player = $2 AND removed)`,
		run.Competition.Seq, run.Player.Seq).Scan(&removed)
	return store.Later(tx, &removed)
}

// Enter makes a player an entrant. A private competition needs its invitation, unless they are one already.
func Enter(tx *store.Tx, id, playerID, invite string) error {
	player, err := accounts.ByID(tx, playerID, accounts.Shared)
	if err != nil {
		return err
	}
	c, err := byID(tx, id, ` FOR SHARE`)
	if err != nil {
		return err
	}
	return enter(tx, c, player, invite)
}

func enter(tx *store.Tx, c *model.Competition, player model.Player, invite string) error {
	bar, err := BarOn(tx, c, player.Seq)
	switch {
	case err != nil:
		return err
	case bar == Removed:
		return model.Refuse(model.Forbidden, "the organiser has removed this player from the competition")
	case bar == Uninvited && subtle.ConstantTimeCompare([]byte(invite), []byte(c.Invite)) == 0:
		return model.Refuse(model.Forbidden,
			"this competition is private: to enter it, follow the invitation link from its organiser")
	case !c.Admits(player.Division):
		return model.Refuse(model.Forbidden,
			"this competition is for the %s division, and this player is in the %s one", c.Division, player.Division)
	}
	if err := checkEnterable(c, tx.Now()); err != nil {
		return err
	}
	tx.Queue(`INSERT INTO entrants (competition, player) VALUES ($1, $2) ON CONFLICT DO NOTHING`, c.Seq, player.Seq)
	return nil
}

func checkEnterable(c *model.Competition, now time.Time) error {
	switch {
	case c.Cancelled:
		return model.Refuse(model.CompetitionClosed, "this competition is cancelled")
	case !now.Before(c.EndsAt) || c.FinalAt != nil:
		return model.Refuse(model.CompetitionClosed,
			"this competition has issued no tickets since %s", c.EndsAt.Format(time.RFC3339))
	}
	return nil
}

// Remove takes a player out of a competition for good, unless it has already. They need not have entered it yet.
func Remove(tx *store.Tx, by model.Caller, id, playerID string) error {
	c, err := byID(tx, id, ` FOR SHARE`)
	if err != nil {
		return err
	}
	if c.FinalAt != nil {
		return errFinal
	}
	tx.LockBoard(c.Mode.Board)
	player, err := accounts.ByID(tx, playerID, accounts.NoLock)
	if err != nil {
		return err
	}
	changed, err := tx.Exec(`
		INSERT INTO entrants AS e (competition, player, removed) VALUES ($1, $2, true)
		ON CONFLICT (competition, player) DO UPDATE SET removed = true WHERE NOT e.removed`, c.Seq, player.Seq)
	if changed == 0 {
		return err
	}
	accounts.RecordAction(tx, model.Action{
		Name: "remove_entrant", By: by, PlayerID: player.ID, Reason: "From the competition " + c.Name + ".",
	})
	journal.Public.Append(tx,
		event.Event{Type: event.EntrantRemoved, At: tx.Now(), CompetitionID: c.ID, PlayerID: player.ID})
	return recount(tx, c, []int64{player.Seq})
}

const entrantList paging.List = 'n'

// stillEntered are the entrants e of the competition $1 who are neither removed nor deleted, with their players p.
const stillEntered = ` FROM entrants e, LATERAL (SELECT * FROM players WHERE seq = e.player LIMIT 1) p
	WHERE e.competition = $1 AND NOT e.removed AND NOT p.deleted`

// Entrants returns a page of a competition's entrants, the newest accounts first.
func Entrants(tx *store.Tx, c *model.Competition, page paging.Request) (paging.Page[model.Player], error) {
	before, err := entrantList.Before(page)
	if err != nil {
		return paging.Page[model.Player]{}, err
	}
	found, err := store.Rows(tx, accounts.PlayerFields,
		`SELECT `+accounts.PlayerColumns+stillEntered+` AND e.player < $2 ORDER BY e.player DESC LIMIT $3`,
		c.Seq, before, page.Size()+1)
	return paging.Cut(page, found, func(p model.Player) string { return entrantList.Cursor(p.Seq) }), err
}
