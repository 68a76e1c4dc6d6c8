package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
)

const runsPerPage = 25

type playerData struct {
	client.Player
	Panels  []panel
	History client.RunPage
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
	boards, err := v.api.Boards(v.Context(), "")
	if err != nil {
		return view{}, err
	}
	scores, err := v.api.Scores(v.Context(), player.ID)
	if err != nil {
		return view{}, err
	}
	data := playerData{Player: player, Paged: v.cursor() != ""}
	for _, stats := range player.Stats {
		if !slices.ContainsFunc(boards, func(b client.RankedBoard) bool { return b.Board == stats.Board }) {
			stats.Rank = nil // The board is no longer ranked, so there is no leaderboard to link to.
		}
		own := slices.DeleteFunc(slices.Clone(scores), func(s client.Score) bool {
			return s.Mode != stats.Mode || s.Season != stats.Season
		})
		data.Panels = append(data.Panels, panel{stats, own})
	}
	data.History, err = v.api.Runs(v.Context(), player.ID, client.Page{Limit: runsPerPage, Cursor: v.cursor()})
	return view{template: "player", data: data}, err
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
	y := func(sum, runs int) float64 { return 100 - 100*float64(sum)/float64(runs*max(p.Best, 1)) }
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
