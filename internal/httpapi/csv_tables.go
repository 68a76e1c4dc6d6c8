package httpapi

import (
	"fmt"
	"math"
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

// The statistics are rounded, because no decimal mark is read alike in every country: in German, 103.000 is 103000.
var standingsColumns = []csvColumn[competitions.Standing]{
	{"rank", func(s competitions.Standing) any { return s.Rank }},
	{"name", func(s competitions.Standing) any { return spreadsheetText(s.PlayerName) }},
	{"score", func(s competitions.Standing) any { return s.Score }},
	{"ticks", func(s competitions.Standing) any { return s.Ticks }},
	{"rounds_played", func(s competitions.Standing) any { return s.RoundsPlayed }},
	{"wins", func(s competitions.Standing) any { return s.Wins }},
	{"losses", func(s competitions.Standing) any { return s.RoundsPlayed - s.Wins }},
	{"mean_ticks", func(s competitions.Standing) any { return int(math.Round(s.MeanTicks())) }},
	{"sd_ticks", func(s competitions.Standing) any { return int(math.Round(s.SDTicks())) }},
	{"player_id", func(s competitions.Standing) any { return s.PlayerID }},
}

// standingsCSV reads all the standings on one snapshot, since a total changes with each run, and only then sends them.
func (s *server) standingsCSV(c *call) error {
	const bytesEach = 200
	pages, err := snapshot(c, func(tx *store.Tx) (pages [][]competitions.Standing, err error) {
		for request := (paging.Request{Limit: paging.MaxLimit}); ; {
			page, err := readStandings(tx, c, request)
			if err == nil && pages == nil {
				err = c.Hold(page.Total * bytesEach)
			}
			if pages, request.Cursor = append(pages, page.Entries), page.Next; err != nil || page.Next == "" {
				return pages, err
			}
		}
	})
	if err != nil {
		return err
	}
	return sendCSV(c, "standings-"+c.subject(), standingsColumns, func(yield func([]competitions.Standing, error) bool) {
		for _, page := range pages {
			if !yield(page, nil) {
				return
			}
		}
	})
}
