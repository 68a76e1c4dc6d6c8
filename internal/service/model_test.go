package service_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

var (
	modelSeed = flag.Uint64("model.seed", 1, "seed of the leaderboard model test")
	modelDays = flag.Int("model.days", 4, "days for which the leaderboard model test plays, at least 2")
)

const (
	// modelPlayers is enough to pass the size from which a leaderboard's counts are stored.
	modelPlayers = 110
	actsPerDay   = 300
)

// TestLeaderboardsMatchAPlainSort has a crowd act at random, all at once, on two instances. The seed
// decides the acts but not their order, so the expected leaderboards come from the runs as stored.
func TestLeaderboardsMatchAPlainSort(t *testing.T) {
	s := Start(t, Background)
	c := &crowd{instances: []Instance{s, s.Another()}, random: rand.New(rand.NewPCG(*modelSeed, 0))}
	for i := range modelPlayers {
		c.players = append(c.players, s.RegisterIn(c.division(), fmt.Sprint("player ", i)))
	}
	reading := rand.New(rand.NewPCG(*modelSeed, 1))
	var days []time.Time
	for range *modelDays {
		s.Clock.Advance(Day) // from Saturday on, so a week turns too
		days = append(days, s.Clock.Now())
		c.spendDay()

		runs := storedRuns(s)
		c.checkNoneLost(runs)
		for _, v := range views(s, days) {
			compare(pick(reading, c.instances), v, v.sort(runs), reading)
		}
		if t.Failed() {
			t.Fatalf("on day %d of seed %d", len(days), *modelSeed)
		}
	}
	s.Check()

	for _, instance := range c.instances {
		instance.Stop()
	}
	restarted, runs := s.Another(), storedRuns(s)
	for _, v := range views(restarted, days) {
		Equal(t, "after a restart", entriesOf(restarted, v), v.sort(runs))
	}

	var reached []bool
	Did(s.Database().QueryRow(s.Ctx, `SELECT ARRAY[
		EXISTS (SELECT FROM tallies), EXISTS (SELECT FROM deleted_runs), EXISTS (SELECT FROM players WHERE banned),
		bool_or(status = 'disqualified'), bool_or(not_live_reason IS NULL),
		bool_or(repeated_at < submitted_at)] FROM runs`).Scan(&reached)).Must(t)
	Equal(t, "cases that the crowd reached", reached, slices.Repeat([]bool{true}, 6))
}

type crowd struct {
	instances []Instance
	random    *rand.Rand
	players   []Player

	mu       sync.Mutex
	accepted []client.Run
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func (c *crowd) division() client.Division {
	if c.random.IntN(8) == 0 {
		return client.Bot
	}
	return client.Human
}

func (c *crowd) spendDay() {
	s := c.instances[0]
	s.T.Helper()
	acts := make([]func() error, actsPerDay)
	for i := range acts {
		acts[i] = c.nextAct()
	}
	s.Clock.Advance(30 * time.Second) // time enough to play the tickets

	var acting errgroup.Group
	acting.SetLimit(16)
	for _, act := range acts {
		acting.Go(func() error {
			err := act()
			// What comes of meeting a deletion, a rival for a name, or another ruling; and a false claim.
			expected := []string{"unauthorized", "not_found", "deleted", "name_taken", "conflict", "claim_mismatch"}
			if problem, ok := errors.AsType[*client.Problem](err); ok && slices.Contains(expected, problem.Code) {
				return nil
			}
			return err
		})
	}
	Did(acting.Wait()).Must(s.T)
}

// nextAct makes all of an act's random choices, and leaves the doing for later.
func (c *crowd) nextAct() func() error {
	s, p := pick(c.random, c.instances), pick(c.random, c.players)
	own, admin := s.Client.As(p.Token), s.Admin()
	change := func(by *client.Client, change client.PlayerChange) func() error {
		return func() error { return Try(by.ChangePlayer(s.Ctx, p.ID, change)).Err }
	}
	switch roll := c.random.IntN(100); {
	case roll < 1:
		return func() error { return admin.DeletePlayer(s.Ctx, p.ID) }
	case roll < 4:
		return change(own, client.PlayerChange{Name: new(fmt.Sprint("alias ", c.random.IntN(30)))})
	case roll < 9:
		return change(admin, client.PlayerChange{Banned: new(c.random.IntN(3) == 0)})
	case roll < 14:
		return change(admin, client.PlayerChange{Division: new(c.division())})
	case roll < 28:
		return c.nextRuling(s, p)
	default:
		return c.nextSubmission(s, own)
	}
}

// nextRuling falls on one of a player's latest runs, directly or through a dispute.
func (c *crowd) nextRuling(s Instance, p Player) func() error {
	nth, disqualify, disputed := c.random.IntN(3), c.random.IntN(3) > 0, c.random.IntN(2) == 0
	status, decision := client.Verified, client.Keep
	if disqualify {
		status, decision = client.Disqualified, client.Disqualify
	}
	return func() error {
		page, err := s.Client.Runs(s.Ctx, p.ID, client.Page{Limit: nth + 1})
		if err != nil || len(page.Runs) == 0 {
			return err
		}
		id := page.Runs[len(page.Runs)-1].ID
		if !disputed {
			return Try(s.Admin().SetRunStatus(s.Ctx, id, status, "By lot.")).Err
		}
		dispute, err := s.Client.As(p.Token).Dispute(s.Ctx, id, "By lot.")
		if err != nil {
			return err
		}
		return Try(s.Admin().Rule(s.Ctx, dispute.ID, decision, "By lot.")).Err
	}
}

// nextSubmission draws on few plans, so that ties, retries and repeats are common.
func (c *crowd) nextSubmission(s Instance, own *client.Client) func() error {
	p := Plan{
		Board: pick(c.random, []engine.Board{Small, Small, Small, Small, Medium}),
		Game:  pick(c.random, []uint32{914, 914, s.DailyGame()}), Laps: c.random.IntN(2), Apples: c.random.IntN(5),
	}
	var ticket client.Ticket
	if c.random.IntN(3) == 0 {
		deal := pick(c.random, []client.Deal{client.NewDeal, client.DailyDeal})
		// A deleted player gets no ticket, and is refused again below.
		ticket, _ = own.Ticket(s.Ctx, client.TicketRequest{Board: p.Board, Deal: deal})
		p.Game = ticket.Game
	}
	r := p.Play()
	switch c.random.IntN(10) {
	case 0:
		r = Overclaimed(r)
	case 1, 2, 3:
		r = Extended(s.T, r, pick(c.random, []string{"U", "D", "L", "R"}))
	}
	return func() error {
		submission, err := own.Submit(s.Ctx, r, ticket.Ticket)
		if err == nil {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.accepted = append(c.accepted, submission.Run)
		}
		return err
	}
}

// checkNoneLost looks for each accepted run among the stored ones, unless its player was deleted.
func (c *crowd) checkNoneLost(stored []storedRun) {
	s := c.instances[0]
	s.T.Helper()
	for _, run := range c.accepted {
		if !slices.ContainsFunc(stored, func(r storedRun) bool { return r.RunID == run.ID }) {
			Try(s.Client.Player(s.Ctx, run.Player.ID)).Refused(s.T, "not_found")
		}
	}
}
