package runs

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
)

const list paging.List = 'r'

// Page is a part of a list of runs.
type Page = paging.Page[*model.Run]

// OfPlayer returns a page of a player's runs with their histories, newest first. Rejected runs are listed only for
// their owner and moderators, since anyone else could mend one and submit it first. For others a page may be short.
func OfPlayer(tx *store.Tx, reader model.Caller, playerID string, page paging.Request) (Page, error) {
	player, err := accounts.ByID(tx, playerID, accounts.NoLock)
	if err != nil {
		return Page{}, err
	}
	return scan(tx, reader, page, `runs WHERE player = @player`, `@all OR status <> 'rejected'`, store.Args{
		"player": player.Seq, "all": reader.Moderates() || reader.ID == player.ID, "scanned": 2 * paging.MaxLimit,
	})
}

// Latest returns a player's last hundred runs, newest first.
func Latest(tx *store.Tx, player int64) ([]*model.Run, error) {
	return query(tx, `WHERE r.player = $1 ORDER BY r.seq DESC LIMIT 100`, player)
}

// Filter picks runs by those of its fields that are not nil. An empty text picks the runs that have none.
type Filter struct {
	Status, Client, Mode, LikelyCause *string
	// Group is a group of rejections.
	Group *int64
}

// Matching returns a page of all players' runs with their histories, newest first. It may be short.
func Matching(tx *store.Tx, reader model.Caller, f Filter, page paging.Request) (Page, error) {
	const rejections = `(SELECT run AS seq, in_group, cause FROM rejections) j,
		LATERAL (SELECT status, client, season FROM runs WHERE seq = j.seq LIMIT 1) r`
	from, wanted := `runs WHERE true`, `coalesce(status = @status, true) AND coalesce(coalesce(client, '') = @client, true)
		AND (@mode::text IS NULL OR season = ANY (ARRAY(SELECT seq FROM seasons WHERE mode = @mode)))`
	if f.Group != nil || f.LikelyCause != nil || f.Status != nil && *f.Status == string(model.Rejected) {
		from, wanted = rejections+` WHERE true`, wanted+` AND coalesce(coalesce(cause, '') = @cause, true)`
	}
	if f.Group != nil {
		from += ` AND in_group = @group`
	}
	return scan(tx, reader, page, from, wanted, store.Args{
		"status": f.Status, "client": f.Client, "mode": f.Mode, "cause": f.LikelyCause, "group": f.Group,
		"scanned": 20 * paging.MaxLimit,
	})
}

// scan makes a page of the wanted ones among the next @scanned runs. A scan that reaches that bound leaves its
// last run to begin the next page.
func scan(tx *store.Tx, reader model.Caller, page paging.Request, from, wanted string, args store.Args) (Page, error) {
	before, err := list.Before(page)
	if err != nil {
		return Page{}, err
	}
	var (
		found  Page
		listed []int64
		seq    int64
		last   bool
	)
	args["before"], args["limit"] = before, page.Size()+1
	tx.Queue(`
		SELECT seq, last FROM (
			SELECT seq, `+wanted+` AS wanted, row_number() OVER (ORDER BY seq DESC) = @scanned AS last
			FROM `+from+` AND seq < @before ORDER BY seq DESC LIMIT @scanned
		) scanned WHERE last OR wanted LIMIT @limit`, args,
	).ForEach([]any{&seq, &last}, func() error {
		switch {
		case len(listed) == page.Size():
			found.Next = list.Cursor(listed[len(listed)-1])
		case last:
			found.Next = list.Cursor(seq + 1)
		default:
			listed = append(listed, seq)
		}
		return nil
	})
	if err := tx.Flush(); err != nil {
		return found, err
	}
	if found.Items, err = query(tx, `WHERE r.seq = ANY ($1) ORDER BY r.seq DESC`, listed); err != nil {
		return found, err
	}
	for _, run := range found.Items {
		run.RevealTo(reader)
	}
	return found, accounts.AddHistory(tx, found.Items...)
}
