package web

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/snakeproof/snakeproof/client"
)

const defaultAround = 10

// displaces lists, for each parameter that links carry on, the others that a new value for it drops.
var displaces = map[string][]string{
	"division": nil,
	"limit":    nil,
	"season":   nil,
	"period":   {"game", "daily", "records"},
	"game":     {"period", "daily", "refereed", "records"},
	"daily":    {"period", "game", "refereed", "records"},
	"records":  {"period", "game", "daily", "friends", "players"},
	"live":     {"refereed"},
	"refereed": {"live", "game", "daily"},
	"friends":  {"players", "records"},
	"players":  {"friends"},
}

// filter is the leaderboard that an address chooses. It only reads the parameters: the API judges them.
type filter struct {
	client.LeaderboardQuery
	// Friends says that Players are the visitor's friends, which only the page's script can know.
	Friends bool
	// Records asks for the runs that have led the leaderboard, in place of its entries.
	Records bool
	mode    client.ModeName
	around  int
	// values are the parameters that links from the page carry on.
	values url.Values
}

func parseFilter(mode string, query url.Values) (filter, error) {
	f := filter{mode: client.ModeName(mode), values: url.Values{}}
	var liveErr, refereedErr, friendsErr, recordsErr error
	if f.Records, recordsErr = flag(query, "records"); f.Records {
		maps.DeleteFunc(query, func(name string, _ []string) bool { return slices.Contains(displaces["records"], name) })
	}
	for name := range displaces {
		if value := query.Get(name); value != "" {
			f.values.Set(name, value)
		}
	}
	f.Division = client.Division(query.Get("division"))
	f.Period, f.Daily = query.Get("period"), query.Get("daily")
	f.Cursor = client.Cursor(query.Get("cursor"))
	if players := query.Get("players"); players != "" {
		f.Players = strings.Split(players, ",")
	}

	f.Live, liveErr = flag(query, "live")
	f.Refereed, refereedErr = flag(query, "refereed")
	f.Friends, friendsErr = flag(query, "friends")
	game, gameErr := number(query, "game", 1, math.MaxUint32, 0)
	limit, limitErr := number(query, "limit", 1, 1000, 0)
	around, aroundErr := number(query, "around", 0, 500, defaultAround)
	season, seasonErr := number(query, "season", 1, math.MaxInt32, 0)
	f.Game, f.Limit, f.around, f.Season = game, int(limit), int(around), int(season)
	return f, errors.Join(liveErr, refereedErr, friendsErr, recordsErr, gameErr, limitErr, aroundErr, seasonErr)
}

func flag(query url.Values, name string) (bool, error) {
	if !slices.Contains([]string{"", "true", "false"}, query.Get(name)) {
		return false, invalidParameter(name + " takes true or false")
	}
	return query.Get(name) == "true", nil
}

func number(query url.Values, name string, least, most, absent uint32) (uint32, error) {
	if query.Get(name) == "" {
		return absent, nil
	}
	n, err := strconv.ParseUint(query.Get(name), 10, 32)
	if err != nil || uint32(n) < least || uint32(n) > most {
		return 0, invalidParameter(fmt.Sprintf("%s takes a whole number from %d to %d", name, least, most))
	}
	return uint32(n), nil
}

func invalidParameter(detail string) error {
	return &client.Problem{Status: http.StatusBadRequest, Detail: detail}
}

// on returns the same view of another mode, whose seasons are its own.
func (f filter) on(mode string) filter {
	f.mode, f.values = client.ModeName(mode), f.Without("season")
	return f
}

// Path is that of the leaderboard's first page.
func (f filter) Path() string {
	return (&url.URL{Path: "/leaderboards/" + f.mode.String(), RawQuery: f.values.Encode()}).String()
}

// PublicPath shows the same players to whoever follows it, where the Friends view would show their own friends.
func (f filter) PublicPath() string {
	f.values = f.Without("limit")
	f.values.Del("friends")
	return f.Path()
}

// With returns the path with one parameter changed, or dropped if value is empty.
func (f filter) With(name, value string) string {
	f.values = f.Without(name)
	if value != "" {
		f.values.Set(name, value)
	}
	return f.Path()
}

// Without returns the parameters that can stand beside a new value for name.
func (f filter) Without(name string) url.Values {
	values := maps.Clone(f.values)
	maps.DeleteFunc(values, func(other string, _ []string) bool {
		return other == name || slices.Contains(displaces[name], other)
	})
	return values
}
