//go:build linux

package e2e

import (
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
	"github.com/snakeproof/snakeproof/receipt"
)

func TestFullWinIsFirstAfterRestart(t *testing.T) {
	t.Parallel()
	ctx, home, large := t.Context(), t.TempDir(), engine.Board{Width: 20, Height: 20}
	// The win is a program's, which ranks among people only where the operator has turned holds off.
	s := newService(t, "HOME="+home, "XDG_DATA_HOME=", "SNAKEPROOF_HOLD_FLAGGED=false")
	s.dataDir = ""
	s.start()
	testkit.Must(os.Stat(proctest.PGData(filepath.Join(home, ".local", "share", "snakeproof"))))(t)

	lesser := testkit.Must(bot.Play("zig-zag", large, 914, bot.Options{StopAtLength: 10}))(t)
	testkit.Must(s.As(s.register("adder").Token).Submit(ctx, lesser, ""))(t)
	played := testkit.Must(bot.Play("zig-zag", large, 914, bot.Options{}))(t)
	win := testkit.Must(s.As(s.register("mamba").Token).Submit(ctx, played, ""))(t)
	if !win.Created || win.Result.Score != 80194 || win.Result.Outcome != engine.Won {
		t.Fatalf("the win is answered with %+v", win)
	}

	s.stop()
	s.start()
	top := testkit.Must(s.Leaderboard(ctx, large, client.LeaderboardQuery{}))(t)
	if top.Total != 2 || top.Entries[0].RunID != win.ID || top.Entries[0].Rank != 1 || top.Entries[0].Score != 80194 {
		t.Errorf("after a restart the leaderboard is %+v", top)
	}
}

func TestPortZeroIsAnnounced(t *testing.T) {
	t.Parallel()
	api, url, err := proctest.Serve(patiently(t), testkit.Must(apiProgram())(t), "--database-url", pgtest.New(t))
	check(t, err)
	defer func() { check(t, api.Stop()) }()
	if boards := testkit.Must(testkit.Must(client.New(url))(t).Boards(t.Context(), ""))(t); len(boards) != 4 {
		t.Errorf("%s lists the boards %v, want the default four", url, boards)
	}
}

func TestMetricsAreServedOnlyOnTheirOwnAddress(t *testing.T) {
	t.Parallel()
	metrics := freeAddress(t)
	s := newService(t, "DATABASE_URL="+pgtest.New(t), "SNAKEPROOF_METRICS_ADDR="+metrics).start()
	public, _ := s.get("/metrics", adminToken)
	_, scraped := (&service{t: t, url: "http://" + metrics}).get("/metrics", "")
	if public != http.StatusNotFound || !strings.Contains(scraped, "snakeproof_http_requests_total") {
		t.Errorf("the API's address answers %d, and the other %.200q", public, scraped)
	}
}

func TestCheckCatchesAnEditedScore(t *testing.T) {
	t.Parallel()
	s := startPrivate(t)
	adder := s.register("adder")
	edited, honest := s.submit(adder, 1, 8), s.submit(adder, 2, 9)
	s.wantCleanCheck()

	sql(t, s.privateURL(), "UPDATE runs SET score = score + 1000 WHERE id = '"+edited.ID+"'")
	wantCaught := func(when string) {
		t.Helper()
		if status, output := s.run("check"); status != 1 || !strings.Contains(output, edited.ID) {
			t.Errorf("%s, api check exits with %d and does not name run %s:\n%s", when, status, edited.ID, output)
		}
	}
	wantCaught("beside the service")
	testkit.Must(s.Run(t.Context(), honest.ID))(t) // the check has left Postgres running
	s.stop()
	wantCaught("with the service stopped")
}

func TestRotatedKeyVoidsNoReceipt(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	s := newService(t, "DATABASE_URL="+pgtest.New(t)).start()
	run := s.submit(s.register("adder"), 1, 8)
	old := testkit.Must(s.Receipt(ctx, run.ID))(t)

	if status, output := s.run("rotate-key"); status != 0 {
		t.Fatalf("api rotate-key exits with %d:\n%s", status, output)
	}
	keys := testkit.Must(s.ReceiptKeys(ctx))(t)
	if len(keys) != 2 {
		t.Fatalf("the keys are %q, want the new and the old", keys)
	}
	testkit.Must(receipt.Open(old, keys[1]))(t)
	testkit.Must(receipt.Open(testkit.Must(s.Receipt(ctx, run.ID))(t), keys[0]))(t)
}

func TestShutdownFinishesWhatIsInFlight(t *testing.T) {
	t.Parallel()
	s := startPrivate(t)
	adder, run := s.register("adder"), testkit.Must(shortRun(1, 8))(t)
	databaseURL, postgres := s.privateURL(), postmaster(t, s.dataDir)

	// The lock holds the submission in mid-flight.
	holder := testkit.Must(connect(t, databaseURL).Begin(t.Context()))(t)
	testkit.Must(holder.Exec(t.Context(), "LOCK runs IN SHARE MODE"))(t)
	var answer client.Submission
	answered := make(chan error, 1)
	go func() {
		var err error
		answer, err = s.once.As(adder.Token).Submit(t.Context(), run, "")
		answered <- err
	}()
	awaitSQL(t, databaseURL, "EXISTS (SELECT"+lockWaiters+" AND query ~* 'insert|copy')")

	check(t, syscall.Kill(s.process.PID(), syscall.SIGTERM))
	await(t, "the service to refuse new connections", func() bool {
		conn, err := net.Dial("tcp", s.addr)
		if err == nil {
			conn.Close()
		}
		return err != nil
	})
	check(t, holder.Rollback(t.Context()))
	check(t, <-answered)
	if status := testkit.Must(s.process.Wait(patiently(t)))(t); status != 0 {
		t.Errorf("api exits with %d", status)
	}
	if !gone(postgres) {
		t.Error("Postgres outlived the service")
	}
	s.start().wantFirst(answer)
}
