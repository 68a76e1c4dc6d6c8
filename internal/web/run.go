package web

import (
	"slices"

	"github.com/snakeproof/snakeproof/client"
)

type runData struct {
	client.Run
	// Banned is true while the run's player is.
	Banned bool
}

func runPage(v visit) (view, error) {
	run, err := v.api.Run(v.Context(), v.PathValue("id"))
	if err != nil {
		return view{}, err
	}
	player, err := v.api.Player(v.Context(), run.Player.ID)
	return view{template: "run", data: runData{Run: run, Banned: player.Banned}}, err
}

// Disqualification is the latest ruling that disqualified the run, or nil.
func (d runData) Disqualification() *client.Action {
	for _, action := range slices.Backward(d.History) {
		if action.Action == string(client.Disqualify) {
			return &action
		}
	}
	return nil
}
