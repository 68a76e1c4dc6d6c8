package httpapi_test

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
	s := start(t, background)
	c := &crowd{instances: []instance{s, s.another()}, random: rand.New(rand.NewPCG(*modelSeed, 0))}
	for i := range modelPlayers {
		c.players = append(c.players, s.registerIn(c.division(), fmt.Sprint("player ", i)))
	}
	reading := rand.New(rand.NewPCG(*modelSeed, 1))
	var days []time.Time
	for range *modelDays {
		s.clock.Advance(day) // from Saturday on, so a week turns too
		days = append(days, s.clock.Now())
		c.spendDay()

		runs := s.storedRuns()
		c.checkNoneLost(runs)
		for _, v := range s.views(days) {
			pick(reading, c.instances).compare(v, v.sort(runs), reading)
		}
		if t.Failed() {
			t.Fatalf("on day %d of seed %d", len(days), *modelSeed)
		}
	}
	s.Check()

	for _, instance := range c.instances {
		instance.Stop()
	}
	restarted, runs := s.another(), s.storedRuns()
	for _, v := range restarted.views(days) {
		equal(t, "after a restart", restarted.entriesOf(v), v.sort(runs))
	}

	var reached []bool
	did(s.database().QueryRow(s.ctx, `SELECT ARRAY[
		EXISTS (SELECT FROM tallies), EXISTS (SELECT FROM deleted_runs), EXISTS (SELECT FROM players WHERE banned),
		bool_or(status = 'disqualified'), bool_or(not_live_reason IS NULL), bool_or(repeated_at < submitted_at)] FROM runs`).Scan(&reached)).must(t)
	equal(t, "cases that the crowd reached", reached, slices.Repeat([]bool{true}, 6))
}

type crowd struct {
	instances []instance
	random    *rand.Rand
	players   []player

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
	s.t.Helper()
	acts := make([]func() error, actsPerDay)
	for i := range acts {
		acts[i] = c.nextAct()
	}
	s.clock.Advance(30 * time.Second) // time enough to play the tickets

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
	did(acting.Wait()).must(s.t)
}

// nextAct makes all of an act's random choices, and leaves the doing for later.
func (c *crowd) nextAct() func() error {
	s, p := pick(c.random, c.instances), pick(c.random, c.players)
	own, admin := s.Client.As(p.Token), s.Admin()
	change := func(by *client.Client, change client.PlayerChange) func() error {
		return func() error { return try(by.ChangePlayer(s.ctx, p.ID, change)).err }
	}
	switch roll := c.random.IntN(100); {
	case roll < 1:
		return func() error { return admin.DeletePlayer(s.ctx, p.ID) }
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
func (c *crowd) nextRuling(s instance, p player) func() error {
	nth, disqualify, disputed := c.random.IntN(3), c.random.IntN(3) > 0, c.random.IntN(2) == 0
	status, decision := client.Verified, client.Keep
	if disqualify {
		status, decision = client.Disqualified, client.Disqualify
	}
	return func() error {
		page, err := s.Client.Runs(s.ctx, p.ID, client.Page{Limit: nth + 1})
		if err != nil || len(page.Runs) == 0 {
			return err
		}
		id := page.Runs[len(page.Runs)-1].ID
		if !disputed {
			return try(s.Admin().SetRunStatus(s.ctx, id, status, "By lot.")).err
		}
		dispute, err := s.Client.As(p.Token).Dispute(s.ctx, id, "By lot.")
		if err != nil {
			return err
		}
		return try(s.Admin().Rule(s.ctx, dispute.ID, decision, "By lot.")).err
	}
}

// nextSubmission draws on few plans, so that ties, retries and repeats are common.
func (c *crowd) nextSubmission(s instance, own *client.Client) func() error {
	p := plan{
		board: pick(c.random, []engine.Board{small, small, small, small, medium}),
		game:  pick(c.random, []uint32{914, 914, s.dailyGame()}), laps: c.random.IntN(2), apples: c.random.IntN(5),
	}
	var ticket client.Ticket
	if c.random.IntN(3) == 0 {
		deal := pick(c.random, []client.Deal{client.NewDeal, client.DailyDeal})
		// A deleted player gets no ticket, and is refused again below.
		ticket, _ = own.Ticket(s.ctx, client.TicketRequest{Board: p.board, Deal: deal})
		p.game = ticket.Game
	}
	r := p.play()
	switch c.random.IntN(10) {
	case 0:
		r = overclaimed(r)
	case 1, 2, 3:
		r = extended(s.t, r, pick(c.random, []string{"U", "D", "L", "R"}))
	}
	return func() error {
		submission, err := own.Submit(s.ctx, r, ticket.Ticket)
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
	s.t.Helper()
	for _, run := range c.accepted {
		if !slices.ContainsFunc(stored, func(r storedRun) bool { return r.RunID == run.ID }) {
			try(s.Client.Player(s.ctx, run.Player.ID)).refused(s.t, "not_found")
		}
	}
}
