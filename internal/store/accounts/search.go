package accounts

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/names"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const (
	searchList paging.List = 'p'
	newestList paging.List = 'P'
)

// Newest returns a page of all players, newest first.
func Newest(tx *store.Tx, page paging.Request) (none paging.Page[model.Player], err error) {
	before, err := newestList.Before(page)
	if err != nil {
		return none, err
	}
	players, err := query(tx, `WHERE p.seq < $1 AND NOT p.deleted ORDER BY p.seq DESC LIMIT $2`, before, page.Size()+1)
	return paging.Cut(page, players, func(p model.Player) string { return newestList.Cursor(p.Seq) }), err
}

func saveSearchTerms(tx *store.Tx, player int64, name string, past []string) {
	tx.Queue(`DELETE FROM search_terms WHERE player = $1`, player)
	tx.Queue(`
		INSERT INTO search_terms (player, past, term)
		SELECT $1::bigint, false, unnest($2::text[]) UNION ALL SELECT $1, true, unnest($3::text[])`,
		player, names.SearchTerms(name), names.SearchTerms(past...))
}

// The results of a search come in these groups, in this order.
const (
	byWholeName = iota
	byPresentName
	byPastName
)

// A match is a player and their place in the results, which are ordered by group, term and the player's number.
type match struct {
	model.Player
	group int
	term  string
}

func (m match) cursor() string {
	return searchList.TextCursor(fmt.Sprintf("%d %d %s", m.group, m.Seq, m.term))
}

func parseMatch(cursor, key string) (m match, err error) {
	text, err := searchList.ParseText(cursor)
	parts := strings.SplitN(text, " ", 3)
	if err != nil || len(parts) < 3 || !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return m, paging.ErrBadCursor
	}
	// A number that does not parse changes the cursor, which is checked below.
	m.group, _ = strconv.Atoi(parts[0])
	m.Seq, _ = strconv.ParseInt(parts[1], 10, 64)
	if m.term = parts[2]; m.cursor() != cursor || m.group < byWholeName || !strings.HasPrefix(m.term, key) {
		return m, paging.ErrBadCursor
	}
	return m, nil
}

// Search returns a page of the players with a word in their name that begins with a text, by [names.SearchKey].
// The player with exactly that name comes first. For a moderator, those who match only by a past name come last.
func Search(
	tx *store.Tx, by model.Caller, text string, page paging.Request,
) (none paging.Page[model.Player], err error) {
	if err := model.CheckText("name", text, 4*names.MaxLength); err != nil {
		return none, err
	}
	key, whole := names.SearchKey(text), names.Fold(strings.Join(strings.Fields(text), " "))
	var (
		passed  match
		matches []match
	)
	if page.Cursor != "" {
		passed, err = parseMatch(page.Cursor, key)
	} else {
		matches, err = store.Rows(tx, matchFields, `
			SELECT `+PlayerColumns+`, $2::int, $3::text FROM players p WHERE name_key = $1 AND NOT deleted`,
			whole, byWholeName, key)
	}
	lastGroup := byPresentName
	if by.Moderates() {
		lastGroup = byPastName
	}
	for group := max(passed.group, byPresentName); group <= lastGroup && err == nil; group++ {
		if group != passed.group {
			passed = match{group: group, term: key}
		}
		var more []match
		more, err = matchesAfter(tx, passed, key, whole, page.Size()+1-len(matches))
		matches = append(matches, more...)
	}
	found := paging.Cut(page, matches, match.cursor)
	players := xslices.Map(found.Items, func(m match) model.Player { return m.Player })
	return paging.Page[model.Player]{Items: players, Next: found.Next}, err
}

func matchFields(m *match) []any { return append(PlayerFields(&m.Player), &m.group, &m.term) }

// matchesAfter walks the index of terms within one group. A player is listed only at the first of their terms that
// matches. The inner LIMIT and OFFSET keep each subquery a look-up for one term, where the planner might read a table.
func matchesAfter(tx *store.Tx, passed match, key, whole string, limit int) ([]match, error) {
	return store.Rows(tx, matchFields, `
		SELECT `+PlayerColumns+`, $1::int, t.term
		FROM search_terms t, LATERAL (SELECT * FROM players WHERE seq = t.player LIMIT 1) p
		WHERE t.past = $2 AND (t.term, t.player) > ($3, $4) AND t.term < $6 AND NOT p.deleted AND p.name_key <> $7
			AND NOT EXISTS (
				SELECT FROM search_terms
				WHERE player = t.player AND (past, term) < (t.past, t.term) AND starts_with(term, $5) OFFSET 0)
		ORDER BY t.term, t.player LIMIT $8`,
		passed.group, passed.group == byPastName, passed.term, passed.Seq, key, key+string(utf8.MaxRune), whole, limit)
}
