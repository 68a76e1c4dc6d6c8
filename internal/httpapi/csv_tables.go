package httpapi

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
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
	view, err := s.viewOf(c)
	if err != nil {
		return err
	}
	scope := view.Period
	if view.Daily != "" {
		scope = "daily-" + view.Daily
	} else if view.Game != 0 {
		scope = fmt.Sprint("game-", view.Game)
	}
	name := fmt.Sprintf("%v-%s-%s", view.Board, cmp.Or(view.Division, model.Human), scope)
	if view.Players != nil {
		name += "-friends"
	}
	return sendCSV(c, name, leaderboardColumns, func(request paging.Request) ([]leaderboards.Listed, string, error) {
		view.Page = request
		page, err := view.Read(c.context(), s.DB)
		return page.Entries, page.Next, err
	})
}

var standingsColumns = []csvColumn[client.Standing]{
	{"rank", func(s client.Standing) any { return s.Rank }},
	{"name", func(s client.Standing) any { return spreadsheetText(s.Player.Name) }},
	{"score", func(s client.Standing) any { return s.Score }},
	{"ticks", func(s client.Standing) any { return s.Ticks }},
	{"rounds_played", func(s client.Standing) any { return s.RoundsPlayed }},
	{"wins", func(s client.Standing) any { return s.Wins }},
	{"losses", func(s client.Standing) any { return s.Losses }},
	{"mean_ticks", func(s client.Standing) any { return fmt.Sprintf("%.3f", s.MeanTicks) }},
	{"sd_ticks", func(s client.Standing) any { return fmt.Sprintf("%.3f", s.SDTicks) }},
	{"player_id", func(s client.Standing) any { return s.Player.ID }},
}

func (s *server) standingsCSV(c *call, playerIDs []string) error {
	return sendCSV(c, "standings-"+c.subject(), standingsColumns, func(request paging.Request) ([]client.Standing, string, error) {
		page, err := s.readStandings(c.context(), c.subject(), request, playerIDs)
		return page.Entries, string(page.NextCursor), err
	})
}
