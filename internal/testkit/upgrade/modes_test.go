package upgrade

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestStoredBoardsBecomeModesWithTheirRecords(t *testing.T) {
	eachRelease(t, func(t *testing.T, dir string, m manifest) {
		if m.Answers["/v1/modes"] != nil {
			return // This release had modes already.
		}
		listed := engine.Board{Width: 12, Height: 12}
		s := startOn(t, dir, m, apitest.WithService(func(c *service.Config) { c.Boards = []engine.Board{listed} }))
		modes := must(s.Client.Modes(t.Context()))
		if len(modes) < 2 {
			t.Fatalf("the modes are %v, want those of several boards", modes)
		}
		for _, mode := range modes {
			if mode.Open != (mode.Board == listed) || mode.Season != 1 {
				t.Errorf("%s is %+v", mode.Name, mode)
			}
			for _, q := range []client.LeaderboardQuery{{}, {Live: true}, {Refereed: true}, {Division: client.Bot}} {
				q.Limit = 1
				top := must(s.Client.Leaderboard(t.Context(), mode.Board, q)).Entries
				records := must(s.Client.Records(t.Context(), mode.Board, q)).Records
				if len(top) != len(records) || len(top) > 0 && top[0].RunID != records[0].RunID {
					t.Errorf("%s %+v is led by %v, but its records begin with %v", mode.Name, q, top, records)
				}
			}
		}
	})
}
