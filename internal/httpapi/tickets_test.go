package httpapi_test

import (
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/replay"
)

const live client.NotLiveReason = ""

func checkLive(t *testing.T, got client.Submission, want client.NotLiveReason) {
	t.Helper()
	if got.NotLiveReason != want || got.Live != (want == live) || got.Status != client.Verified {
		t.Errorf("the run is %s, live %t, for the reason %q; want it verified, for the reason %q", got.Status, got.Live, got.NotLiveReason, want)
	}
}

func TestARunIsLiveOnlyInItsPlayTime(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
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
			{100, 400 * day, client.TooSlow},
		} {
			ticket := try(adder.api.Ticket(s.ctx, client.TicketRequest{Board: small, Clock: clock})).must(t)
			equal(t, "start_within_ms", ticket.StartWithinMS, 20_000)
			r := plan{game: ticket.Game, clock: clock, laps: 2, apples: 3}.play()
			s.clock.Advance(playTime(r)*time.Duration(test.percent)/100 + test.extra)
			checkLive(t, s.submitOn(ticket.Ticket, adder, r), test.want)
		}
	}
}

func TestATicketIsForOnePlayerAndOneDeal(t *testing.T) {
	s := start(t)
	adder, mamba := s.register("adder"), s.register("mamba")
	ticket := s.ticket(adder, client.NewDeal)
	dealt := func(p plan) replay.Replay {
		p.game, p.apples = ticket.Game, 1
		return p.play()
	}
	s.clock.Advance(30 * time.Second)

	checkLive(t, s.submitOn(ticket.Ticket, mamba, dealt(plan{})), client.WrongPlayer)
	checkLive(t, s.submitOn(ticket.Ticket, adder, dealt(plan{board: medium})), client.WrongDeal)
	checkLive(t, s.submitOn(ticket.Ticket, adder, dealt(plan{clock: replay.Blitz})), client.WrongDeal)
	checkLive(t, s.submitOn(ticket.Ticket, adder, plan{game: ticket.Game ^ 1<<20, apples: 1}.play()), client.WrongDeal)
	try(adder.api.Submit(s.ctx, overclaimed(dealt(plan{})), ticket.Ticket)).refused(t, "claim_mismatch")

	// None of those spent it.
	first := s.submitOn(ticket.Ticket, adder, dealt(plan{}))
	checkLive(t, first, live)
	checkLive(t, s.submitOn(ticket.Ticket, adder, extended(t, dealt(plan{}), "U")), client.TicketUsed)
	equal(t, "the stored run", s.run(first.ID), first.Run)
}

func TestATicketThatWasNotIssuedHereIsInvalid(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	ticket := s.ticket(adder, client.NewDeal)
	_, stranger := apitest.Start(t, apitest.WithClock(s.clock)).Player("adder")
	foreign := try(stranger.Ticket(s.ctx, client.TicketRequest{Board: small})).must(t)
	s.clock.Advance(30 * time.Second)

	forgeries := []string{"x", "\x00\xff", ticket.Ticket[1:], ticket.Ticket + "AAAA", foreign.Ticket}
	for i := 0; i < len(ticket.Ticket)-1; i += 3 {
		altered := []byte(ticket.Ticket)
		if altered[i] = 'a'; ticket.Ticket[i] == 'a' {
			altered[i] = 'b'
		}
		forgeries = append(forgeries, string(altered))
	}
	r := plan{game: ticket.Game, apples: 1}.play()
	for _, forgery := range forgeries {
		r = extended(t, r, "U")
		checkLive(t, s.submitOn(forgery, adder, r), client.InvalidTicket)
	}
}

func TestARetrySpendsNoTicketAndNeverChangesLive(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	ticket := s.ticket(adder, client.NewDeal)
	unticketed, ticketed := plan{game: ticket.Game, apples: 1}.play(), plan{game: ticket.Game, apples: 2}.play()
	s.clock.Advance(30 * time.Second)

	checkLive(t, s.submit(adder, unticketed), client.NoTicket)
	checkLive(t, s.submitOn(ticket.Ticket, adder, unticketed), client.NoTicket)
	checkLive(t, s.submitOn(ticket.Ticket, adder, ticketed), live)
	s.clock.Advance(day)
	checkLive(t, s.submitOn(ticket.Ticket, adder, ticketed), live)
	checkLive(t, s.submit(adder, ticketed), live)
}

func TestATicketWorksOnceAcrossInstancesAndRestarts(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	ticket := s.ticket(adder, client.NewDeal)
	s.Stop()
	instances := []*client.Client{s.another().Client.As(adder.Token), s.another().Client.As(adder.Token)}
	s.clock.Advance(30 * time.Second)
	runs := []replay.Replay{plan{game: ticket.Game, apples: 1}.play()}
	for i := range 9 {
		runs = append(runs, extended(t, runs[i], "U"))
	}

	reasons := map[client.NotLiveReason]int{}
	for _, o := range atOnce(10, func(i int) (client.Submission, error) { return instances[i%2].Submit(s.ctx, runs[i], ticket.Ticket) }) {
		reasons[o.must(t).NotLiveReason]++
	}
	equal(t, "reasons", reasons, map[client.NotLiveReason]int{live: 1, client.TicketUsed: 9})
}

func TestEveryLeaderboardHasALiveTwin(t *testing.T) {
	s := start(t)
	deal := s.dailyGame()
	equal(t, "a daily ticket's game", s.ticket(s.register("idle"), client.DailyDeal).Game, deal)
	adder, _ := s.entrant("adder", plan{game: deal, apples: 4}.play())
	s.entrant("krait", plan{game: deal, apples: 3}.play())
	played := s.playLive(adder, 1)
	s.playLive(s.register("mamba"), 2)

	for _, q := range []query{{}, {Period: "today"}, {Period: "this-week"}, {Game: deal}, {Daily: "today"}} {
		s.shows(q, "1 adder, 2 krait, 3 mamba")
		q.Live = true
		s.shows(q, "1 mamba, 2 adder")
		own := only(t, try(s.Client.Window(s.ctx, small, adder.ID, 0, q)).must(t).Entries)
		equal(t, "the live entry", []any{own.RunID, own.Live}, []any{played.ID, true})
	}
}

func TestTicketsDealNewGamesOnRankedBoards(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	games := map[uint32]bool{}
	for range 10 {
		games[s.ticket(adder, "").Game] = true
	}
	equal(t, "distinct games", len(games), 10)
	try(adder.api.Ticket(s.ctx, client.TicketRequest{Board: engine.Board{Width: 14, Height: 14}})).refused(t, "board_not_ranked")
}
