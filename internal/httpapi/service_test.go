package httpapi_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/replay"
)

const day = 24 * time.Hour

// friday is where every test's clock starts: noon on a day of week 2026-W52.
var friday = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)

// instance is a service under test. Its methods fail the test unless they succeed.
type instance struct {
	*apitest.Service
	t     *testing.T
	ctx   context.Context
	clock *apitest.Clock
}

// start makes a test parallel, and gives it a service whose clock stands still. It does no [background] work unless asked.
func start(t *testing.T, options ...apitest.Option) instance {
	t.Helper()
	t.Parallel()
	clock := apitest.NewClock(friday)
	defaults := []apitest.Option{apitest.WithClock(clock), apitest.WithBackgroundWork(false)}
	return instance{apitest.Start(t, slices.Concat(defaults, options)...), t, t.Context(), clock}
}

func (s instance) another(options ...apitest.Option) instance {
	s.t.Helper()
	s.Service = s.Another(options...)
	return s
}

// patience bounds a wait for background work. It is generous, since only a hang should exceed it.
const patience = 2 * time.Minute

func (s instance) await(what string, happened func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

var (
	background  = apitest.WithBackgroundWork(true)
	holdFlagged = apitest.WithService(func(c *service.Config) { c.HoldFlagged = true })
)

// retrying is an anonymous client that, unlike the instance's own, tries again after 503.
func (s instance) retrying() *client.Client {
	s.t.Helper()
	return try(client.New(s.URL)).must(s.t)
}

// player is an account, with a client that has its token.
type player struct {
	client.Player
	api *client.Client
}

func (s instance) register(name string) player {
	s.t.Helper()
	return s.registerIn(client.Human, name)
}

func (s instance) registerIn(division client.Division, name string) player {
	s.t.Helper()
	p := try(s.Client.Register(s.ctx, client.Registration{Name: name, Division: division})).must(s.t)
	return player{p, s.Client.As(p.Token)}
}

// entrant registers a player and submits their run.
func (s instance) entrant(name string, r replay.Replay) (player, client.Submission) {
	s.t.Helper()
	p := s.register(name)
	return p, s.submit(p, r)
}

func (s instance) moderator(name string) (client.Moderator, *client.Client) {
	s.t.Helper()
	m := try(s.Admin().AddModerator(s.ctx, name)).must(s.t)
	return m, s.Client.As(m.Token)
}

func (s instance) submit(p player, r replay.Replay) client.Submission {
	s.t.Helper()
	return s.submitOn("", p, r)
}

func (s instance) submitOn(ticket string, p player, r replay.Replay) client.Submission {
	s.t.Helper()
	return try(s.Client.As(p.Token).Submit(s.ctx, r, ticket)).must(s.t)
}

// reject submits a run with a false claim, and returns the id of the attempt.
func (s instance) reject(p player, r replay.Replay) string {
	s.t.Helper()
	return try(s.Client.As(p.Token).Submit(s.ctx, overclaimed(r), "")).refused(s.t, "claim_mismatch").RunID
}

// playLive takes a ticket for the daily deal, and submits it after exactly the time that it takes to play.
func (s instance) playLive(p player, apples int) client.Submission {
	s.t.Helper()
	ticket := s.ticket(p, client.DailyDeal)
	r := plan{game: ticket.Game, apples: apples}.play()
	s.clock.Advance(playTime(r))
	return s.submitOn(ticket.Ticket, p, r)
}

func (s instance) ticket(p player, deal client.Deal) client.Ticket {
	s.t.Helper()
	return try(s.Client.As(p.Token).Ticket(s.ctx, client.TicketRequest{Board: small, Deal: deal})).must(s.t)
}

func (s instance) dailyGame() uint32 {
	s.t.Helper()
	return try(s.Client.Boards(s.ctx, "")).must(s.t)[0].DailyGame
}

func (s instance) run(id string) client.Run {
	s.t.Helper()
	return try(s.Client.Run(s.ctx, id)).must(s.t)
}

func (s instance) setStatus(runID string, status client.Status) client.Run {
	s.t.Helper()
	return try(s.Admin().SetRunStatus(s.ctx, runID, status, "After a look at the replay.")).must(s.t)
}

func (s instance) change(p player, change client.PlayerChange) client.Player {
	s.t.Helper()
	return try(s.Admin().ChangePlayer(s.ctx, p.ID, change)).must(s.t)
}

func (s instance) dispute(p player, runID string) client.Dispute {
	s.t.Helper()
	return try(p.api.Dispute(s.ctx, runID, "It looks like a program.")).must(s.t)
}

func (s instance) queue() []client.Dispute {
	s.t.Helper()
	return all(s.t, s.Admin().AllDisputes(s.ctx, client.Open))
}

// query chooses a leaderboard of the small board.
type query = client.LeaderboardQuery

func (s instance) leaderboard(q query) client.Leaderboard {
	s.t.Helper()
	return try(s.Client.Leaderboard(s.ctx, small, q)).must(s.t)
}

// shows checks a whole leaderboard, written like "1 adder, 2 mamba".
func (s instance) shows(q query, want string) {
	s.t.Helper()
	got := s.leaderboard(q)
	if ranking(got) != want || got.Total != len(got.Entries) {
		s.t.Errorf("leaderboard %+v is %q with a total of %d, want %q", q, ranking(got), got.Total, want)
	}
}

func ranking(l client.Leaderboard) string {
	return strings.Join(each(l.Entries, func(e client.Entry) string { return fmt.Sprint(e.Rank, " ", e.Player.Name) }), ", ")
}

// database connects to the service's database, behind its back.
func (s instance) database() *pgx.Conn {
	s.t.Helper()
	return s.connect(s.DatabaseURL)
}

func (s instance) connect(url string) *pgx.Conn {
	s.t.Helper()
	conn := try(pgx.Connect(s.ctx, url)).must(s.t)
	s.t.Cleanup(func() { conn.Close(context.WithoutCancel(s.ctx)) })
	return conn
}

// lockWaiters counts the sessions that wait for a lock.
func (s instance) lockWaiters(db *pgx.Conn) (n int) {
	s.t.Helper()
	did(db.QueryRow(s.ctx, `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`).Scan(&n)).must(s.t)
	return n
}

// stored returns every row of every table as text, with bytes in base 64.
func (s instance) stored() string {
	s.t.Helper()
	var text string
	err := s.database().QueryRow(s.ctx, `SELECT schema_to_xml('public', false, true, '')::text`).Scan(&text)
	return try(text, err).must(s.t)
}
