package intake_test

import (
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/replay"
)

const live client.NotLiveReason = ""

func checkLive(t *testing.T, got client.Submission, want client.NotLiveReason) {
	t.Helper()
	if got.NotLiveReason != want || got.Live != (want == live) || got.Status != client.Verified {
		t.Errorf("the run is %s, live %t, for the reason %q; want it verified, for the reason %q",
			got.Status, got.Live, got.NotLiveReason, want)
	}
}

func TestARunIsLiveOnlyInItsPlayTime(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	for _, clock := range []replay.Clock{replay.Steady, replay.Blitz} {
		for _, test := range []struct {
			percent int
			extra   time.Duration
			want    client.NotLiveReason
		}{
			{0, 0, client.TooFast},
			{99, -251 * time.Millisecond, client.TooFast},
			{99, -250 * time.Millisecond, live},
			{100, 0, live},
			{105, 45 * time.Second, live},
			{105, 45*time.Second + time.Millisecond, client.TooSlow},
			{100, 400 * Day, client.TooSlow},
		} {
			ticket := Try(adder.API.Ticket(s.Ctx, client.TicketRequest{Board: Small, Clock: clock})).Must(t)
			Equal(t, "start_within_ms", ticket.StartWithinMS, 20_000)
			r := Plan{Game: ticket.Game, Clock: clock, Laps: 2, Apples: 3}.Play()
			s.Clock.Advance(PlayTime(r)*time.Duration(test.percent)/100 + test.extra)
			checkLive(t, s.SubmitOn(ticket.Ticket, adder, r), test.want)
		}
	}
}

func TestATicketIsForOnePlayerAndOneDeal(t *testing.T) {
	s := Start(t)
	adder, mamba := s.Register("adder"), s.Register("mamba")
	ticket := s.Ticket(adder, client.NewDeal)
	dealt := func(p Plan) replay.Replay {
		p.Game, p.Apples = ticket.Game, 1
		return p.Play()
	}
	s.Clock.Advance(30 * time.Second)

	checkLive(t, s.SubmitOn(ticket.Ticket, mamba, dealt(Plan{})), client.WrongPlayer)
	checkLive(t, s.SubmitOn(ticket.Ticket, adder, dealt(Plan{Board: Medium})), client.WrongDeal)
	checkLive(t, s.SubmitOn(ticket.Ticket, adder, dealt(Plan{Clock: replay.Blitz})), client.WrongDeal)
	checkLive(t, s.SubmitOn(ticket.Ticket, adder, Plan{Game: ticket.Game ^ 1<<20, Apples: 1}.Play()), client.WrongDeal)
	Try(adder.API.Submit(s.Ctx, Overclaimed(dealt(Plan{})), ticket.Ticket)).Refused(t, "claim_mismatch")

	// None of those spent it.
	first := s.SubmitOn(ticket.Ticket, adder, dealt(Plan{}))
	checkLive(t, first, live)
	checkLive(t, s.SubmitOn(ticket.Ticket, adder, Extended(t, dealt(Plan{}), "U")), client.TicketUsed)
	Equal(t, "the stored run", s.Run(first.ID), first.Run)
}

func TestATicketThatWasNotIssuedHereIsInvalid(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	ticket := s.Ticket(adder, client.NewDeal)
	_, stranger := apitest.Start(t, apitest.WithClock(s.Clock)).Player("adder")
	foreign := Try(stranger.Ticket(s.Ctx, client.TicketRequest{Board: Small})).Must(t)
	s.Clock.Advance(30 * time.Second)

	forgeries := []string{"x", "\x00\xff", ticket.Ticket[1:], ticket.Ticket + "AAAA", foreign.Ticket}
	for i := 0; i < len(ticket.Ticket)-1; i += 3 {
		altered := []byte(ticket.Ticket)
		if altered[i] = 'a'; ticket.Ticket[i] == 'a' {
			altered[i] = 'b'
		}
		forgeries = append(forgeries, string(altered))
	}
	r := Plan{Game: ticket.Game, Apples: 1}.Play()
	for _, forgery := range forgeries {
		r = Extended(t, r, "U")
		checkLive(t, s.SubmitOn(forgery, adder, r), client.InvalidTicket)
	}
}

func TestARetrySpendsNoTicketAndNeverChangesLive(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	ticket := s.Ticket(adder, client.NewDeal)
	unticketed, ticketed := Plan{Game: ticket.Game, Apples: 1}.Play(), Plan{Game: ticket.Game, Apples: 2}.Play()
	s.Clock.Advance(30 * time.Second)

	checkLive(t, s.Submit(adder, unticketed), client.NoTicket)
	checkLive(t, s.SubmitOn(ticket.Ticket, adder, unticketed), client.NoTicket)
	checkLive(t, s.SubmitOn(ticket.Ticket, adder, ticketed), live)
	s.Clock.Advance(Day)
	checkLive(t, s.SubmitOn(ticket.Ticket, adder, ticketed), live)
	checkLive(t, s.Submit(adder, ticketed), live)
}

func TestATicketWorksOnceAcrossInstancesAndRestarts(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	ticket := s.Ticket(adder, client.NewDeal)
	s.Stop()
	instances := []*client.Client{s.Another().Client.As(adder.Token), s.Another().Client.As(adder.Token)}
	s.Clock.Advance(30 * time.Second)
	runs := []replay.Replay{Plan{Game: ticket.Game, Apples: 1}.Play()}
	for i := range 9 {
		runs = append(runs, Extended(t, runs[i], "U"))
	}

	reasons := map[client.NotLiveReason]int{}
	submit := func(i int) (client.Submission, error) { return instances[i%2].Submit(s.Ctx, runs[i], ticket.Ticket) }
	for _, o := range AtOnce(10, submit) {
		reasons[o.Must(t).NotLiveReason]++
	}
	Equal(t, "reasons", reasons, map[client.NotLiveReason]int{live: 1, client.TicketUsed: 9})
}

func TestEveryLeaderboardHasALiveTwin(t *testing.T) {
	s := Start(t)
	deal := s.DailyGame()
	Equal(t, "a daily ticket's game", s.Ticket(s.Register("idle"), client.DailyDeal).Game, deal)
	adder, _ := s.Entrant("adder", Plan{Game: deal, Apples: 4}.Play())
	s.Entrant("krait", Plan{Game: deal, Apples: 3}.Play())
	played := s.PlayLive(adder, 1)
	s.PlayLive(s.Register("mamba"), 2)

	for _, q := range []Query{{}, {Period: "today"}, {Period: "this-week"}, {Game: deal}, {Daily: "today"}} {
		s.Shows(q, "1 adder, 2 krait, 3 mamba")
		q.Live = true
		s.Shows(q, "1 mamba, 2 adder")
		own := Only(t, Try(s.Client.Window(s.Ctx, Small, adder.ID, 0, q)).Must(t).Entries)
		Equal(t, "the live entry", []any{own.RunID, own.Live}, []any{played.ID, true})
	}
}

func TestTicketsDealNewGamesOnRankedBoards(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	games := map[uint32]bool{}
	for range 10 {
		games[s.Ticket(adder, "").Game] = true
	}
	Equal(t, "distinct games", len(games), 10)
	Try(adder.API.Ticket(s.Ctx, client.TicketRequest{Board: engine.Board{Width: 14, Height: 14}})).
		Refused(t, "board_not_ranked")
}
