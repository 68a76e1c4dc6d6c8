package scenario

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

// Rules are what an organiser asks for.
type Rules = client.CompetitionRequest

// Cup is a competition under test.
type Cup struct {
	client.Competition
	s Instance
}

// Cup creates a competition. By default it is on the small board, lasts an hour, and takes runs at any speed.
func (s Instance) Cup(r Rules) Cup {
	s.T.Helper()
	if r.Name = "Cup"; r.Mode == "" {
		r.Board = Small
	}
	if r.EndsAt.IsZero() {
		r.EndsAt = s.Clock.Now().Add(time.Hour)
	}
	if r.Require == "" {
		r.Require = client.RequireVerified
	}
	return Cup{Try(s.Admin().CreateCompetition(s.Ctx, r)).Must(s.T), s}
}

func (c Cup) Ask(p Player, round int) Outcome[client.Ticket] {
	return Try(p.API.Ticket(c.s.Ctx, client.TicketRequest{Competition: c.ID, Round: round}))
}

// Play takes a ticket and submits the plan on its game.
func (c Cup) Play(p Player, round int, run Plan) client.Submission {
	c.s.T.Helper()
	ticket := c.Ask(p, round).Must(c.s.T)
	run.Game = ticket.Game
	return c.s.SubmitOn(ticket.Ticket, p, run.Play())
}

func (c Cup) End() { c.s.Clock.Set(c.EndsAt.Add(time.Duration(c.GraceSeconds) * time.Second)) }

func (c Cup) Change(change client.CompetitionChange) Outcome[client.Competition] {
	return Try(c.s.Admin().ChangeCompetition(c.s.Ctx, c.ID, change))
}

func (c Cup) Finalize() Outcome[client.Competition] { return Try(c.s.Admin().MakeFinal(c.s.Ctx, c.ID)) }

func (c Cup) Standings() []client.Standing { return All(c.s.T, c.s.Client.AllStandings(c.s.Ctx, c.ID)) }

// Shows compares the standings with a list of rank:name:score.
func (c Cup) Shows(want string) {
	c.s.T.Helper()
	got := Each(c.Standings(), func(e client.Standing) string {
		return fmt.Sprintf("%d:%s:%d", e.Rank, e.Player.Name, e.Score)
	})
	Equal(c.s.T, "the standings", strings.Join(got, " "), want)
}

// Journaled returns the public events of one type, once there are at least n.
func (s Instance) Journaled(kind event.Type, n int) (found []event.Event) {
	s.T.Helper()
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		found = nil
		Did(s.Core.DB.Snapshot(s.Ctx, func(tx *store.Tx) error {
			return journal.Public.Scan(tx, func(events []event.Event) error {
				found = append(found, slices.DeleteFunc(events, func(e event.Event) bool { return e.Type != kind })...)
				return nil
			})
		})).Must(s.T)
		if len(found) >= n {
			return found
		}
	}
	s.T.Fatalf("the journal has %d events of type %s, want %d", len(found), kind, n)
	return nil
}
