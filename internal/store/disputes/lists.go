package disputes

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const (
	queueList  paging.List = 'q'
	caseList   paging.List = 'k'
	closedList paging.List = 'c'
	ownList    paging.List = 'd'
)

// maxPageText is how many bytes of complaints a page has at most, unless its first dispute alone has more.
const maxPageText = 128 << 10

// Page is a part of a list of disputes.
type Page = paging.Page[model.Dispute]

// describePage describes up to size of some rows. If it leaves any, after gives the cursor from those that it took.
func describePage(tx *store.Tx, reader model.Caller, rows []row, size int, after func([]row) string) (Page, error) {
	taken, err := fit(tx, reader, rows[:min(len(rows), size)])
	if err != nil {
		return Page{}, err
	}
	var page Page
	if len(taken) < len(rows) {
		page.Next = after(taken)
	}
	page.Items, err = describe(tx, reader, taken)
	return page, err
}

// fit returns as many of the first rows as [maxPageText] allows. It asks only for lengths, and reads no text.
func fit(tx *store.Tx, reader model.Caller, rows []row) ([]row, error) {
	lengths, err := store.Values[int](tx, `
		SELECT (SELECT coalesce(sum(octet_length(reason)), 0) FROM `+shownComplaints+` c)
		FROM unnest($1::bigint[]) WITH ORDINALITY AS d (seq, place) ORDER BY place`,
		xslices.Map(rows, row.number), reader.Moderates(), reader.Seq, maxComplaintsShown)
	total := 0
	for i, length := range lengths {
		if total += length; i > 0 && total > maxPageText {
			return rows[:i], nil
		}
	}
	return rows, err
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
	return describePage(tx, reader, rows, page.Size(), func(taken []row) string {
		return closedList.Cursor(taken[len(taken)-1].ruling)
	})
}

// Own returns a page of the disputes about a player's runs, and of those in which they complained, newest first.
func Own(tx *store.Tx, player model.Caller, page paging.Request) (Page, error) {
	before, err := ownList.Before(page)
	if err != nil {
		return Page{}, err
	}
	rows, err := query(tx, `disputes WHERE seq = ANY (ARRAY(
			(SELECT seq FROM disputes WHERE player = $1 AND seq < $2 ORDER BY seq DESC LIMIT $3)
			UNION
			(SELECT DISTINCT dispute FROM complaints WHERE player = $1 AND dispute < $2 ORDER BY dispute DESC LIMIT $3)
		)) ORDER BY seq DESC LIMIT $3`, player.Seq, before, page.Size()+1)
	if err != nil {
		return Page{}, err
	}
	return describePage(tx, player, rows, page.Size(), func(taken []row) string {
		return ownList.Cursor(taken[len(taken)-1].seq)
	})
}

// OpenAbout returns a run's open dispute, as a page of one or none.
func OpenAbout(tx *store.Tx, reader model.Caller, run *model.Run) (page Page, err error) {
	rows, err := query(tx, `disputes WHERE run = $1 AND ruling IS NULL`, run.Seq)
	if err == nil {
		page.Items, err = describe(tx, reader, rows)
	}
	return page, err
}
