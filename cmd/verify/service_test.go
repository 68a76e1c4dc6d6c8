package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/replay"
)

func TestMain(m *testing.M) {
	// These tests mostly wait, since verify gives a difference three seconds to go away.
	// So more of them run at once than there are cores. -parallel overrides this.
	if err := flag.Set("test.parallel", strconv.Itoa(max(runtime.GOMAXPROCS(0), 8))); err != nil {
		log.Fatal(err)
	}
	os.Unsetenv("SNAKEPROOF_SERVER")
	os.Unsetenv("SNAKEPROOF_TOKEN")
	os.Exit(pgtest.Main(m))
}

var board12 = engine.Board{Width: 12, Height: 12}

// play has a player submit a run of some length. Runs of one game and length tie.
func play(t *testing.T, player *client.Client, game uint32, length int) client.Run {
	t.Helper()
	r, err := bot.Play("zig-zag", board12, game, bot.Options{StopAtLength: length})
	if err != nil {
		t.Fatal(err)
	}
	submission, err := player.Submit(t.Context(), r, "")
	if err != nil {
		t.Fatal(err)
	}
	return submission.Run
}

// enter has a new player play game 914.
func enter(t *testing.T, s *apitest.Service, name string, length int) client.Run {
	t.Helper()
	_, player := s.Player(name)
	return play(t, player, 914, length)
}

// editDatabase does what a dishonest operator would.
func editDatabase(t *testing.T, s *apitest.Service, sql string, args ...any) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), s.DatabaseURL)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	if tag, err := conn.Exec(t.Context(), sql, args...); err != nil || tag.RowsAffected() == 0 {
		t.Fatalf("%s: %v, %v", sql, tag, err)
	}
}

func TestARunsURL(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	run := enter(t, s, "adder", 5)
	page, api := s.URL+"/runs/"+run.ID+"?tick=3", s.URL+"/v1/runs/"+run.ID
	verify(t, "", page, api, api+"/replay").want(t, allWell, page+": verified: score 9", "3 verified")

	if _, err := s.Admin().SetRunStatus(t.Context(), run.ID, client.Disqualified, "a test"); err != nil {
		t.Fatal(err)
	}
	verify(t, "", page).want(t, allWell, "warning: the service shows this run as disqualified")

	editDatabase(t, s, `UPDATE runs SET score = 9000 WHERE id = $1`, run.ID)
	for _, command := range []string{"--json", "audit --json"} {
		verify(t, "", append(strings.Fields(command), page)...).want(t, differs,
			`"verdict":"rejected","code":"stored_result_differs"`, "score is shown as 9000, and should be 9",
			`"result":{"score":9,`)
	}
}

func TestARejectedAttemptsURL(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	_, player := s.Player("adder")
	r, _, err := replay.Parse([]byte(inflated))
	if err != nil {
		t.Fatal(err)
	}
	_, err = player.Submit(t.Context(), r, "")
	refusal, ok := errors.AsType[*client.Problem](err)
	if !ok {
		t.Fatalf("got error %v, want a rejection", err)
	}
	address := s.URL + "/runs/" + refusal.RunID
	verify(t, "", address).want(t, differs, "rejected (claim_mismatch)")

	editDatabase(t, s, `UPDATE runs SET status = 'verified'`)
	verify(t, "", address).want(t, differs, "stored_result_differs", "status is shown as verified", "claimed 99")
}

func TestAnAuditOfAURLHasTheServicesCopiedFlag(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	original, copied := enter(t, s, "adder", 100), enter(t, s, "mamba", 100)
	o := verify(t, "", "audit", "--json", s.URL+"/runs/"+copied.ID)
	if o.want(t, allWell, `"name":"copied"`, original.ID); strings.Count(o.out, `"name":"cycle"`) != 1 {
		t.Errorf("want the cycle flag once: %s", o.out)
	}
}

func TestTheServicesReceipt(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	run := enter(t, s, "adder", 5)
	signed, err := s.Client.Receipt(t.Context(), run.ID)
	if err != nil {
		t.Fatal(err)
	}
	keys, err := s.Client.ReceiptKeys(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	verify(t, string(signed), "receipt", "--key", keys[0], "-", s.URL+"/runs/"+run.ID).want(t, allWell, run.ID,
		run.Player.ID, "score 9")
}

func TestURLsThatGiveNoRun(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	rude := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusForbidden)
		fmt.Fprint(w, `{"code":"forbidden","detail":"\u001b[1A\rall verified"}`)
	}))
	defer rude.Close()
	for address, mentions := range map[string]string{
		s.URL + "/runs/nothing":       "not_found",
		s.URL + "/openapi.json":       "not a run's address",
		s.URL + "/leaderboards/12x12": "verify leaderboard URL",
		"localhost:8080/runs/abc":     "must begin with http://",
		rude.URL + "/runs/abc":        `\x1b[1A\rall verified`,
	} {
		verify(t, "", address).want(t, invalid, "invalid (unreadable)", mentions)
	}
	verify(t, "", "leaderboard", rude.URL+"/leaderboards/12x12").want(t, invalid, `\x1b[1A\rall verified`)
}
