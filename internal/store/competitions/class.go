package competitions

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/classlist"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
)

// Enrolled is a player from a class list, with the link that signs them in.
type Enrolled struct {
	accounts.Registered
	ExternalID string
	Link       accounts.Link
}

// Enrol gives everyone on a class list an account, a place among the entrants and a sign-in link. If any row is bad,
// it names the first few, and the caller must roll back. A list that is sent again makes only new links.
func Enrol(tx *store.Tx, a *accounts.Accounts, by model.Caller, id string, rows []classlist.Row) ([]Enrolled, error) {
	const mostFaults, longestWait = 10, 90 * 24 * time.Hour
	tx.Lock("class list", "") // Two lists that share names would otherwise deadlock.
	c, err := byID(tx, id, ` FOR SHARE`)
	if err == nil {
		err = checkEnterable(c, tx.Now())
	}
	if err != nil {
		return nil, err
	}
	listed, err := store.Values[int64](tx, `SELECT player FROM entrants WHERE competition = $1 AND listed`, c.Seq)
	if err != nil {
		return nil, err
	}
	// A sheet may be printed long before the start.
	lifetime := accounts.SentLinkLifetime + min(max(c.StartsAt.Sub(tx.Now()), 0), longestWait)
	var (
		class  = make([]Enrolled, len(rows))
		faults []string
	)
	for i, row := range rows {
		e := &class[i]
		e.ExternalID = row.ID
		if e.Registered, err = a.Enrol(tx, row.Name, row.ID, listed); err == nil {
			err = enter(tx, c, e.Player, c.Invite)
		}
		if err == nil {
			tx.Queue(`UPDATE entrants SET listed = true WHERE competition = $1 AND player = $2`, c.Seq, e.Seq)
			e.Link, err = accounts.PlayerLink(tx, by, e.ID, lifetime)
		}
		if refusal, refused := errors.AsType[*model.Error](err); refused && refusal.Cause == nil {
			faults = append(faults, fmt.Sprintf("%v: %s", row, refusal.Detail))
		} else if err != nil {
			return nil, err
		}
		if len(faults) == mostFaults {
			break
		}
	}
	if faults != nil {
		return nil, model.Refuse(model.InvalidParameter, "%s", strings.Join(faults, "\n"))
	}
	return class, nil
}
