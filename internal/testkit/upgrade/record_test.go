package upgrade

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/postgres/backup"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
	"github.com/snakeproof/snakeproof/internal/testkit/scenario"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/internal/publiclog"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/replay"
)

var record = flag.String("record", "", "add a release's folder of this name to testdata")

var board = engine.Board{Width: 12, Height: 12}

func play(agent string, game uint32, length int) replay.Replay {
	return must(bot.Play(agent, board, game, bot.Options{StopAtLength: length}))
}

// TestRecord uses every kind of stored data. Without -record it writes to a temporary folder, so that it stays in
// working order.
func TestRecord(t *testing.T) {
	t.Parallel()
	ctx, dir := t.Context(), filepath.Join(t.TempDir(), "release")
	if *record != "" {
		dir = filepath.Join("testdata", *record)
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	write := func(name string, content []byte) {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	clock := apitest.NewClock(time.Date(2026, time.December, 24, 12, 0, 0, 0, time.UTC))
	s := apitest.Start(t, apitest.WithClock(clock))
	m := manifest{
		AdminToken: s.AdminToken, ExternalID: "account-7",
		Results: map[string]engine.Result{}, Answers: map[string]json.RawMessage{},
	}
	files := map[string]replay.Replay{
		"win.json": play("cell", 914, 0), "saved.json": play("greedy", 5, 9), "disqualified.json": play("greedy", 6, 14),
		"arcade.json": arcade(3),
	}
	for name, r := range files {
		write(name, r.Canonical())
		m.Results[name] = r.Verify().Result
	}

	first, adder := s.Player("adder")
	second := must(s.Admin().Register(ctx, client.Registration{Name: "mamba", ExternalID: m.ExternalID}))
	mamba, moderator := s.Client.As(second.Token), must(s.Admin().AddModerator(ctx, "mongoose"))
	mongoose := s.Client.As(moderator.Token)
	m.Tokens = map[string]string{"adder": first.Token, "mamba": second.Token, "mongoose": moderator.Token}

	win := must(adder.Submit(ctx, files["win.json"], ""))
	write("win.receipt", must(s.Client.Receipt(ctx, win.ID)))
	m.ReceiptKey = must(s.Client.ReceiptKeys(ctx))[0]
	must(s.Core.RotateKey(ctx))
	cheat := must(mamba.Submit(ctx, files["disqualified.json"], ""))
	must(mongoose.Rule(ctx, must(adder.Dispute(ctx, cheat.ID, "Too tidy.")).ID, client.Disqualify, "A scripted run."))
	overclaimed := play("greedy", 7, 6)
	overclaimed.Claim.Score = new(9000)
	if _, err := mamba.Submit(ctx, overclaimed, ""); err == nil {
		t.Fatal("a false claim was accepted")
	}
	leaver, boa := s.Player("boa")
	erased := must(boa.Submit(ctx, play("greedy", 8, 7), ""))
	if err := mongoose.DeletePlayer(ctx, leaver.ID); err != nil {
		t.Fatal(err)
	}
	// More than a leaderboard holds without stored counts.
	for i := range uint32(66) {
		p := must(s.Client.Register(ctx, client.Registration{Name: fmt.Sprint("scripted 🐍 ", i), Division: client.Bot}))
		must(s.Client.As(p.Token).Submit(ctx, play("greedy", 1+i%22, 4+int(i%2)), ""))
	}

	paths := recordAMode(t, s, first, second)
	held := must(s.Another(scenario.HoldFlagged).Client.As(second.Token).Submit(ctx, scenario.Toured(t, 9, 100), ""))
	if held.Status != client.Held {
		t.Fatalf("the flagged run is %s", held.Status)
	}

	clock.Advance(24 * time.Hour)
	// deal takes a ticket and plays it, and leaves the run in the manifest.
	deal := func(player *client.Client, request client.TicketRequest) {
		ticket := must(player.Ticket(ctx, request))
		m.Ticket, m.TicketRun = ticket.Ticket, play("greedy", ticket.Game, 6)
		clock.Advance(time.Duration(m.TicketRun.Inputs.Ticks()) * replay.Steady.Interval())
		m.Stamp = must(player.Progress(ctx, m.Ticket, "", m.TicketRun.Inputs.String()))
	}
	submit := func(player *client.Client) client.Submission {
		return must(player.SubmitStamped(ctx, m.TicketRun, m.Ticket, m.Stamp))
	}
	if deal(adder, client.TicketRequest{Board: board, Deal: client.DailyDeal}); !submit(adder).Live {
		t.Fatal("the daily run is not live")
	}
	if deal(mamba, client.TicketRequest{Board: board}); !submit(mamba).Refereed {
		t.Fatal("the run on a fresh deal is not refereed")
	}
	// The first competition is final by the end, and the second still seals its runs.
	for _, lasts := range []time.Duration{time.Hour, 48 * time.Hour} {
		cup := must(mongoose.CreateCompetition(ctx, client.CompetitionRequest{
			Name: "Cup", Board: board, EndsAt: clock.Now().Add(lasts), Deals: client.SharedDeals, Attempts: 2,
		}))
		for _, player := range []*client.Client{adder, mamba} {
			deal(player, client.TicketRequest{Competition: cup.ID})
			submit(player)
		}
		paths = append(paths, "/v1/competitions/"+cup.ID, "/v1/competitions/"+cup.ID+"/standings")
		if clock.Advance(2 * time.Hour); lasts == time.Hour {
			must(mongoose.MakeFinal(ctx, cup.ID))
		}
	}
	private := must(mongoose.CreateCompetition(ctx, client.CompetitionRequest{
		Name: "Club night", Board: board, EndsAt: clock.Now().Add(48 * time.Hour), Private: true,
	}))
	m.PrivateCompetition, m.Invite = private.ID, private.Invite
	must(0, adder.Enter(ctx, private.ID, private.Invite))
	deal(adder, client.TicketRequest{Competition: private.ID})
	submit(adder)
	for _, part := range []string{"", "/standings", "/entrants"} {
		paths = append(paths, "/v1/competitions/"+private.ID+part)
	}
	if err := adder.AddFriend(ctx, second.ID); err != nil {
		t.Fatal(err)
	}
	deal(adder, client.TicketRequest{Board: board})
	m.Now, m.Log = clock.Now(), publishedLog(t, s)

	const leaderboard = "/v1/leaderboards/12x12"
	for _, path := range append(paths,
		"/v1/runs/"+held.ID, "/v1/rejections",
		"/v1/log", "/v1/runs/"+win.ID+"/log", leaderboard+"?refereed=true",
		"/v1/boards", "/v1/boards?day=2026-12-24", "/v1/receipt-keys", "/v1/history",
		"/v1/disputes", "/v1/disputes?status=closed",
		"/v1/players/"+first.ID+"/export", "/v1/players/"+second.ID+"/export", "/v1/runs/"+erased.ID,
		leaderboard, leaderboard+"?division=bot&limit=100",
		leaderboard+"?period=2026-12-24", leaderboard+"?period=2026-W52&live=true",
		leaderboard+"?daily=2026-12-25", leaderboard+"?game=3&division=bot", leaderboard+"/players/"+first.ID,
	) {
		m.Answers[path] = fetch(t, s, moderator.Token, path)
		if refusal := new(client.Problem); json.Unmarshal(m.Answers[path], refusal) == nil &&
			refusal.Code != "" && refusal.Code != "deleted" {
			t.Errorf("%s was refused: %v", path, refusal)
		}
	}
	write("manifest.json", must(json.MarshalIndent(m, "", "\t")))
	if *record != "" {
		write("database.sql", dump(t, s.DatabaseURL))
		var archive bytes.Buffer
		must(0, backup.Write(ctx, s.DatabaseURL, &archive))
		write("backup.dump", archive.Bytes())
		verify := must(proctest.Build(ctx, t.TempDir(), "verify"))
		must(exec.CommandContext(ctx, verify, "log", "--state", filepath.Join(dir, "watcher.json"), s.URL).Output())
	}
}

// arcade is a run under version 2 of the rules.
func arcade(apples int) replay.Replay {
	r, _, err := replay.Parse([]byte(`{"version":2,"board":"17x15",` +
		`"rules":{"snake":[[8,7]],"wrap":true,"points":1,"tick_ms":100},"game":914,"inputs":"R1"}`))
	return scenario.Plan{Board: must(r, err).Board, Rules: r.Rules, Apples: apples}.Play()
}

// recordAMode leaves a mode in its second season, with runs in both, and returns the paths that show it.
func recordAMode(t *testing.T, s *apitest.Service, first, second client.Player) []string {
	ctx, run := t.Context(), arcade(3)
	mode := client.ModeRequest{Name: "arcade", Title: "Arcade 🐍", Board: run.Board, Rules: run.Rules}
	must(s.Admin().CreateMode(ctx, mode))
	must(s.Client.As(first.Token).Submit(ctx, run, ""))
	must(s.Client.As(second.Token).Submit(ctx, arcade(4), ""))
	must(s.Admin().StartSeason(ctx, mode.Name))
	must(s.Client.As(first.Token).Submit(ctx, arcade(6), ""))
	return []string{
		"/v1/modes", "/v1/leaderboards/arcade", "/v1/leaderboards/arcade?season=1",
		"/v1/leaderboards/arcade/records", "/v1/leaderboards/arcade/records?season=1",
	}
}

// catchUp does the background work that adds to the public log.
func catchUp(t *testing.T, s *apitest.Service) {
	for more := true; more; {
		more = must(competitions.Publish(t.Context(), s.Core.DB))
	}
	if err := journal.Sequence(t.Context(), s.Core.DB.Background); err != nil {
		t.Fatal(err)
	}
	must(publiclog.Publish(t.Context(), s.Core.DB.Background))
}

// publishedLog returns the whole log's checkpoint and tiles by their paths.
func publishedLog(t *testing.T, s *apitest.Service) map[string][]byte {
	catchUp(t, s)
	size, files := must(s.Client.Log(t.Context())).Size, map[string][]byte{}
	for _, path := range []string{
		"/log/checkpoint", fmt.Sprint("/log/tile/0/000.p/", size), fmt.Sprint("/log/tile/entries/000.p/", size),
	} {
		files[path] = fetch(t, s, "", path)
	}
	return files
}

// psqlOnly matches comments and the commands that only psql understands. A blank line may be part of a stored text.
var psqlOnly = regexp.MustCompile(`(?m)^(--.*|\\.*)\n`)

func dump(t *testing.T, url string) []byte {
	program := filepath.Join(must(postgres.Programs(t.Context())), "pg_dump")
	sql, err := exec.CommandContext(t.Context(), program,
		"--no-owner", "--no-privileges", "--rows-per-insert=1000", url).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		t.Fatalf("pg_dump: %s", failed.Stderr)
	}
	return psqlOnly.ReplaceAll(must(sql, err), nil)
}
