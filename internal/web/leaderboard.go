package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/snakeproof/snakeproof/client"
)

// modesInTabs is how many modes a page offers by name. Keep the copy in play/modes.js the same.
const modesInTabs = 6

// forPrograms matches the parts of the API's reason for a missing entry that a page has no use for.
var forPrograms = regexp.MustCompile(`^this player | [a-z2-7]{26}\b`)

type leaderboardData struct {
	client.Leaderboard
	Mode   client.Mode
	Filter filter
	// Records is set in the view of former records.
	Records []client.Record
	// Sought is the id of the player around whom the page is centred, if any.
	Sought string
	// Unranked is that player, if they have no entry. WhyUnranked ends a sentence that begins with their name.
	Unranked    *client.Player
	WhyUnranked string
	Card        linkCard
	Share       sharedTable
	// modes are the first few, and one more if there is one.
	modes []client.Mode
}

func firstLeaderboard(v visit) (view, error) {
	modes, err := v.api.SomeModes(v.Context(), 1)
	if err != nil {
		return view{}, err
	}
	if len(modes) == 0 {
		return missingPage(v)
	}
	first := url.URL{Path: "/leaderboards/" + modes[0].Name, RawQuery: v.URL.RawQuery}
	return view{redirect: first.String()}, nil
}

func leaderboardPage(v visit) (view, error) {
	data, err := readLeaderboard(v, 0)
	if err != nil {
		return view{}, err
	}
	if data.modes, err = v.api.SomeModes(v.Context(), modesInTabs+1); err != nil {
		return view{}, err
	}
	title, name := data.Mode.Title+" leaderboard", data.Mode.Name
	data.Card = v.linkCard(title, data.Scope()+". Every score was simulated again from its key presses.")
	data.Share = v.shareTable(title, "/v1/leaderboards/"+name, "/embed/leaderboards/"+name, data.Filter.Without("limit"))
	if data.Filter.Friends {
		data.Share.Rows, data.Share.Embedded = "Your entry and your friends’", "you and the friends that you have now"
	} else if data.Filter.Players != nil {
		data.Share.Rows, data.Share.Embedded = "The chosen players’ entries", "the chosen players"
	}
	return view{template: "leaderboard", data: data}, nil
}

// readLeaderboard reads what the visit's address chooses. A defaultLimit of 0 is the API's.
func readLeaderboard(v visit, defaultLimit int) (data leaderboardData, err error) {
	data.Mode, err = v.api.Mode(v.Context(), v.PathValue("mode"), "")
	if problem, ok := errors.AsType[*client.Problem](err); ok && problem.Status == http.StatusNotFound {
		problem.Detail = "this mode is not ranked here"
	}
	if err != nil {
		return data, err
	}
	if data.Filter, err = parseFilter(data.Mode.Name, v.URL.Query()); err != nil {
		return data, err
	}
	data.Filter.Limit, data.Sought = cmp.Or(data.Filter.Limit, defaultLimit), v.PathValue("id")
	err = data.fetch(v)
	if data.AwaitsFriends() {
		data.Entries, data.NextCursor, data.PrevCursor = nil, "", ""
	}
	if data.Division == client.Bot {
		// A player's own entry picks their division, which the page's links must keep.
		data.Filter.values.Set("division", string(client.Bot))
	}
	return data, err
}

// AwaitsFriends reports whether this is the Friends view with no one named in it, which shows no entry.
func (d leaderboardData) AwaitsFriends() bool { return d.Filter.Friends && d.Filter.Players == nil }

// IsPast reports whether the season in view is over.
func (d leaderboardData) IsPast() bool { return d.Season < d.Mode.Season }

// Scope says which runs the leaderboard counts, by season and by time or game.
func (d leaderboardData) Scope() string {
	if d.Mode.Season == 1 {
		return d.period()
	}
	return fmt.Sprintf("Season %d · %s", d.Season, d.period())
}

func (d leaderboardData) wholePeriod() string {
	if d.Mode.Season == 1 {
		return "All time"
	}
	return "Whole season"
}

func (d leaderboardData) period() string {
	year, week, isWeek := strings.Cut(d.Period, "-W")
	switch {
	case d.Filter.Records:
		return "Every run that took first place"
	case d.Daily != "" && d.Game == 0:
		return fmt.Sprintf("The daily challenge of %s, which is secret until that day", d.Daily)
	case d.Daily != "":
		return fmt.Sprintf("The daily challenge of %s, game #%d", d.Daily, d.Game)
	case d.Game != 0:
		return fmt.Sprint("Game #", d.Game)
	case isWeek:
		return fmt.Sprintf("Week %s of %s (UTC)", strings.TrimPrefix(week, "0"), year)
	case d.Period != "" && d.Period != "all":
		return d.Period + " (UTC)"
	default:
		return d.wholePeriod()
	}
}

// fetch reads the records, or the entries around the sought player, or else the page that the filter chooses.
func (d *leaderboardData) fetch(v visit) (err error) {
	f := d.Filter
	if f.Records {
		page, err := v.api.Records(v.Context(), f.mode, f.LeaderboardQuery)
		d.Records, d.NextCursor = page.Records, page.NextCursor
		d.Season, d.Division = cmp.Or(f.Season, d.Mode.Season), f.Division
		return err
	}
	if d.Sought != "" {
		d.Leaderboard, err = v.api.Window(v.Context(), f.mode, d.Sought, f.around, f.LeaderboardQuery)
		problem, ok := errors.AsType[*client.Problem](err)
		if !ok || problem.Code != "not_ranked" {
			return err
		}
		player, err := v.api.Player(v.Context(), d.Sought)
		if err != nil {
			return err
		}
		d.Unranked, d.WhyUnranked = &player, forPrograms.ReplaceAllString(problem.Detail, "")+"."
	}
	d.Leaderboard, err = v.api.Leaderboard(v.Context(), f.mode, f.LeaderboardQuery)
	return err
}

// PlayPath deals the game that this leaderboard ranks.
func (d leaderboardData) PlayPath() string {
	path := "/?mode=" + d.Mode.Name
	switch {
	case d.Filter.Daily == "today":
		return path + "&deal=daily"
	case d.Game != 0:
		return fmt.Sprintf("%s&game=%d", path, d.Game)
	default:
		return path
	}
}
