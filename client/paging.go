package client

import (
	"encoding/json"
	"errors"
	"iter"
	"net/url"
	"strconv"
)

// Cursor is an opaque place in a list. It is empty, and null in JSON, at the list's end.
type Cursor string

// MarshalJSON writes an empty cursor as null.
func (c Cursor) MarshalJSON() ([]byte, error) { return stringOrNull(string(c)) }

func stringOrNull(s string) ([]byte, error) {
	if s == "" {
		return []byte("null"), nil
	}
	return json.Marshal(s)
}

// Page chooses a part of a list. The zero value is the first 50 items.
type Page struct {
	Limit  int // 1 to 1,000
	Cursor Cursor
}

func (p Page) values() url.Values {
	values := url.Values{}
	setNumber(values, "limit", int64(p.Limit))
	setText(values, "cursor", string(p.Cursor))
	return values
}

func setText(values url.Values, name, text string) {
	if text != "" {
		values.Set(name, text)
	}
}

func setNumber(values url.Values, name string, number int64) {
	if number != 0 {
		values.Set(name, strconv.FormatInt(number, 10))
	}
}

// walk yields the items of every page from cursor on, and stops after an error.
func walk[T any](cursor Cursor, read func(Cursor) ([]T, Cursor, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for at := cursor; ; {
			items, next, err := read(at)
			if err == nil && next != "" && next == at {
				err = errors.New("the service's next_cursor leads back to the same page")
			}
			if err != nil {
				var none T
				yield(none, err)
				return
			}
			for _, item := range items {
				if !yield(item, nil) {
					return
				}
			}
			if next == "" {
				return
			}
			at = next
		}
	}
}
