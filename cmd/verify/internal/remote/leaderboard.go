package remote

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/snakeproof/snakeproof/client"
)

// Leaderboard is the part of a leaderboard that an address shows.
type Leaderboard struct {
	Service Service
	Mode    client.ModeName
	Query   client.LeaderboardQuery
	// PlayerID, if set, makes it the window of Around entries on each side of that player.
	PlayerID string
	Around   int
	// CompetitionID, if set, makes it that competition's standings. Only Service is set beside it.
	CompetitionID string
	// Ignored names the parameters that no leaderboard takes, such as those that sites add to a shared link.
	Ignored []string
}

// FindLeaderboard takes an address, a competition's id, or a mode's name with any parameters.
func (s Server) FindLeaderboard(ctx context.Context, given string) (Leaderboard, error) {
	if IsURL(given) || strings.Contains(given, "/") {
		return ParseLeaderboard(given)
	}
	service, err := s.Open()
	if err != nil {
		return Leaderboard{}, err
	}
	if IsID(given) {
		if _, err := service.Mode(ctx, given, ""); err != nil { // A mode's name can look like an id.
			return Leaderboard{Service: service, CompetitionID: given}, nil //nolint:nilerr // it is no mode
		}
	}
	l, err := ParseLeaderboard(service.URL + "/leaderboards/" + given)
	l.Service = service
	return l, err
}

// ParseLeaderboard reads a leaderboard's address. It only reads the parameters:
// the service judges them.
func ParseLeaderboard(address string) (Leaderboard, error) {
	u, err := parseURL(address)
	if err != nil {
		return Leaderboard{}, err
	}
	if parts := competitionPath().FindStringSubmatch(u.Path); parts != nil {
		service, err := serviceAt(u, parts[1])
		return Leaderboard{Service: service, CompetitionID: parts[2]}, err
	}
	parts := leaderboardPath().FindStringSubmatch(u.Path)
	if parts == nil {
		return Leaderboard{}, errors.New(
			"not a leaderboard's address, which ends like /leaderboards/12x12 or /competitions/ID")
	}
	l := Leaderboard{Mode: client.ModeName(parts[2]), PlayerID: parts[3]}
	parameters, err := l.knownParameters(u.RawQuery)
	if err != nil {
		return Leaderboard{}, fmt.Errorf("the address's parameters cannot be read: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		if err := l.set(name, parameters[name]); err != nil {
			return Leaderboard{}, fmt.Errorf("the parameter %q %w", name, err)
		}
	}
	l.Service, err = serviceAt(u, parts[1])
	return l, err
}

var parameterNames = []string{
	"season", "division", "period", "daily", "cursor", "players", "live", "refereed", "game", "limit", "around",
}

// knownParameters leaves out the others before it parses, since the sites that add them may not escape them.
func (l *Leaderboard) knownParameters(query string) (url.Values, error) {
	var known []string
	for pair := range strings.SplitSeq(query, "&") {
		if name, _, _ := strings.Cut(pair, "="); slices.Contains(parameterNames, name) {
			known = append(known, pair)
		} else if name != "" {
			l.Ignored = append(l.Ignored, name)
		}
	}
	return url.ParseQuery(strings.Join(known, "&"))
}

func (l *Leaderboard) set(name string, values []string) (err error) {
	value := values[0]
	switch {
	case len(values) > 1:
		return errors.New("is given twice")
	case value == "": // as the page's form sends an empty field
		return nil
	}
	switch name {
	case "season":
		l.Query.Season, err = number(value, 1, math.MaxInt32)
	case "division":
		l.Query.Division = client.Division(value)
	case "period":
		l.Query.Period = value
	case "daily":
		l.Query.Daily = value
	case "cursor":
		l.Query.Cursor = client.Cursor(value)
	case "players":
		l.Query.Players = strings.Split(value, ",")
	case "live":
		l.Query.Live, err = boolean(value)
	case "refereed":
		l.Query.Refereed, err = boolean(value)
	case "game":
		l.Query.Game, err = number[uint32](value, 1, 1<<32-1)
	case "limit":
		l.Query.Limit, err = number(value, 1, 1000)
	case "around":
		l.Around, err = number(value, 0, 500)
	}
	return err
}

func boolean(text string) (bool, error) {
	if text != "true" && text != "false" {
		return false, errors.New("takes true or false")
	}
	return text == "true", nil
}

func number[N int | uint32](text string, least, most N) (N, error) {
	n, err := strconv.ParseUint(text, 10, 32)
	if err != nil || n < uint64(least) || n > uint64(most) {
		return 0, fmt.Errorf("takes a whole number from %d to %d", least, most)
	}
	return N(n), nil
}

// Fetch downloads what the address shows.
func (l Leaderboard) Fetch(ctx context.Context) (client.Leaderboard, error) {
	if l.PlayerID != "" {
		return l.Service.Window(ctx, l.Mode, l.PlayerID, l.Around, l.Query)
	}
	return l.Service.Leaderboard(ctx, l.Mode, l.Query)
}
