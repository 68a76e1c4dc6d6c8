package httpapi

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

var leaderboardColumns = []csvColumn[leaderboards.Listed]{
	{"rank", func(e leaderboards.Listed) any { return e.Rank }},
	{"name", func(e leaderboards.Listed) any { return spreadsheetText(e.PlayerName) }},
	{"score", func(e leaderboards.Listed) any { return e.Score }},
	{"length", func(e leaderboards.Listed) any { return e.Length }},
	{"last_apple_tick", func(e leaderboards.Listed) any { return e.LastAppleTick }},
	{"outcome", func(e leaderboards.Listed) any { return e.Outcome }},
	{"game", func(e leaderboards.Listed) any { return e.Game }},
	{"live", func(e leaderboards.Listed) any { return e.Live }},
	{"refereed", func(e leaderboards.Listed) any { return e.Refereed }},
	{"reviewed", func(e leaderboards.Listed) any { return e.Reviewed }},
	{"flags", func(e leaderboards.Listed) any {
		return strings.Join(xslices.Map(e.Flags, func(f model.Flag) string { return f.Name }), " ")
	}},
	{"submitted_at", func(e leaderboards.Listed) any { return spreadsheetTime(e.SubmittedAt) }},
	{"player_id", func(e leaderboards.Listed) any { return e.PlayerID }},
	{"run_id", func(e leaderboards.Listed) any { return e.RunID }},
}

func (s *server) leaderboardCSV(c *call) error {
	view, err := snapshot(c, func(tx *store.Tx) (leaderboards.View, error) { return s.viewOf(tx, c) })
	if err != nil {
		return err
	}
	scope := view.Period
	if view.Daily != "" {
		scope = "daily-" + view.Daily
	} else if view.Game != 0 {
		scope = fmt.Sprint("game-", view.Game)
	}
	name := fmt.Sprintf("%s-%s-%s", view.Mode, view.Division, scope)
	if view.Season > 1 || c.query.Has("season") {
		name += fmt.Sprint("-season-", view.Season)
	}
	if view.Players != nil {
		name += "-friends"
	}
	return sendCSV(c, name, leaderboardColumns, view.All(c.context(), s.DB, c.Hold))
}

// gradeColumns leaves a cell empty where an entrant has no result.
func gradeColumns(c *model.Competition, forOrganiser bool) (columns []csvColumn[competitions.Grade]) {
	type grade = competitions.Grade
	add := func(heading string, value func(grade) (cell any, has bool)) {
		columns = append(columns, csvColumn[grade]{heading, func(g grade) any {
			if cell, has := value(g); has {
				return cell
			}
			return ""
		}})
	}
	add("rank", func(g grade) (any, bool) { return g.Rank, g.Rank > 0 })
	add("name", func(g grade) (any, bool) { return spreadsheetText(g.PlayerName), true })
	if forOrganiser {
		add("external_id", func(g grade) (any, bool) { return spreadsheetID(g.ExternalID), true })
	}
	add("score", func(g grade) (any, bool) { return g.Score, true })
	add("ticks", func(g grade) (any, bool) { return g.Ticks, true })
	add("rounds_played", func(g grade) (any, bool) { return g.RoundsPlayed, true })
	if c.Division == model.Bot {
		// A lost game is a short one, so only a bot that won them all has a mean. It is rounded, because no decimal
		// mark is read alike in every country: in German, 103.000 is 103000.
		unbeaten := func(g grade) bool { return g.Wins > 0 && g.Wins == g.RoundsPlayed }
		add("wins", func(g grade) (any, bool) { return g.Wins, true })
		add("losses", func(g grade) (any, bool) { return g.RoundsPlayed - g.Wins, true })
		add("mean_ticks", func(g grade) (any, bool) { return int(math.Round(g.MeanTicks())), unbeaten(g) })
		add("sd_ticks", func(g grade) (any, bool) { return int(math.Round(g.SDTicks())), unbeaten(g) })
	}
	for round := range c.Rounds {
		add(fmt.Sprint("round_", round+1), func(g grade) (any, bool) { return g.ScoreIn(round + 1) })
	}
	add("player_id", func(g grade) (any, bool) { return g.PlayerID, true })
	return columns
}

// plainID matches the numbers that a spreadsheet keeps as they are.
var plainID = regexp.MustCompile(`^[1-9]\d{0,10}$`)

// spreadsheetID spares a student's number the apostrophe, so that it can be looked up in another sheet.
func spreadsheetID(id string) string {
	if plainID.MatchString(id) {
		return id
	}
	return spreadsheetText(id)
}

// standingsCSV reads the whole grade sheet on one snapshot, since a total changes with each run, and then sends it.
func (s *server) standingsCSV(c *call) error {
	reader, err := s.reader(c)
	if err != nil {
		return err
	}
	var competition *model.Competition
	grades, err := snapshot(c, func(tx *store.Tx) (_ []competitions.Grade, err error) {
		if competition, err = competitions.ByID(tx, c.subject()); err != nil {
			return nil, err
		}
		return competitions.GradeSheet(tx, competition, reader, c.query.list("players"), c.Hold)
	})
	if err != nil {
		return err
	}
	name := strings.Join(fileWord.FindAllString(strings.ToLower(competition.Name), -1), "-")
	parts := func(yield func([]competitions.Grade, error) bool) {
		for more := yield(nil, nil); more && len(grades) > 0; grades = grades[min(len(grades), paging.MaxLimit):] {
			more = yield(grades[:min(len(grades), paging.MaxLimit)], nil)
		}
	}
	return sendCSV(c, cmp.Or(name, competition.ID), gradeColumns(competition, reader.Moderates()), parts)
}

var fileWord = regexp.MustCompile(`[\pL\pM\pN]+`)
