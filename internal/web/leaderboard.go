package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/client"
)

type leaderboardData struct {
	client.Leaderboard
	Filter filter
	Boards []client.RankedBoard
	// Sought is the id of the player around whom the page is centred, if any.
	Sought string
	// Unranked is that player, if they have no entry.
	Unranked *client.Player
	Card     linkCard
	Share    sharedTable
}

func firstLeaderboard(v visit) (view, error) {
	boards, err := v.api.Boards(v.Context(), "")
	if err != nil {
		return view{}, err
	}
	if len(boards) == 0 {
		return missingPage(v)
	}
	first := url.URL{Path: "/leaderboards/" + boards[0].Board.String(), RawQuery: v.URL.RawQuery}
	return view{redirect: first.String()}, nil
}

func leaderboardPage(v visit) (view, error) {
	data, err := readLeaderboard(v, 0)
	if err != nil {
		return view{}, err
	}
	title, board := data.Board.String()+" leaderboard", data.Board.String()
	data.Card = v.linkCard(title, data.Scope()+". Every score was simulated again from its key presses.")
	data.Share = v.shareTable(title, "/v1/leaderboards/"+board, "/embed/leaderboards/"+board, data.Filter.Without("limit"))
	if data.Filter.Friends {
		data.Share.Rows, data.Share.Embedded = "Your entry and your friends’", "you and the friends that you have now"
	} else if data.Filter.Players != nil {
		data.Share.Rows, data.Share.Embedded = "The chosen players’ entries", "the chosen players"
	}
	return view{template: "leaderboard", data: data}, nil
}

// readLeaderboard reads what the visit's address chooses. A defaultLimit of 0 is the API's.
func readLeaderboard(v visit, defaultLimit int) (data leaderboardData, err error) {
	if data.Boards, err = v.api.Boards(v.Context(), ""); err != nil {
		return data, err
	}
	name := v.PathValue("board")
	at := slices.IndexFunc(data.Boards, func(b client.RankedBoard) bool { return b.Board.String() == name })
	if at < 0 {
		return data, &client.Problem{Status: http.StatusNotFound, Detail: "this board is not ranked here"}
	}
	if data.Filter, err = parseFilter(data.Boards[at].Board, v.URL.Query()); err != nil {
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

// Scope says which runs the leaderboard counts, by time or by game.
func (d leaderboardData) Scope() string {
	year, week, isWeek := strings.Cut(d.Period, "-W")
	switch {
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
		return "All time"
	}
}

// fetch reads the entries around the sought player, or else the page that the filter chooses.
func (d *leaderboardData) fetch(v visit) (err error) {
	f := d.Filter
	if d.Sought != "" {
		d.Leaderboard, err = v.api.Window(v.Context(), f.board, d.Sought, f.around, f.LeaderboardQuery)
		if problem, ok := errors.AsType[*client.Problem](err); !ok || problem.Code != "not_ranked" {
			return err
		}
		player, err := v.api.Player(v.Context(), d.Sought)
		if err != nil {
			return err
		}
		d.Unranked = &player
	}
	d.Leaderboard, err = v.api.Leaderboard(v.Context(), f.board, f.LeaderboardQuery)
	return err
}

// WhyUnranked ends a sentence that begins with the unranked player's name.
func (d leaderboardData) WhyUnranked() string {
	player, f := d.Unranked, d.Filter
	at := slices.IndexFunc(player.Stats, func(s client.Stats) bool { return s.Board == d.Board && s.Best > 0 })
	switch {
	case player.Banned:
		return "is banned, and so is on no leaderboard."
	case f.Division != "" && f.Division != player.Division:
		return fmt.Sprintf("plays in the %s division.", player.Division)
	case at < 0:
		return fmt.Sprintf("has no entry on %s yet. It takes a verified run with at least one apple.", d.Board)
	case player.Stats[at].Rank == nil:
		return fmt.Sprintf("has scored on %s only in cups with shared games. Such runs rank only in their cup.", d.Board)
	default:
		return fmt.Sprintf("is ranked on %s, but has no run that counts under these filters.", d.Board)
	}
}

// PlayPath deals the game that this leaderboard ranks.
func (d leaderboardData) PlayPath() string {
	path := "/?board=" + d.Board.String()
	switch {
	case d.Filter.Daily == "today":
		return path + "&deal=daily"
	case d.Game != 0:
		return fmt.Sprintf("%s&game=%d", path, d.Game)
	default:
		return path
	}
}
