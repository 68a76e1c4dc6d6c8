package httpapi

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
)

// query is a request's parameters: all known to its route, and each given once.
type query struct{ url.Values }

// mayBeEmpty are the parameters that a script passes on as it got them. An empty value
// of any other would silently choose the default.
var mayBeEmpty = []string{"cursor", "players", "ticket", "stamp"}

func parseQuery(raw string, known []string) (query, error) {
	if raw == "" {
		return query{}, nil
	}
	values, err := url.ParseQuery(raw)
	if err != nil {
		return query{}, model.Refuse(model.InvalidParameter, "the query cannot be read: %v", err)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		switch {
		case !slices.Contains(known, name):
			return query{}, model.Refuse(model.InvalidParameter,
				"%.40q is not a parameter of this route, which takes %s", name, cmp.Or(strings.Join(known, ", "), "none"))
		case len(values[name]) > 1:
			return query{}, model.Refuse(model.InvalidParameter, "%s is given more than once", name)
		case values.Get(name) == "" && !slices.Contains(mayBeEmpty, name):
			return query{}, model.Refuse(model.InvalidParameter, "%s is empty: give a value, or leave it out", name)
		}
	}
	return query{values}, nil
}

// number returns 0 for a parameter that is absent.
func (q query) number(name string, least, most uint64) (uint64, error) {
	if !q.Has(name) {
		return 0, nil
	}
	n, err := strconv.ParseUint(q.Get(name), 10, 64)
	if err != nil || n < least || n > most {
		return 0, model.Refuse(model.InvalidParameter, "%s must be a whole number from %d to %d", name, least, most)
	}
	return n, nil
}

// flag returns false for a parameter that is absent.
func (q query) flag(name string) (bool, error) {
	if value := q.Get(name); value != "" && value != "true" && value != "false" {
		return false, model.Refuse(model.InvalidParameter, "%s must be true or false", name)
	}
	return q.Get(name) == "true", nil
}

func (q query) page() (paging.Request, error) {
	limit, err := q.number("limit", 1, paging.MaxLimit)
	return paging.Request{Limit: int(limit), Cursor: q.Get("cursor")}, err
}
