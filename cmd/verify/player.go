package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
)

type playerCommand struct {
	common
	Limit int    `default:"10" placeholder:"N" help:"How many runs to list. By default, 10."`
	Name  string `arg:"" help:"A player's name, id or URL."`
}

func (*playerCommand) Help() string {
	return "Show a player's ranks and latest runs, and why each that does not rank does not. " +
		"Rejected runs are listed only with that player's token, or a moderator's."
}

type playerReport struct {
	Player client.Player `json:"player"`
	URL    string        `json:"url"`
	Ranks  []playersRank `json:"ranks"`
	Runs   []playersRun  `json:"runs"`
}

// A playersRank is their entry on the all-time leaderboard of a mode's current season.
type playersRank struct {
	Mode   string `json:"mode"`
	Season int    `json:"season"`
	Total  int    `json:"total"`
	client.Entry
}

// A playersRun has either a rank or, in NotRanked, the reason for having none.
type playersRun struct {
	client.Run
	Rank *int `json:"rank"`
}

func (c *playerCommand) run(ctx context.Context, _ streams, out *console.Console) (status, error) {
	service, player, err := c.Server.FindPlayer(ctx, c.Name)
	if err != nil {
		return invalid, err
	}
	owner, err := signIn(ctx, service, player.Name)
	if err != nil {
		return invalid, err
	}
	latest, err := cmp.Or(owner, c.Server.Authorize(service)).Runs(ctx, player.ID, client.Page{Limit: max(c.Limit, 1)})
	if err != nil {
		return invalid, err
	}
	report := playerReport{player, service.Link("players", player.ID), []playersRank{}, []playersRun{}}
	for _, s := range player.Stats {
		if s.Rank == nil {
			continue
		}
		// The best run in the statistics may be one that ranks only in its competition.
		window, err := service.Window(ctx, client.ModeName(s.Mode), player.ID, 0, client.LeaderboardQuery{})
		if err != nil && codeOf(err) != "not_ranked" {
			return invalid, err
		}
		for _, entry := range window.Entries {
			report.Ranks = append(report.Ranks, playersRank{window.Mode, window.Season, window.Total, entry})
		}
	}
	for _, run := range latest.Runs {
		report.Runs = append(report.Runs, report.place(run))
	}
	report.write(c.words(out))
	return allWell, c.printJSON(out, report)
}

// place relies on the player's statistics being those of the current seasons.
func (r playerReport) place(run client.Run) playersRun {
	inSeason := func(s client.Stats) bool { return s.Mode == run.Mode && s.Season == run.Season }
	switch i := slices.IndexFunc(r.Ranks, func(e playersRank) bool { return e.Mode == run.Mode }); {
	case run.Code != "":
		run.NotRanked += " (" + string(run.Code) + ")"
	case run.NotRanked != "":
	case !slices.ContainsFunc(r.Player.Stats, inSeason):
		run.NotRanked = fmt.Sprintf("it is from season %d, which has ended", run.Season)
	case i < 0:
		run.NotRanked = "it has yet to reach the leaderboard"
	case r.Ranks[i].RunID != run.ID:
		run.NotRanked = "only their best run ranks"
	default:
		return playersRun{run, &r.Ranks[i].Rank}
	}
	return playersRun{Run: run}
}

func (r playerReport) write(w io.Writer) {
	title := fmt.Sprintf("%s, %s division", r.Player.Name, r.Player.Division)
	if r.Player.Banned {
		title += ", banned"
	}
	fmt.Fprintf(w, "%s\n%s\n\n", console.Escape(title), console.Escape(r.URL))

	ranks := table{{"mode", "rank", "score", "best run"}}
	for _, e := range r.Ranks {
		ranks.add(describeSeason(e.Mode, e.Season), fmt.Sprint(e.Rank, " of ", e.Total), e.Score, e.RunID)
	}
	fmt.Fprintln(w, ranks.or("No rank in a current season."))

	runs := table{{"latest runs", "submitted (UTC)", "mode", "score", "rank"}}
	for _, run := range r.Runs {
		var rank any = "none: " + run.NotRanked
		if run.Rank != nil {
			rank = *run.Rank
		}
		runs.add(run.ID, run.SubmittedAt.UTC().Format(time.DateTime), run.Mode, run.Result.Score, rank)
	}
	fmt.Fprint(w, runs.or("No runs."))
}
