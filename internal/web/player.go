package web

import (
	"slices"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
)

const runsPerPage = 25

type playerData struct {
	client.Player
	History client.RunPage
	// Paged is true past the first page of the history.
	Paged    bool
	Outcomes []engine.Outcome
}

func playerPage(v visit) (view, error) {
	player, err := v.api.Player(v.Context(), v.PathValue("id"))
	if err != nil {
		return view{}, err
	}
	boards, err := v.api.Boards(v.Context(), "")
	if err != nil {
		return view{}, err
	}
	for i, stats := range player.Stats {
		if !slices.ContainsFunc(boards, func(b client.RankedBoard) bool { return b.Board == stats.Board }) {
			player.Stats[i].Rank = nil // the board is no longer ranked, so there is no leaderboard to link to
		}
	}
	cursor := client.Cursor(v.URL.Query().Get("cursor"))
	history, err := v.api.Runs(v.Context(), player.ID, client.Page{Limit: runsPerPage, Cursor: cursor})
	return view{template: "player", data: playerData{
		Player:   player,
		History:  history,
		Paged:    cursor != "",
		Outcomes: []engine.Outcome{engine.Wall, engine.Self, engine.Won, engine.Unfinished},
	}}, err
}
