// Package paging reads and writes the cursors of the API's lists.
package paging

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"math"

	"github.com/snakeproof/snakeproof/internal/model"
)

const (
	defaultLimit = 50
	// MaxLimit is the most items that one page can have.
	MaxLimit = 1000
)

// Request chooses a part of a list. The zero value is the first page.
type Request struct {
	Limit  int
	Cursor string
}

// Size is the number of items asked for.
func (r Request) Size() int { return cmp.Or(r.Limit, defaultLimit) }

// Page is a part of a list. Next is empty at the list's end.
type Page[T any] struct {
	Items []T
	Next  string
}

// Cut makes a page from a query for one item more than was asked for. after gives the cursor that follows an item.
func Cut[T any](r Request, items []T, after func(T) string) Page[T] {
	if len(items) <= r.Size() {
		return Page[T]{Items: items}
	}
	return Page[T]{items[:r.Size()], after(items[r.Size()-1])}
}

// A List is the first byte of its cursors, so that one list refuses another's.
type List byte

// ErrBadCursor refuses a cursor that the list did not write.
var ErrBadCursor = model.Refuse(model.InvalidParameter,
	"cursor is not one from this list: pass a next_cursor or prev_cursor unchanged, with the same other parameters")

// TextCursor writes a place in the list that is given by a text.
func (l List) TextCursor(place string) string {
	return base64.RawURLEncoding.EncodeToString(append([]byte{byte(l)}, place...))
}

// ParseText accepts only what [List.TextCursor] writes.
func (l List) ParseText(cursor string) (string, error) {
	raw, err := base64.RawURLEncoding.DecodeString(cursor)
	if err != nil || len(raw) < 2 || l.TextCursor(string(raw[1:])) != cursor {
		return "", ErrBadCursor
	}
	return string(raw[1:]), nil
}

// Cursor writes a place in the list that is given by some numbers.
func (l List) Cursor(place ...int64) string {
	var raw []byte
	for _, number := range place {
		raw = binary.AppendVarint(raw, number)
	}
	return l.TextCursor(string(raw))
}

// Parse accepts only what [List.Cursor] writes.
func (l List) Parse(cursor string) ([]int64, error) {
	text, err := l.ParseText(cursor)
	if err != nil {
		return nil, err
	}
	var place []int64
	for raw := []byte(text); len(raw) > 0; {
		number, n := binary.Varint(raw)
		if n <= 0 {
			return nil, ErrBadCursor
		}
		place, raw = append(place, number), raw[n:]
	}
	if l.Cursor(place...) != cursor {
		return nil, ErrBadCursor
	}
	return place, nil
}

// Before returns the number below which a page starts, in a list that is ordered by a falling number.
func (l List) Before(r Request) (int64, error) {
	if r.Cursor == "" {
		return math.MaxInt64, nil
	}
	place, err := l.Parse(r.Cursor)
	if err != nil || len(place) != 1 {
		return 0, ErrBadCursor
	}
	return place[0], nil
}
