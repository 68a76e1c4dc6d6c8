package main

import (
	"os"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/logtest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/migrations"
)

func TestTheFirstReleasesDataEntersTheLogAndGivesItsLeaderboards(t *testing.T) {
	t.Parallel()
	ctx, url := t.Context(), pgtest.Empty(t)
	conn := testkit.Must(pgx.Connect(ctx, url))(t)
	defer conn.Close(ctx)
	dump := testkit.Must(os.ReadFile("../../internal/testkit/upgrade/testdata/v1/database.sql"))(t)
	testkit.Must(conn.Exec(ctx, string(dump)))(t)
	accepted := testkit.Must(pgx.CollectRows(testkit.Must(conn.Query(ctx,
		`SELECT id FROM public.runs WHERE status <> 'rejected'`))(t), pgx.RowTo[string]))(t)
	testkit.Must(0, migrations.Apply(ctx, url))(t)
	s := apitest.Start(t, apitest.WithService(func(c *service.Config) { c.DatabaseURL = url }))

	for index, e := range new(logtest.Watcher).Check(t, s.URL, accepted...) {
		if e.Type != event.RunAccepted {
			continue
		}
		if place := testkit.Must(s.Client.LogPlace(ctx, e.RunID))(t); place.Index == nil || *place.Index != int64(index) {
			t.Errorf("run %s is entry %d, and its place is %+v", e.RunID, index, place)
		}
	}
	entries := 0
	for _, view := range []string{"", "?division=bot", "?live=true"} {
		entries += wantDifferences(t, s.URL+leaderboardPath+view).Entries
	}
	if entries == 0 {
		t.Error("no entry was checked")
	}
}
