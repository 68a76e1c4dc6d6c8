package web

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/web/picture"
)

type runData struct {
	client.Run
	Mode client.Mode
	// Banned is true while the run's player is.
	Banned bool
	// LogPlace is nil for a rejected run.
	LogPlace *client.LogPlace
	Card     linkCard
}

func runPage(v visit) (view, error) {
	run, err := v.api.Run(v.Context(), v.PathValue("id"))
	if err != nil {
		return view{}, err
	}
	player, playerErr := v.api.Player(v.Context(), run.Player.ID)
	mode, modeErr := v.api.Mode(v.Context(), run.Mode, "")
	data := runData{Run: run, Mode: mode, Banned: player.Banned, LogPlace: placeInLog(v, run)}
	title := fmt.Sprintf("%s scored %d on %s", run.Player.Name, run.Result.Score, mode.Title)
	if run.Season < mode.Season {
		title += fmt.Sprint(" in season ", run.Season)
	}
	data.Card = v.linkCard(title, data.summary())
	data.Card.URL = v.serviceURL + "/runs/" + run.ID // It leaves out the tick and the rival in view.
	if !run.Sealed {
		data.Card.Image = &cardImage{data.Card.URL + "/preview.png", picture.PreviewWidth, picture.PreviewHeight}
	}
	return view{template: "run", data: data}, cmp.Or(playerErr, modeErr)
}

// summary says how the run stands, so that a link cannot pass a false score off as a true one.
func (d runData) summary() string {
	standing := "Verified by simulating its key presses."
	switch {
	case d.Status == client.Rejected:
		return "Rejected: this run does not follow the rules."
	case d.Status == client.Disqualified:
		standing = "Disqualified by a moderator."
	case d.Status == client.Held:
		standing = "Held, awaiting a ruling."
	case d.Banned:
		standing = "Not ranked: its player is banned."
	}
	return fmt.Sprintf("%s %s at length %d, after %s.",
		standing, picture.Ending(d.Result.Outcome), d.Result.Length, duration(d.Mode.Rules, d.Clock, d.Result.Ticks))
}

// WhyDisqualified is the reason given with the latest ruling that disqualified the run, if it can be shown.
func (d runData) WhyDisqualified() string {
	for _, action := range slices.Backward(d.History) {
		if action.Action == string(client.Disqualify) {
			return action.Reason
		}
	}
	return ""
}

// MaxClipTicks is the most ticks that a clip plays.
func (runData) MaxClipTicks() int { return picture.MaxClipTicks }

// ClipStart is the first tick of the longest clip that shows the run's end.
func (d runData) ClipStart() int { return max(0, d.Result.Ticks-picture.MaxClipTicks) }
