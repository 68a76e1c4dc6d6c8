package httpapi

import (
	"cmp"
	"net/url"
	"regexp"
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
var mayBeEmpty = []string{"cursor", "players", "ticket", "stamp", "client", "likely_cause"}

// trackers matches the parameters that social sites, mailers and advertisers add to a link that is shared.
var trackers = regexp.MustCompile(`^(utm_.*|.*clid|.braid|igsh(id)?|mibextid|mc_.id|mkt_tok|_hs.*|_g[al]|ref(_src)?)$`)

// orAnyOther, among a route's parameters, has it ignore all that it does not know.
const orAnyOther = "*"

// parseQuery refuses an unknown parameter, which is most likely a misspelt filter.
func parseQuery(raw string, known []string) (query, error) {
	if raw == "" {
		return query{}, nil
	}
	q := query{url.Values{}}
	for pair := range strings.SplitSeq(raw, "&") {
		escapedName, escapedValue, _ := strings.Cut(pair, "=")
		name, nameErr := url.QueryUnescape(escapedName)
		value, valueErr := url.QueryUnescape(escapedValue)
		switch isKnown := slices.Contains(known, name); {
		case !isKnown && (pair == "" || slices.Contains(known, orAnyOther) || trackers.MatchString(name)):
			continue
		case nameErr != nil, valueErr != nil:
			return q, model.Refuse(model.InvalidParameter, "the query cannot be read: %v", cmp.Or(nameErr, valueErr))
		case !isKnown:
			return q, model.Refuse(model.InvalidParameter,
				"%.40q is not a parameter of this route, which takes %s", name, cmp.Or(strings.Join(known, ", "), "none"))
		case q.Has(name):
			return q, model.Refuse(model.InvalidParameter, "%s is given more than once", name)
		case value == "" && !slices.Contains(mayBeEmpty, name):
			return q, model.Refuse(model.InvalidParameter, "%s is empty: give a value, or leave it out", name)
		}
		q.Set(name, value)
	}
	return q, nil
}

// list returns nil for a parameter that is absent, and an empty list for one that is empty.
func (q query) list(name string) []string {
	if !q.Has(name) {
		return nil
	}
	return append([]string{}, strings.FieldsFunc(q.Get(name), func(r rune) bool { return r == ',' || r == ' ' })...)
}

// number returns 0 for a parameter that is absent. It also reads 2.0, as engines that have only floats write it.
func (q query) number(name string, least, most uint64) (uint64, error) {
	if !q.Has(name) {
		return 0, nil
	}
	n, err := strconv.ParseUint(strings.TrimSuffix(q.Get(name), ".0"), 10, 64)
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
