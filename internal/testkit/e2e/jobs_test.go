//go:build linux

package e2e

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

// largeAccount is more runs than one step of a job takes.
const largeAccount = 600

// eachRowOfABot makes a step of each entry or run of a bot that is added or removed. The traffic's players are not
// bots.
const eachRowOfABot = `
	CREATE FUNCTION gate.is_bot(bigint) RETURNS boolean LANGUAGE sql
		RETURN EXISTS (SELECT FROM players WHERE seq = $1 AND division = 'bot');
	CREATE TRIGGER gate_in AFTER INSERT ON entries
		FOR EACH ROW WHEN (gate.is_bot(NEW.player)) EXECUTE FUNCTION gate.on_change();
	CREATE TRIGGER gate_out AFTER DELETE ON entries
		FOR EACH ROW WHEN (gate.is_bot(OLD.player)) EXECUTE FUNCTION gate.on_change();
	CREATE TRIGGER gate_out AFTER DELETE ON runs
		FOR EACH ROW WHEN (gate.is_bot(OLD.player)) EXECUTE FUNCTION gate.on_change()`

func (s *service) registerLargeBot(name string) client.Player {
	s.t.Helper()
	player := s.registerBot(name)
	var senders errgroup.Group
	senders.SetLimit(16)
	for game := range uint32(largeAccount) {
		senders.Go(func() error {
			run, err := shortRun(1+game, 5)
			if err == nil {
				_, err = s.As(player.Token).Submit(s.t.Context(), run, "")
			}
			return err
		})
	}
	check(s.t, senders.Wait())
	return player
}

// Nobody sends the request again: the restarted service must finish the job by itself.
func TestFaultKilledInJob(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.New(t)
	s := newService(t, "DATABASE_URL="+databaseURL).start()
	admin, g := s.once.As(adminToken), newGate(t, databaseURL, eachRowOfABot)
	var player client.Player
	setBanned := func(banned bool) func(context.Context) error {
		return func(ctx context.Context) error {
			_, err := admin.ChangePlayer(ctx, player.ID, client.PlayerChange{Banned: &banned})
			return err
		}
	}
	jobs := []struct {
		name  string
		begin func(context.Context) error
		// The kill comes after so many rows, and up to a hundred more. A deletion first removes the entries, and then the
		// runs.
		rows int
		// ranked is how many bots each leaderboard has afterwards.
		ranked int
	}{
		{"ban", setBanned(true), largeAccount - 150, 0},
		{"unban", setBanned(false), largeAccount - 150, 1},
		{"deletion", func(ctx context.Context) error { return admin.DeletePlayer(ctx, player.ID) }, largeAccount + 200, 0},
	}

	tr := startTraffic(s, serviceDies)
	for round := range rounds(t, len(jobs)) {
		if round%len(jobs) == 0 {
			player = s.registerLargeBot(fmt.Sprint("adder-", round))
		}
		job := jobs[round%len(jobs)]
		rows := fmt.Sprintf(`SELECT (SELECT count(*) FROM entries WHERE player = p.seq)
				+ (SELECT count(*) FROM runs WHERE player = p.seq)
			FROM players p WHERE id = '%s'`, player.ID)
		before := sql(t, databaseURL, rows)
		g.closeAt(job.rows + rand.N(100))
		answered := make(chan error, 1)
		go func() { answered <- job.begin(t.Context()) }()
		await(t, "the middle of the "+job.name, func() bool { return g.reached() || len(answered) > 0 })
		s.kill()
		if err := <-answered; err == nil {
			t.Fatalf("the %s was answered before it was done", job.name)
		}
		if sql(t, databaseURL, rows) == before {
			t.Fatalf("the %s had committed none of its steps", job.name)
		}
		g.open()

		s.start()
		awaitSQL(t, databaseURL, "NOT EXISTS (SELECT FROM jobs)")
		for _, game := range []uint32{0, 1, largeAccount / 2, largeAccount} {
			query := client.LeaderboardQuery{Division: client.Bot, Game: game}
			if top := testkit.Must(s.Leaderboard(t.Context(), board, query))(t); top.Total != job.ranked {
				t.Errorf("after the %s, the leaderboard of game %d has %d bots, want %d", job.name, game, top.Total, job.ranked)
			}
		}
		if left := sql(t, databaseURL, rows); job.name == "deletion" && left != "" {
			t.Errorf("the deleted player is still there, with %s rows", left)
		}
		tr.awaitRecovery()
	}
	tr.finish().report(t)
}
