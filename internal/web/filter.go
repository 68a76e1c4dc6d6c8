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
	"github.com/snakeproof/snakeproof/engine"
)

const defaultAround = 10

// windows are the parameters that exclude one another.
var windows = []string{"period", "game", "daily"}

// filter is the leaderboard that an address chooses. It only reads the parameters: the API judges them.
type filter struct {
	client.LeaderboardQuery
	board  engine.Board
	around int
	// values are the parameters that links from the page carry on.
	values url.Values
}

func parseFilter(board engine.Board, query url.Values) (filter, error) {
	f := filter{board: board, values: url.Values{}}
	for _, name := range append([]string{"division", "live", "limit", "players"}, windows...) {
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
	if !slices.Contains([]string{"", "true", "false"}, query.Get("live")) {
		return f, invalidParameter("live takes true or false")
	}
	f.Live = query.Get("live") == "true"

	game, gameErr := number(query, "game", 1, math.MaxUint32, 0)
	limit, limitErr := number(query, "limit", 1, 1000, 0)
	around, aroundErr := number(query, "around", 0, 500, defaultAround)
	f.Game, f.Limit, f.around = game, int(limit), int(around)
	return f, errors.Join(gameErr, limitErr, aroundErr)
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

func (f filter) on(board engine.Board) filter {
	f.board = board
	return f
}

// Address is that of the leaderboard's first page.
func (f filter) Address() string {
	return (&url.URL{Path: "/leaderboards/" + f.board.String(), RawQuery: f.values.Encode()}).String()
}

// With returns the address with one parameter changed, or dropped if value is empty.
func (f filter) With(name, value string) string {
	f.values = f.Without(name)
	if value != "" {
		f.values.Set(name, value)
	}
	return f.Address()
}

// Without returns the parameters that can stand beside a new value for name.
func (f filter) Without(name string) url.Values {
	values := maps.Clone(f.values)
	maps.DeleteFunc(values, func(other string, _ []string) bool {
		return other == name || (slices.Contains(windows, name) && slices.Contains(windows, other))
	})
	return values
}
