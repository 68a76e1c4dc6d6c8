package ledger

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"math"

	"github.com/snakeproof/snakeproof/client"
)

const (
	defaultLimit = 50
	// MaxLimit is the most items that one page can have.
	MaxLimit = 1000
)

// A list is the first byte of its cursors, so that one list refuses another's.
type list byte

const (
	entryList   list = 'e'
	runList     list = 'r'
	queueList   list = 'q'
	closedList  list = 'c'
	historyList list = 'h'
)

var errBadCursor = Refuse(InvalidParameter,
	"cursor is not one from this list: pass a next_cursor or prev_cursor unchanged, with the same other parameters")

// cursor writes a place in the list as base64url of the list's byte and some varints.
func (li list) cursor(place ...int64) client.Cursor {
	raw := []byte{byte(li)}
	for _, number := range place {
		raw = binary.AppendVarint(raw, number)
	}
	return client.Cursor(base64.RawURLEncoding.EncodeToString(raw))
}

// parse accepts only what [list.cursor] writes.
func (li list) parse(cursor client.Cursor) ([]int64, error) {
	raw, err := base64.RawURLEncoding.DecodeString(string(cursor))
	if err != nil || len(raw) < 2 {
		return nil, errBadCursor
	}
	var place []int64
	for raw = raw[1:]; len(raw) > 0; {
		number, n := binary.Varint(raw)
		if n <= 0 {
			return nil, errBadCursor
		}
		place, raw = append(place, number), raw[n:]
	}
	if li.cursor(place...) != cursor {
		return nil, errBadCursor
	}
	return place, nil
}

// newestFirst is a page of a list that is ordered by a falling number.
type newestFirst struct {
	list   list
	before int64
	limit  int
}

func (li list) newestFirst(page client.Page) (newestFirst, error) {
	p := newestFirst{li, math.MaxInt64, cmp.Or(page.Limit, defaultLimit)}
	if page.Cursor == "" {
		return p, nil
	}
	place, err := li.parse(page.Cursor)
	if err != nil || len(place) != 1 {
		return p, errBadCursor
	}
	p.before = place[0]
	return p, nil
}

// cut takes up to limit+1 items, and returns the page and the cursor that follows it.
func cut[T any](p newestFirst, items []T, number func(T) int64) ([]T, client.Cursor) {
	if len(items) <= p.limit {
		return items, ""
	}
	return items[:p.limit], p.list.cursor(number(items[p.limit-1]))
}
