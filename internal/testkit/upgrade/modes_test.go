package upgrade

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestStoredBoardsBecomeModesWithTheirRecords(t *testing.T) {
	eachRelease(t, func(t *testing.T, r Release, m manifest) {
		if m.Answers["/v1/modes"] != nil {
			return // This release had modes already.
		}
		used, unused := engine.Board{Width: 12, Height: 12}, engine.Board{Width: 8, Height: 8}
		var s *apitest.Service
		for _, listed := range []engine.Board{used, unused} {
			boards := apitest.WithService(func(c *service.Config) { c.Boards = []engine.Board{listed} })
			s = startOn(t, r.Database(t), m, boards)
			if mode := must(s.Client.Mode(t.Context(), "12x12", "")); mode.Open != (listed == used) || mode.Season != 1 {
				t.Errorf("with --boards %v, the stored board became %+v", listed, mode)
			}
		}
		for _, q := range []client.LeaderboardQuery{{}, {Live: true}, {Refereed: true}, {Division: client.Bot}} {
			q.Limit = 1
			top := must(s.Client.Leaderboard(t.Context(), used, q)).Entries
			records := must(s.Client.Records(t.Context(), used, q)).Records
			if len(top) != len(records) || len(top) > 0 && top[0].RunID != records[0].RunID {
				t.Errorf("%+v is led by %v, but its records begin with %v", q, top, records)
			}
		}
	})
}
