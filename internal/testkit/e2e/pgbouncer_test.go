//go:build linux && pgbouncer

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

// pgbouncerConfig has fewer server connections than the service has clients, and
// takes them in turn, so that any state left on a session would go astray.
const pgbouncerConfig = `
[databases]
snakeproof = host=%s port=5432 dbname=postgres user=postgres

[pgbouncer]
unix_socket_dir = %s
listen_port = 6432
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`

// startPgBouncer returns the URL of a transaction pooler in front of postgres.
func startPgBouncer(t *testing.T, postgres server) string {
	t.Helper()
	dir := openDir(t)
	config := filepath.Join(dir, "pgbouncer.ini")
	check(t, os.WriteFile(config, fmt.Appendf(nil, pgbouncerConfig, postgres.socketDir(t), dir), 0o644))

	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program = "/usr/sbin/pgbouncer" // off an ordinary user's PATH
	}
	cmd := proctest.Command(program, config)
	if os.Geteuid() == 0 { // which PgBouncer refuses to be
		owner := account(t, "postgres")
		cmd.SysProcAttr.Credential = owner
		check(t, os.Chown(dir, int(owner.Uid), int(owner.Gid)))
	}
	pgbouncer := testkit.Must(proctest.Launch(cmd))(t)
	t.Cleanup(pgbouncer.Kill)
	await(t, "PgBouncer", func() bool {
		if gone(pgbouncer.PID()) {
			t.Fatalf("PgBouncer ended:\n%s", pgbouncer.Stderr())
		}
		return strings.Contains(pgbouncer.Stderr(), "process up")
	})
	return "postgres://postgres@/snakeproof?port=6432&connect_timeout=60&host=" + dir
}

func TestBehindPgBouncer(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	postgres := startPrimary(t)
	pooled := "DATABASE_URL=" + startPgBouncer(t, postgres)
	for _, command := range []string{"serve", "check"} {
		newService(t, pooled).wantExit(2, "--direct-database-url", command)
	}
	env := []string{
		pooled,
		"SNAKEPROOF_DIRECT_DATABASE_URL=" + postgres.URL(),
		"SNAKEPROOF_MAX_SIMULATIONS=16", // so that a busy machine causes no 503
		"SNAKEPROOF_HOLD_FLAGGED=false", // so that a scripted run can take first place
	}
	s, other := newService(t, env...), newService(t, env...)
	startTogether([]*service{s, other})

	tr := startTraffic(s, serviceLives)
	tr.awaitProgress()

	// Every other kind of transaction, through the second instance, while submissions go on.
	adder, admin := other.register("adder"), other.As(adminToken)
	me := other.As(adder.Token)
	ticket := testkit.Must(me.Ticket(ctx, client.TicketRequest{Board: board}))(t)
	run := testkit.Must(me.Submit(ctx, testkit.Must(shortRun(ticket.Game, 60))(t), ticket.Ticket))(t)
	s.wantFirst(run)
	testkit.Must(other.Receipt(ctx, run.ID))(t)
	testkit.Must(other.Audit(ctx, run.ID))(t)
	testkit.Must(other.Leaderboard(ctx, board, client.LeaderboardQuery{Players: []string{adder.ID}}))(t)
	page := testkit.Must(other.Leaderboard(ctx, board, client.LeaderboardQuery{Limit: 2}))(t)
	testkit.Must(other.Leaderboard(ctx, board, client.LeaderboardQuery{Limit: 2, Cursor: page.NextCursor}))(t)
	dispute := testkit.Must(me.Dispute(ctx, run.ID, "scripted"))(t)
	testkit.Must(admin.Disputes(ctx, client.Open, client.Page{}))(t)
	testkit.Must(admin.Rule(ctx, dispute.ID, client.Disqualify, "so it is"))(t)
	testkit.Must(admin.SetRunStatus(ctx, run.ID, client.Verified, "on appeal"))(t)
	testkit.Must(admin.ChangePlayer(ctx, adder.ID,
		client.PlayerChange{Name: new("asp"), Division: new(client.Bot), Reason: "scripted"}))(t)
	check(t, admin.RevokeModerator(ctx, testkit.Must(admin.AddModerator(ctx, "mongoose"))(t).ID))
	testkit.Must(admin.History(ctx, "", client.Page{}))(t)
	check(t, me.Export(ctx, adder.ID, new(strings.Builder)))
	testkit.Must(me.ReplaceToken(ctx, adder.ID))(t)
	check(t, admin.DeletePlayer(ctx, adder.ID))

	if seen := tr.finish(); seen.errors > 0 {
		t.Errorf("clients saw %d errors", seen.errors)
	}
	wantSameViews(t, "between instances", other.views(tr.players...), s.views(tr.players...))
}
