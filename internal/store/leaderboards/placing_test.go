package leaderboards

import (
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
)

func TestWhereARunCounts(t *testing.T) {
	friday := time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)
	const (
		all      = "all 2026-12-25 2026-W52 914"
		live     = "all all+ 2026-12-25 2026-12-25+ 2026-W52 2026-W52+ 914 914+"
		refereed = "all all+ all++ 2026-12-25 2026-12-25+ 2026-12-25++ 2026-W52 2026-W52+ 2026-W52++ 914 914+"
	)
	referee := func(r *model.Run) { r.NotLive, r.NotRefereed = "", "" }
	flag := func(r *model.Run) { referee(r); r.Flags = []model.Flag{{Name: "cycle"}} }
	for name, test := range map[string]struct {
		change func(*model.Run)
		want   string
	}{
		"plain":               {func(*model.Run) {}, all},
		"on the daily deal":   {func(r *model.Run) { r.Daily = true }, all + " 2026-12-25"},
		"live":                {func(r *model.Run) { r.NotLive = "" }, live},
		"refereed":            {referee, refereed},
		"flagged":             {flag, live},
		"flagged and kept":    {func(r *model.Run) { flag(r); r.Reviewed = true }, refereed},
		"a flagged bot":       {func(r *model.Run) { flag(r); r.Player.Division = model.Bot }, refereed},
		"yesterday's, again":  {func(r *model.Run) { r.RepeatedAt = new(friday.AddDate(0, 0, -1)) }, "all 2026-W52 914"},
		"last week's, again":  {func(r *model.Run) { r.RepeatedAt = new(friday.AddDate(0, 0, -7)) }, "all 914"},
		"held":                {func(r *model.Run) { r.Status = model.Held }, ""},
		"with no apple":       {func(r *model.Run) { r.Result.Apples = 0 }, ""},
		"of a banned player":  {func(r *model.Run) { r.Player.Banned = true }, ""},
		"of a deleted player": {func(r *model.Run) { r.Player.Deleted = true }, ""},
	} {
		run := &model.Run{
			Player: model.Player{Division: model.Human}, Board: engine.Board{Width: 12, Height: 12},
			Game: 914, SubmittedAt: friday,
			Status: model.Verified, Result: engine.Result{Length: 4, Apples: 1},
			NotLive: model.NoTicket, NotRefereed: model.NotLive,
		}
		test.change(run)
		var got []string
		for _, entry := range AppendEntries(nil, run) {
			tier := int64(entry.Leaderboard) / int64(10*kindUnit) % 10
			got = append(got, entry.Leaderboard.Scope().String()+strings.Repeat("+", int(tier)))
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %v, want %s", name, got, test.want)
		}
	}
}
