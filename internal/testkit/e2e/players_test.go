//go:build linux

package e2e

import (
	"encoding/json"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/replay"
)

var (
	board   = engine.Board{Width: 12, Height: 12}
	allTime = client.LeaderboardQuery{}
)

// shortRun is a scripted run on board that stops at that length.
func shortRun(game uint32, length int) (replay.Replay, error) {
	return bot.Play("zig-zag-cut", board, game, bot.Options{StopAtLength: length})
}

func (s *service) register(name string) client.Player {
	s.t.Helper()
	return testkit.Must(s.Register(s.t.Context(), client.Registration{Name: name}))(s.t)
}

// registerBot makes a player who stays off the leaderboards of the traffic.
func (s *service) registerBot(name string) client.Player {
	s.t.Helper()
	return testkit.Must(s.Register(s.t.Context(), client.Registration{Name: name, Division: client.Bot}))(s.t)
}

func (s *service) submit(player client.Player, game uint32, length int) client.Submission {
	s.t.Helper()
	return testkit.Must(s.As(player.Token).Submit(s.t.Context(), testkit.Must(shortRun(game, length))(s.t), ""))(s.t)
}

func (s *service) top() client.Leaderboard {
	s.t.Helper()
	return testkit.Must(s.Leaderboard(s.t.Context(), board, allTime))(s.t)
}

func (s *service) wantFirst(run client.Submission) {
	s.t.Helper()
	if top := s.top(); len(top.Entries) == 0 || top.Entries[0].RunID != run.ID {
		s.t.Errorf("the leaderboard is %+v, want run %s first", top.Entries, run.ID)
	}
}

// views is what the instance shows of these players, on every kind of leaderboard, as JSON.
func (s *service) views(players ...client.Player) string {
	s.t.Helper()
	t, ctx := s.t, s.t.Context()
	var views []any
	for _, player := range players {
		views = append(views, testkit.Must(s.Player(ctx, player.ID))(t),
			testkit.Must(s.Window(ctx, board, player.ID, 2, allTime))(t))
		runs := testkit.Must(s.Runs(ctx, player.ID, client.Page{}))(t)
		views = append(views, runs)
		latest := runs.Runs[0]
		day := latest.SubmittedAt.Format("2006-01-02")
		for _, query := range []client.LeaderboardQuery{
			{}, {Limit: 1}, {Live: true}, {Division: client.Bot}, {Period: day}, {Daily: day}, {Game: latest.Game},
		} {
			views = append(views, testkit.Must(s.Leaderboard(ctx, board, query))(t))
		}
	}
	return string(testkit.Must(json.Marshal(append(views, testkit.Must(s.ReceiptKeys(ctx))(t))))(t))
}

func wantSameViews(t *testing.T, when, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("the views differ %s:\n got %s\nwant %s", when, got, want)
	}
}
