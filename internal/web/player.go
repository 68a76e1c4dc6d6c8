package web

import (
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
)

const runsPerPage = 25

var playerTemplate = parseTemplate("player")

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
	cursor := client.Cursor(v.URL.Query().Get("cursor"))
	history, err := v.api.Runs(v.Context(), player.ID, client.Page{Limit: runsPerPage, Cursor: cursor})
	return view{template: playerTemplate, data: playerData{
		Player:   player,
		History:  history,
		Paged:    cursor != "",
		Outcomes: []engine.Outcome{engine.Wall, engine.Self, engine.Won, engine.Unfinished},
	}}, err
}
