package scenario

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/replay"
)

const Day = 24 * time.Hour

// Friday is where every test's clock starts: noon on a day of week 2026-W52.
var Friday = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)

// Instance is a service under test. Its methods fail the test unless they succeed.
type Instance struct {
	*apitest.Service
	T     *testing.T
	Ctx   context.Context
	Clock *apitest.Clock
}

// Start makes a test parallel, and gives it a service whose clock stands still. It does no [Background] work unless
// asked.
func Start(t *testing.T, options ...apitest.Option) Instance {
	t.Helper()
	t.Parallel()
	clock := apitest.NewClock(Friday)
	defaults := []apitest.Option{apitest.WithClock(clock), apitest.WithBackgroundWork(false)}
	return Instance{apitest.Start(t, slices.Concat(defaults, options)...), t, t.Context(), clock}
}

func (s Instance) Another(options ...apitest.Option) Instance {
	s.T.Helper()
	s.Service = s.Service.Another(options...)
	return s
}

// Patience bounds a wait for background work. It is generous, since only a hang should exceed it.
const Patience = 2 * time.Minute

func (s Instance) Await(what string, happened func() bool) {
	s.T.Helper()
	for deadline := time.Now().Add(Patience); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.T.Fatalf("gave up waiting for %s", what)
		}
	}
}

var (
	Background  = apitest.WithBackgroundWork(true)
	HoldFlagged = apitest.WithService(func(c *service.Config) { c.HoldFlagged = true })
)

// Retrying is an anonymous client that, unlike the instance's own, tries again after 503.
func (s Instance) Retrying() *client.Client {
	s.T.Helper()
	return Try(client.New(s.URL)).Must(s.T)
}

// Player is an account, with a client that has its token.
type Player struct {
	client.Player
	API *client.Client
}

func (s Instance) Register(name string) Player {
	s.T.Helper()
	return s.RegisterIn(client.Human, name)
}

func (s Instance) RegisterIn(division client.Division, name string) Player {
	s.T.Helper()
	p := Try(s.Client.Register(s.Ctx, client.Registration{Name: name, Division: division})).Must(s.T)
	return Player{p, s.Client.As(p.Token)}
}

// Entrant registers a player and submits their run.
func (s Instance) Entrant(name string, r replay.Replay) (Player, client.Submission) {
	s.T.Helper()
	p := s.Register(name)
	return p, s.Submit(p, r)
}

func (s Instance) Moderator(name string) (client.Moderator, *client.Client) {
	s.T.Helper()
	m := Try(s.Admin().AddModerator(s.Ctx, name)).Must(s.T)
	return m, s.Client.As(m.Token)
}

func (s Instance) AddMode(name string, board engine.Board, rules engine.Rules) client.Mode {
	s.T.Helper()
	return Try(s.Admin().CreateMode(s.Ctx, client.ModeRequest{Name: name, Board: board, Rules: rules})).Must(s.T)
}

func (s Instance) Submit(p Player, r replay.Replay) client.Submission {
	s.T.Helper()
	return s.SubmitOn("", p, r)
}

func (s Instance) SubmitOn(ticket string, p Player, r replay.Replay) client.Submission {
	s.T.Helper()
	return Try(s.Client.As(p.Token).Submit(s.Ctx, r, ticket)).Must(s.T)
}

// Reject submits a run with a false claim, and returns the id of the attempt.
func (s Instance) Reject(p Player, r replay.Replay) string {
	s.T.Helper()
	return Try(s.Client.As(p.Token).Submit(s.Ctx, Overclaimed(r), "")).Refused(s.T, "claim_mismatch").RunID
}

// PlayLive takes a ticket for the daily deal, and submits it after exactly the time that it takes to play.
func (s Instance) PlayLive(p Player, apples int) client.Submission {
	s.T.Helper()
	ticket := s.Ticket(p, client.DailyDeal)
	r := Plan{Game: ticket.Game, Apples: apples}.Play()
	s.Clock.Advance(PlayTime(r))
	return s.SubmitOn(ticket.Ticket, p, r)
}

func (s Instance) Ticket(p Player, deal client.Deal) client.Ticket {
	s.T.Helper()
	return Try(s.Client.As(p.Token).Ticket(s.Ctx, client.TicketRequest{Board: Small, Deal: deal})).Must(s.T)
}

func (s Instance) DailyGame() uint32 {
	s.T.Helper()
	return Try(s.Client.Boards(s.Ctx, "")).Must(s.T)[0].DailyGame
}

func (s Instance) Run(id string) client.Run {
	s.T.Helper()
	return Try(s.Client.Run(s.Ctx, id)).Must(s.T)
}

func (s Instance) SetStatus(runID string, status client.Status) client.Run {
	s.T.Helper()
	return Try(s.Admin().SetRunStatus(s.Ctx, runID, status, "After a look at the replay.")).Must(s.T)
}

func (s Instance) Change(p Player, change client.PlayerChange) client.Player {
	s.T.Helper()
	return Try(s.Admin().ChangePlayer(s.Ctx, p.ID, change)).Must(s.T)
}

func (s Instance) Dispute(p Player, runID string) client.Dispute {
	s.T.Helper()
	return Try(p.API.Dispute(s.Ctx, runID, "It looks like a program.")).Must(s.T)
}

func (s Instance) Queue() []client.Dispute {
	s.T.Helper()
	return All(s.T, s.Admin().AllDisputes(s.Ctx, client.Open))
}

// Query chooses a leaderboard of the small board.
type Query = client.LeaderboardQuery

func (s Instance) Leaderboard(q Query) client.Leaderboard {
	s.T.Helper()
	return Try(s.Client.Leaderboard(s.Ctx, Small, q)).Must(s.T)
}

// Shows checks a whole leaderboard, written like "1 adder, 2 mamba".
func (s Instance) Shows(q Query, want string) {
	s.T.Helper()
	got := s.Leaderboard(q)
	if Ranking(got) != want || got.Total != len(got.Entries) {
		s.T.Errorf("leaderboard %+v is %q with a total of %d, want %q", q, Ranking(got), got.Total, want)
	}
}

func Ranking(l client.Leaderboard) string {
	places := Each(l.Entries, func(e client.Entry) string { return fmt.Sprint(e.Rank, " ", e.Player.Name) })
	return strings.Join(places, ", ")
}

// Database connects to the service's database, behind its back.
func (s Instance) Database() *pgx.Conn {
	s.T.Helper()
	return s.Connect(s.DatabaseURL)
}

func (s Instance) Connect(url string) *pgx.Conn {
	s.T.Helper()
	conn := Try(pgx.Connect(s.Ctx, url)).Must(s.T)
	s.T.Cleanup(func() { conn.Close(context.WithoutCancel(s.Ctx)) })
	return conn
}

// LockWaiters counts the sessions that wait for a lock.
func (s Instance) LockWaiters(db *pgx.Conn) (n int) {
	s.T.Helper()
	Did(db.QueryRow(s.Ctx, `
		SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
	).Scan(&n)).Must(s.T)
	return n
}

// Stored returns every row of every table as text, with bytes in base 64.
func (s Instance) Stored() string {
	s.T.Helper()
	var text string
	err := s.Database().QueryRow(s.Ctx, `SELECT schema_to_xml('public', false, true, '')::text`).Scan(&text)
	return Try(text, err).Must(s.T)
}

func (s Instance) Rebuild() (mended int) {
	s.T.Helper()
	return Try(s.Core.Checker(func(string) {}).Rebuild(s.Ctx)).Must(s.T).Differences
}
