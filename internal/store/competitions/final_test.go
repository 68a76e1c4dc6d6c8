package competitions_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestStandingsFollowModerationUntilTheyAreFinal(t *testing.T) {
	s := Start(t, Background)
	c := s.Cup(Rules{Games: []uint32{914, 7}})
	adder, boa, cobra, dugite := s.Register("adder"), s.Register("boa"), s.Register("cobra"), s.Register("dugite")
	c.Play(adder, 1, Plan{Apples: 1})
	best := c.Play(adder, 1, Plan{Apples: 3})
	last := c.Play(adder, 2, Plan{Apples: 1})
	c.Play(boa, 1, Plan{Apples: 2})
	c.Play(cobra, 1, Plan{Apples: 2})
	slow := c.Play(dugite, 1, Plan{Apples: 2, Laps: 1})
	c.Shows("1:adder:19 2:boa:9 2:cobra:9 4:dugite:9")
	top := c.Standings()[0]
	Equal(t, "the leader's sums", []any{top.Ticks, top.RoundsPlayed, top.Losses, top.MeanTicks, top.RunID},
		[]any{
			int64(best.Result.LastAppleTick + last.Result.LastAppleTick), 2, 2,
			float64(best.Result.Ticks+last.Result.Ticks) / 2, last.ID,
		})
	Equal(t, "one player's rank",
		Only(t, Try(s.Client.Standings(s.Ctx, c.ID, client.Page{}, cobra.ID)).Must(t).Entries).Rank, 2)

	s.SetStatus(best.ID, client.Disqualified)
	c.Shows("1:boa:9 1:cobra:9 3:dugite:9 4:adder:8")
	s.SetStatus(best.ID, client.Verified)
	s.Change(boa, client.PlayerChange{Banned: new(true)})
	s.Change(dugite, client.PlayerChange{Division: new(client.Bot)})
	c.Shows("1:adder:19 2:cobra:9")
	s.Change(boa, client.PlayerChange{Banned: new(false)})
	s.Change(dugite, client.PlayerChange{Division: new(client.Human)})
	Did(cobra.API.DeletePlayer(s.Ctx, cobra.ID)).Must(t)
	c.Shows("1:adder:19 2:boa:9 3:dugite:9")
	s.Check()

	c.End()
	s.Dispute(boa, slow.ID)
	Contains(t, c.Finalize().Refused(t, "conflict").Detail, slow.ID)
	s.SetStatus(slow.ID, client.Verified)
	c.Finalize().Must(t)
	frozen := c.Standings()
	s.SetStatus(best.ID, client.Disqualified)
	s.Change(dugite, client.PlayerChange{Banned: new(true)})
	Did(boa.API.DeletePlayer(s.Ctx, boa.ID)).Must(t)
	frozen[1].Player.Name = ""
	Equal(t, "the final standings", c.Standings(), frozen)
	Equal(t, "the entrants in the log", Only(t, s.Journaled(event.CompetitionFinal, 1)).Entrants, 3)
	logged := Only(t, s.Journaled(event.CompetitionStandings, 1)).Standings
	Equal(t, "the standings in the log", logged, Each(frozen, func(e client.Standing) event.Standing {
		return event.Standing{
			Rank: e.Rank, PlayerID: e.Player.ID, Score: e.Score, Ticks: e.Ticks, RoundsPlayed: e.RoundsPlayed,
		}
	}))
	s.Check()
}

// finalizeDuring ends the competition and makes it final, while a write stands still after its insert into a table.
func finalizeDuring(s Instance, c Cup, table string, write func() error) {
	t := s.T
	db := s.Database()
	Try(db.Exec(s.Ctx, `
		CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
			AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
		CREATE TRIGGER stall AFTER INSERT ON `+table+` EXECUTE FUNCTION stall();
		SELECT pg_advisory_lock(1)`)).Must(t)
	written, finalized := make(chan error, 1), make(chan error, 1)
	go func() { written <- write() }()
	s.Await("the write to stand still", func() bool { return s.LockWaiters(db) >= 1 })
	c.End()
	go func() { finalized <- c.Finalize().Err }()
	s.Await("the final to wait for the write", func() bool { return s.LockWaiters(db) >= 2 })
	Try(db.Exec(s.Ctx, `SELECT pg_advisory_unlock(1)`)).Must(t)
	Did(<-written).Must(t)
	if err := <-finalized; err != nil {
		Did(err).Refused(t, "unavailable")
		c.Finalize().Must(t)
	}
}

func TestMakingFinalWaitsForARulingInFlight(t *testing.T) {
	s := Start(t, Background)
	c := s.Cup(Rules{})
	run := c.Play(s.Register("adder"), 1, Plan{Apples: 1})
	finalizeDuring(s, c, "jobs", func() error {
		return Try(s.Admin().SetRunStatus(s.Ctx, run.ID, client.Disqualified, "Not their play.")).Err
	})
	Equal(t, "the entrants in the log", Only(t, s.Journaled(event.CompetitionFinal, 1)).Entrants, 0)
	c.Shows("")
}

func TestMakingFinalWaitsForARunInFlight(t *testing.T) {
	s := Start(t, Background)
	c, adder := s.Cup(Rules{Games: []uint32{914}}), s.Register("adder")
	ticket := c.Ask(adder, 1).Must(t).Ticket
	finalizeDuring(s, c, "totals", func() error { return Try(adder.API.Submit(s.Ctx, Eat(1), ticket)).Err })
	Equal(t, "the entrants in the log", Only(t, s.Journaled(event.CompetitionFinal, 1)).Entrants, 1)
	c.Shows("1:adder:4")
}

func TestRunsThatArriveTogetherAddUp(t *testing.T) {
	s := Start(t)
	c, adder := s.Cup(Rules{Rounds: 2}), s.Register("adder")
	tickets := make([]client.Ticket, 12)
	for i := range tickets {
		tickets[i] = c.Ask(adder, 1+i%2).Must(t)
	}
	for _, answer := range AtOnce(len(tickets), func(i int) (client.Submission, error) {
		return adder.API.Submit(s.Ctx, Plan{Game: tickets[i].Game, Apples: i % 3}.Play(), tickets[i].Ticket)
	}) {
		answer.Must(t)
	}
	c.Shows("1:adder:18")
	s.Check()
}

func TestARunDoesNotBuildOnATotalThatHasYetToFollowARuling(t *testing.T) {
	s := Start(t)
	c, adder := s.Cup(Rules{Games: []uint32{914}}), s.Register("adder")
	c.Play(adder, 1, Plan{Apples: 3})
	Try(s.Database().Exec(s.Ctx, `
		UPDATE runs SET status = 'disqualified';
		INSERT INTO jobs (kind, actor_role, actor_id, player, player_id, run, run_id, phase, touched_at)
		SELECT 'disqualified', 'admin', '', seq, id, 0, '', 'rank', now() + '1 day' FROM players`)).Must(t)
	c.Play(adder, 1, Plan{Apples: 2, Laps: 1})
	c.Shows("1:adder:9")
}

func TestAHeldRunKeepsACompetitionFromBecomingFinal(t *testing.T) {
	s := Start(t, HoldFlagged)
	c, adder := s.Cup(Rules{Games: []uint32{914}}), s.Register("adder")
	inTime, late := c.Ask(adder, 1).Must(t).Ticket, c.Ask(adder, 1).Must(t).Ticket
	held := s.SubmitOn(inTime, adder, Toured(t, 914, 100))
	c.End()
	Equal(t, "the late run's status", s.SubmitOn(late, adder, Toured(t, 914, 110)).Status, client.Held)
	c.Shows("")
	c.Finalize().Refused(t, "conflict")
	s.SetStatus(held.ID, client.Verified)
	c.Finalize().Must(t)
	c.Shows("1:adder:5044")
}

func TestRebuildRestoresACompetitionsStandings(t *testing.T) {
	s := Start(t)
	c := s.Cup(Rules{Games: []uint32{914}})
	for apples, name := range []string{"adder", "boa", "cobra"} {
		c.Play(s.Register(name), 1, Plan{Apples: apples})
	}
	damage := func(sql string, differences int) {
		t.Helper()
		Try(s.Database().Exec(s.Ctx, sql)).Must(t)
		Equal(t, "the differences found", Try(s.Core.Checker(func(string) {}).Check(s.Ctx)).Must(t).Differences, differences)
		Try(s.Core.Checker(func(string) {}).Rebuild(s.Ctx)).Must(t)
		c.Shows("1:cobra:9 2:boa:4 3:adder:0")
		s.Check()
	}
	damage(`UPDATE totals SET score = 99 WHERE score = 4`, 1)
	damage(`DELETE FROM totals; DELETE FROM entries`, 3)
	c.End()
	c.Finalize().Must(t)
	damage(`UPDATE entries SET sort_key = 1`, 3)
}
