package web

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const (
	runsPerPage = 25
	mostPanels  = 12
)

type playerData struct {
	client.Player
	// Panels are for the most played modes, and Others for the rest.
	Panels  []panel
	Others  []client.Stats
	History client.RunPage
	// Modes has those of the panels and the history, by name.
	Modes map[string]client.Mode
	// Paged is true past the first page of the history.
	Paged bool
}

// panel is what a player has done in one mode's current season.
type panel struct {
	client.Stats
	Scores []client.Score
}

func playerPage(v visit) (view, error) {
	player, err := v.api.Player(v.Context(), v.PathValue("id"))
	if err != nil {
		return view{}, err
	}
	scores, scoresErr := v.api.Scores(v.Context(), player.ID)
	history, historyErr := v.api.Runs(v.Context(), player.ID, client.Page{Limit: runsPerPage, Cursor: v.cursor()})
	data := playerData{Player: player, History: history, Modes: map[string]client.Mode{}, Paged: v.cursor() != ""}
	names := xslices.Map(history.Runs, func(r client.Run) string { return r.Mode })
	slices.SortStableFunc(player.Stats, func(a, b client.Stats) int { return b.Runs - a.Runs })
	data.Others = player.Stats[min(len(player.Stats), mostPanels):]
	for _, stats := range player.Stats[:len(player.Stats)-len(data.Others)] {
		own := slices.DeleteFunc(slices.Clone(scores), func(s client.Score) bool {
			return s.Mode != stats.Mode || s.Season != stats.Season
		})
		data.Panels, names = append(data.Panels, panel{stats, own}), append(names, stats.Mode)
	}
	modes, err := v.api.SomeModes(v.Context(), max(len(names), 1), names...)
	for _, mode := range modes {
		data.Modes[mode.Name] = mode
	}
	return view{template: "player", data: data}, cmp.Or(scoresErr, historyErr, err)
}

// Outcomes are in the order of the page.
func (panel) Outcomes() []engine.Outcome {
	return []engine.Outcome{engine.Wall, engine.Self, engine.Won, engine.Unfinished}
}

// BestIsUnranked reports whether the best run counts only in its competition.
func (p panel) BestIsUnranked() bool {
	return slices.ContainsFunc(p.Scores, func(s client.Score) bool { return s.RunID == p.BestRunID && s.CompetitionOnly })
}

// chart is two SVG paths in a box of 100 by 100, whose top is the best score. The runs are evenly spaced.
type chart struct {
	Runs, Trend string
	First, Last client.Score
}

// Chart is nil until there are two scores to compare.
func (p panel) Chart() *chart {
	const trendRuns = 10
	if len(p.Scores) < 2 {
		return nil
	}
	var runs, trend strings.Builder
	top := slices.MaxFunc(p.Scores, func(a, b client.Score) int { return a.Score - b.Score }).Score
	y := func(sum, runs int) float64 { return 100 - 100*float64(sum)/float64(runs*max(top, 1)) }
	sum := 0
	for i, s := range p.Scores {
		if sum += s.Score; i >= trendRuns {
			sum -= p.Scores[i-trendRuns].Score
		}
		x := 100 * float64(i) / float64(len(p.Scores)-1)
		fmt.Fprintf(&runs, "M%.1f %.1fh0", x, y(s.Score, 1))
		fmt.Fprintf(&trend, " %.1f %.1f", x, y(sum, min(i+1, trendRuns)))
	}
	return &chart{runs.String(), "M" + trend.String(), p.Scores[0], p.Scores[len(p.Scores)-1]}
}
