package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/snakeproof/snakeproof/client"
)

var leaderboardTemplate = parseTemplate("leaderboard")

type leaderboardData struct {
	client.Leaderboard
	Filter filter
	Boards []client.RankedBoard
	// Sought is the player around whom the page is centred, if any, and Unranked says that they have no entry.
	Sought   string
	Unranked bool
}

func firstLeaderboard(v visit) (view, error) {
	boards, err := v.api.Boards(v.Context(), "")
	if err != nil {
		return view{}, err
	}
	if len(boards) == 0 {
		return missingPage(v)
	}
	return view{redirect: "/leaderboards/" + boards[0].Board.String()}, nil
}

func leaderboardPage(v visit) (view, error) {
	boards, err := v.api.Boards(v.Context(), "")
	if err != nil {
		return view{}, err
	}
	at := slices.IndexFunc(boards, func(b client.RankedBoard) bool { return b.Board.String() == v.PathValue("board") })
	if at < 0 {
		return view{}, &client.Problem{Status: http.StatusNotFound, Detail: "this board is not ranked here"}
	}
	f, err := parseFilter(boards[at].Board, v.URL.Query())
	if err != nil {
		return view{}, err
	}

	data := leaderboardData{Filter: f, Boards: boards, Sought: v.PathValue("id")}
	if data.Sought != "" {
		data.Leaderboard, err = v.api.Window(v.Context(), f.board, data.Sought, f.around, f.LeaderboardQuery)
		problem, refused := errors.AsType[*client.Problem](err)
		data.Unranked = refused && problem.Code == "not_ranked"
	}
	if data.Sought == "" || data.Unranked {
		data.Leaderboard, err = v.api.Leaderboard(v.Context(), f.board, f.LeaderboardQuery)
	}
	if data.Division == client.Bot {
		data.Filter.values.Set("division", string(client.Bot)) // a window picks its player's division; links must keep it
	}
	return view{template: leaderboardTemplate, data: data}, err
}

// tab is one link in a row of alternatives.
type tab struct {
	Label   string
	Address string
	Current bool
}

func (d leaderboardData) BoardTabs() []tab {
	tabs := make([]tab, len(d.Boards))
	for i, b := range d.Boards {
		tabs[i] = tab{b.Board.String(), d.Filter.on(b.Board).Address(), b.Board == d.Board}
	}
	return tabs
}

func (d leaderboardData) WindowTabs() []tab {
	f := d.Filter
	return []tab{
		{"All time", f.With("period", ""), cmp.Or(f.Period, "all") == "all" && f.Game == 0 && f.Daily == ""},
		{"This week", f.With("period", "this-week"), f.Period == "this-week"},
		{"Today", f.With("period", "today"), f.Period == "today"},
		{"Daily deal", f.With("daily", "today"), f.Daily == "today"},
	}
}

func (d leaderboardData) DivisionTabs() []tab {
	return []tab{
		{"Humans", d.Filter.With("division", ""), d.Division != client.Bot},
		{"Bots", d.Filter.With("division", string(client.Bot)), d.Division == client.Bot},
	}
}

func (d leaderboardData) LiveTabs() []tab {
	return []tab{
		{"All runs", d.Filter.With("live", ""), !d.Filter.Live},
		{"Live only", d.Filter.With("live", "true"), d.Filter.Live},
	}
}

// PlayAddress deals the game that this leaderboard ranks.
func (d leaderboardData) PlayAddress() string {
	address := "/?board=" + d.Board.String()
	switch {
	case d.Filter.Daily == "today":
		return address + "&deal=daily"
	case d.Game != 0:
		return fmt.Sprintf("%s&game=%d", address, d.Game)
	default:
		return address
	}
}
