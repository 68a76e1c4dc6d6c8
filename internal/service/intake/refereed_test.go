package intake_test

import (
	"net/http"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/replay"
)

// playRefereed reports a run on a fresh deal tick by tick, on each of the instances in turn.
func playRefereed(s Instance, p Player, play func(game uint32) replay.Replay, others ...Instance) client.Submission {
	s.T.Helper()
	ticket, instances := s.Ticket(p, client.NewDeal), slices.Concat(others, []Instance{s})
	r := play(ticket.Game)
	var stamp, piece string
	reports, ticks := 0, 0
	for input := range r.Inputs.All() {
		if input.Ticks == 0 {
			piece += input.Key.String()
			continue
		}
		s.Clock.Advance(time.Duration(input.Ticks) * r.Clock.Interval())
		if piece, ticks = piece+strconv.Itoa(input.Ticks), ticks+input.Ticks; reports == 0 || ticks > 40 {
			next := instances[reports%len(instances)].Client.As(p.Token)
			stamp = Try(next.Progress(s.Ctx, ticket.Ticket, stamp, piece)).Must(s.T)
			piece, ticks, reports = "", 0, reports+1
		}
	}
	return Try(p.API.SubmitStamped(s.Ctx, r, ticket.Ticket, stamp)).Must(s.T)
}

func TestTheRefereedTierWantsAFlaggedRunReviewed(t *testing.T) {
	s := Start(t)
	tour := func(game uint32) replay.Replay { return Toured(t, game, 50) }
	plain := playRefereed(s, s.Register("adder"),
		func(game uint32) replay.Replay { return Plan{Game: game, Apples: 3}.Play() }, s.Another())
	flagged := playRefereed(s, s.Register("mamba"), tour)
	playRefereed(s, s.RegisterIn(client.Bot, "robot"), tour)
	daily := s.PlayLive(s.Register("cobra"), 2)
	Equal(t, "refereed",
		[]any{plain.Refereed, flagged.Refereed, daily.NotRefereedReason}, []any{true, true, client.OpenDeal})

	for _, period := range []string{"all", "today", "this-week"} {
		s.Shows(Query{Refereed: true, Period: period}, "1 adder")
	}
	s.Shows(Query{Refereed: true, Division: client.Bot}, "1 robot")
	s.Shows(Query{Live: true}, "1 mamba, 2 adder, 3 cobra")

	s.SetStatus(flagged.ID, client.Verified)
	s.Shows(Query{Refereed: true}, "1 mamba, 2 adder")
	top := s.Leaderboard(Query{Refereed: true}).Entries[0]
	Equal(t, "the entry's marks", []bool{top.Refereed, top.Reviewed}, []bool{true, true})
	s.Get("/v1/leaderboards/12x12?refereed=true&daily=today").Refused(t, http.StatusBadRequest, "invalid_parameter")
	s.Check()
}

func TestReportsUseUpNoOtherLimit(t *testing.T) {
	s := Start(t, apitest.WithAPI(func(c *httpapi.Config) {
		c.RateLimits = httpapi.RateLimits{PerPlayer: 5, PerAddress: 5}
	}))
	run := playRefereed(s, s.Register("adder"), func(game uint32) replay.Replay { return Toured(t, game, 30) })
	Equal(t, "refereed", run.Refereed, true)
}

func TestABadReportSaysWhatIsWrong(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	ticket := s.Ticket(adder, client.NewDeal).Ticket
	for cause, report := range map[string][3]string{
		"ticket": {"x", "", "R1"}, "stamp": {ticket, "x", "R1"}, "inputs": {ticket, "", "W1"},
	} {
		refusal := Try(adder.API.Progress(s.Ctx, report[0], report[1], report[2])).Refused(t, "invalid_parameter")
		Contains(t, refusal.Detail, cause)
	}
}

func TestALiveGameIsRefereedThoughItsFirstReportIsLost(t *testing.T) {
	lost := make(chan struct{}, 1)
	s := Start(t, apitest.Wrap(func(api http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/v1/progress" && len(lost) == 0 {
				lost <- struct{}{}
				panic(http.ErrAbortHandler)
			}
			api.ServeHTTP(w, r)
		})
	}))
	game := Try(s.Register("adder").API.Start(s.Ctx, client.TicketRequest{Board: Small})).Must(t)
	for _, key := range []engine.Direction{engine.Right, engine.Down, engine.Left, engine.Down} {
		game.Press(key)
		s.Clock.Advance(replay.Steady.Interval())
		game.Tick()
	}
	run := Try(game.Submit(s.Ctx)).Must(t)
	Equal(t, "why it is not refereed", run.NotRefereedReason, "")
}
