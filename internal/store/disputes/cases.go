package disputes

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// These bound the work for a page of cases, although one bot may have any number of open disputes.
const (
	maxCases   = 50
	maxSkipped = 1000 // disputes in one queue
	maxCounted = 1000 // disputes in one case
)

// Case is the open disputes about one player's runs.
type Case struct {
	// Best is the dispute that comes first in the queue.
	Best model.Dispute
	// Open counts them, up to 1,000.
	Open int
}

// bestOfPlayer is the number of the first open dispute with the player and the queue of a dispute d.
// Written as a range, it has only one index to go by.
const bestOfPlayer = `(
	SELECT seq FROM disputes WHERE ruling IS NULL AND (player, leaderboard) >= (d.player, d.leaderboard)
	ORDER BY player, leaderboard, sort_key, seq LIMIT 1)`

// Cases returns a page of the queue with one item for each player. A player with disputes in several
// queues may come again on a later page. A page may be short, or even empty, without being the last.
func Cases(tx *store.Tx, reader model.Caller, page paging.Request) (none paging.Page[Case], err error) {
	at, err := parseQueueCursor(caseList, page.Cursor)
	if err != nil {
		return none, err
	}
	size := min(page.Size(), maxCases)
	// Besides each player's best dispute, this gives the one at which a queue has had too many others.
	// The page must end there.
	rows, err := at.following(tx, `ruling IS NULL`, `
		SELECT * FROM (
			SELECT *,
				count(*) FILTER (WHERE NOT is_best) OVER (ORDER BY sort_key, seq ROWS UNBOUNDED PRECEDING) AS skipped
			FROM (SELECT *, seq = `+bestOfPlayer+` AS is_best FROM disputes d
				WHERE ruling IS NULL AND `+afterCursor+` ORDER BY sort_key, seq LIMIT $4::bigint + $5::bigint) scanned
		) counted WHERE is_best OR skipped = $5`, size+1, maxSkipped)
	if err != nil {
		return none, err
	}
	found := len(rows)
	if rows, err = fit(tx, reader, rows[:min(len(rows), size)]); err != nil {
		return none, err
	}
	summaries, err := summarise(tx, rows)
	if err != nil {
		return none, err
	}
	var best []row
	more := len(rows) < found
	open := map[int64]int{}
	for i, s := range summaries {
		if !s.isBest {
			rows, more = rows[:i+1], true
			break
		}
		if open[s.player] == 0 {
			best, open[s.player] = append(best, rows[i]), s.open
		}
	}
	described, err := describe(tx, reader, best)
	var cases paging.Page[Case]
	for _, d := range described {
		cases.Items = append(cases.Items, Case{d, open[d.Run.Player.Seq]})
	}
	if more {
		cases.Next = at.after(caseList, rows)
	}
	return cases, err
}

// summary says how a dispute stands among the open ones of its player.
type summary struct {
	player int64
	isBest bool
	open   int
}

func summarise(tx *store.Tx, rows []row) ([]summary, error) {
	return store.Rows(tx, func(s *summary) []any { return []any{&s.player, &s.isBest, &s.open} }, `
		SELECT d.player, d.seq = `+bestOfPlayer+`, (SELECT count(*) FROM (
			SELECT FROM disputes WHERE ruling IS NULL AND player = d.player
			ORDER BY leaderboard, sort_key, seq LIMIT $2) counted)
		FROM unnest($1::bigint[]) WITH ORDINALITY AS given (seq, place),
			LATERAL (SELECT * FROM disputes WHERE seq = given.seq LIMIT 1) d
		ORDER BY given.place`, xslices.Map(rows, row.number), maxCounted)
}
