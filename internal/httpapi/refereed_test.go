package httpapi_test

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
	"github.com/snakeproof/snakeproof/replay"
)

// playRefereed reports a run on a fresh deal tick by tick, on each of the instances in turn.
func (s instance) playRefereed(p player, play func(game uint32) replay.Replay, others ...instance) client.Submission {
	s.t.Helper()
	ticket, instances := s.ticket(p, client.NewDeal), slices.Concat(others, []instance{s})
	r := play(ticket.Game)
	var stamp, piece string
	reports, ticks := 0, 0
	for input := range r.Inputs.All() {
		if input.Ticks == 0 {
			piece += input.Key.String()
			continue
		}
		s.clock.Advance(time.Duration(input.Ticks) * r.Clock.Interval())
		if piece, ticks = piece+strconv.Itoa(input.Ticks), ticks+input.Ticks; reports == 0 || ticks > 40 {
			stamp = try(instances[reports%len(instances)].Client.As(p.Token).Progress(s.ctx, ticket.Ticket, stamp, piece)).must(s.t)
			piece, ticks, reports = "", 0, reports+1
		}
	}
	return try(p.api.SubmitStamped(s.ctx, r, ticket.Ticket, stamp)).must(s.t)
}

func TestTheRefereedTierWantsAFlaggedRunReviewed(t *testing.T) {
	s := start(t)
	tour := func(game uint32) replay.Replay { return toured(t, game, 50) }
	plain := s.playRefereed(s.register("adder"), func(game uint32) replay.Replay { return plan{game: game, apples: 3}.play() }, s.another())
	flagged := s.playRefereed(s.register("mamba"), tour)
	s.playRefereed(s.registerIn(client.Bot, "robot"), tour)
	daily := s.playLive(s.register("cobra"), 2)
	equal(t, "refereed", []any{plain.Refereed, flagged.Refereed, daily.NotRefereedReason}, []any{true, true, client.OpenDeal})

	for _, period := range []string{"all", "today", "this-week"} {
		s.shows(query{Refereed: true, Period: period}, "1 adder")
	}
	s.shows(query{Refereed: true, Division: client.Bot}, "1 robot")
	s.shows(query{Live: true}, "1 mamba, 2 adder, 3 cobra")

	s.setStatus(flagged.ID, client.Verified)
	s.shows(query{Refereed: true}, "1 mamba, 2 adder")
	top := s.leaderboard(query{Refereed: true}).Entries[0]
	equal(t, "the entry's marks", []bool{top.Refereed, top.Reviewed}, []bool{true, true})
	s.get("/v1/leaderboards/12x12?refereed=true&daily=today").refused(t, http.StatusBadRequest, "invalid_parameter")
	s.Check()
}

func TestReportsUseUpNoOtherLimit(t *testing.T) {
	s := start(t, limited(httpapi.RateLimits{PerPlayer: allowance, PerAddress: allowance}))
	run := s.playRefereed(s.register("adder"), func(game uint32) replay.Replay { return toured(t, game, 30) })
	equal(t, "refereed", run.Refereed, true)
}

func TestABadReportSaysWhatIsWrong(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	ticket := s.ticket(adder, client.NewDeal).Ticket
	for cause, report := range map[string][3]string{"ticket": {"x", "", "R1"}, "stamp": {ticket, "x", "R1"}, "inputs": {ticket, "", "W1"}} {
		contains(t, try(adder.api.Progress(s.ctx, report[0], report[1], report[2])).refused(t, "invalid_parameter").Detail, cause)
	}
}

func TestALiveGameIsRefereedThoughItsFirstReportIsLost(t *testing.T) {
	lost := make(chan struct{}, 1)
	s := start(t, apitest.Wrap(func(api http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/v1/progress" && len(lost) == 0 {
				lost <- struct{}{}
				panic(http.ErrAbortHandler)
			}
			api.ServeHTTP(w, r)
		})
	}))
	game := try(s.register("adder").api.Start(s.ctx, client.TicketRequest{Board: small})).must(t)
	for _, key := range []engine.Direction{engine.Right, engine.Down, engine.Left, engine.Down} {
		game.Press(key)
		s.clock.Advance(replay.Steady.Interval())
		game.Tick()
	}
	run := try(game.Submit(s.ctx)).must(t)
	equal(t, "why it is not refereed", run.NotRefereedReason, "")
}
