package disputes

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
)

const (
	queueList  paging.List = 'q'
	caseList   paging.List = 'k'
	closedList paging.List = 'c'
	ownList    paging.List = 'd'
)

// Page is a part of a list of disputes.
type Page = paging.Page[model.Dispute]

func describePage(tx *store.Tx, reader model.Caller, page paging.Page[row]) (Page, error) {
	described, err := describe(tx, reader, page.Items)
	return Page{Items: described, Next: page.Next}, err
}

// Closed returns a page of the closed disputes, the latest ruling first.
func Closed(tx *store.Tx, reader model.Caller, page paging.Request) (Page, error) {
	before, err := closedList.Before(page)
	if err != nil {
		return Page{}, err
	}
	rows, err := query(tx, `disputes WHERE ruling < $1 ORDER BY ruling DESC LIMIT $2`, before, page.Size()+1)
	if err != nil {
		return Page{}, err
	}
	return describePage(tx, reader, paging.Cut(page, rows, func(d row) string { return closedList.Cursor(d.ruling) }))
}

// Own returns a page of the disputes about a player's runs, and of those in which they complained, newest first.
func Own(tx *store.Tx, player model.Caller, page paging.Request) (Page, error) {
	before, err := ownList.Before(page)
	if err != nil {
		return Page{}, err
	}
	rows, err := query(tx, `disputes WHERE seq = ANY (ARRAY(
			(SELECT seq FROM disputes WHERE player = $1 AND seq < $2 ORDER BY seq DESC LIMIT $3)
			UNION (SELECT DISTINCT dispute FROM complaints WHERE player = $1 AND dispute < $2 ORDER BY dispute DESC LIMIT $3)
		)) ORDER BY seq DESC LIMIT $3`, player.Seq, before, page.Size()+1)
	if err != nil {
		return Page{}, err
	}
	return describePage(tx, player, paging.Cut(page, rows, func(d row) string { return ownList.Cursor(d.seq) }))
}

// OpenAbout returns a run's open dispute, as a page of one or none.
func OpenAbout(tx *store.Tx, reader model.Caller, run *model.Run) (Page, error) {
	rows, err := query(tx, `disputes WHERE run = $1 AND ruling IS NULL`, run.Seq)
	if err != nil {
		return Page{}, err
	}
	return describePage(tx, reader, paging.Page[row]{Items: rows})
}
