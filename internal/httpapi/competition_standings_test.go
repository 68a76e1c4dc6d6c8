package httpapi_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
)

func TestStandingsFollowModerationUntilTheyAreFinal(t *testing.T) {
	s := start(t, background)
	c := s.cup(rules{Games: []uint32{914, 7}})
	adder, boa, cobra, dugite := s.register("adder"), s.register("boa"), s.register("cobra"), s.register("dugite")
	c.play(adder, 1, plan{apples: 1})
	best := c.play(adder, 1, plan{apples: 3})
	last := c.play(adder, 2, plan{apples: 1})
	c.play(boa, 1, plan{apples: 2})
	c.play(cobra, 1, plan{apples: 2})
	slow := c.play(dugite, 1, plan{apples: 2, laps: 1})
	c.shows("1:adder:19 2:boa:9 2:cobra:9 4:dugite:9")
	top := c.standings()[0]
	equal(t, "the leader's sums", []any{top.Ticks, top.RoundsPlayed, top.Losses, top.MeanTicks, top.RunID},
		[]any{int64(best.Result.LastAppleTick + last.Result.LastAppleTick), 2, 2, float64(best.Result.Ticks+last.Result.Ticks) / 2, last.ID})
	equal(t, "one player's rank", only(t, try(s.Client.Standings(s.ctx, c.ID, client.Page{}, cobra.ID)).must(t).Entries).Rank, 2)

	s.setStatus(best.ID, client.Disqualified)
	c.shows("1:boa:9 1:cobra:9 3:dugite:9 4:adder:8")
	s.setStatus(best.ID, client.Verified)
	s.change(boa, client.PlayerChange{Banned: new(true)})
	s.change(dugite, client.PlayerChange{Division: new(client.Bot)})
	c.shows("1:adder:19 2:cobra:9")
	s.change(boa, client.PlayerChange{Banned: new(false)})
	s.change(dugite, client.PlayerChange{Division: new(client.Human)})
	did(cobra.api.DeletePlayer(s.ctx, cobra.ID)).must(t)
	c.shows("1:adder:19 2:boa:9 3:dugite:9")
	s.Check()

	c.end()
	s.dispute(boa, slow.ID)
	contains(t, c.finalize().refused(t, "conflict").Detail, slow.ID)
	s.setStatus(slow.ID, client.Verified)
	c.finalize().must(t)
	frozen := c.standings()
	s.setStatus(best.ID, client.Disqualified)
	s.change(dugite, client.PlayerChange{Banned: new(true)})
	did(boa.api.DeletePlayer(s.ctx, boa.ID)).must(t)
	frozen[1].Player.Name = ""
	equal(t, "the final standings", c.standings(), frozen)
	equal(t, "the entrants in the log", only(t, s.journaled(event.CompetitionFinal, 1)).Entrants, 3)
	equal(t, "the standings in the log", only(t, s.journaled(event.CompetitionStandings, 1)).Standings, each(frozen, func(e client.Standing) event.Standing {
		return event.Standing{Rank: e.Rank, PlayerID: e.Player.ID, Score: e.Score, Ticks: e.Ticks, RoundsPlayed: e.RoundsPlayed}
	}))
	s.Check()
}

// finalizeDuring ends the competition and makes it final, while a write stands still after its insert into a table.
func (c cup) finalizeDuring(table string, write func() error) {
	s, t := c.s, c.s.t
	db := s.database()
	try(db.Exec(s.ctx, `
		CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
		CREATE TRIGGER stall AFTER INSERT ON `+table+` EXECUTE FUNCTION stall();
		SELECT pg_advisory_lock(1)`)).must(t)
	written, finalized := make(chan error, 1), make(chan error, 1)
	go func() { written <- write() }()
	s.await("the write to stand still", func() bool { return s.lockWaiters(db) >= 1 })
	c.end()
	go func() { finalized <- c.finalize().err }()
	s.await("the final to wait for the write", func() bool { return s.lockWaiters(db) >= 2 })
	try(db.Exec(s.ctx, `SELECT pg_advisory_unlock(1)`)).must(t)
	did(<-written).must(t)
	if err := <-finalized; err != nil {
		did(err).refused(t, "unavailable")
		c.finalize().must(t)
	}
}

func TestMakingFinalWaitsForARulingInFlight(t *testing.T) {
	s := start(t, background)
	c := s.cup(rules{})
	run := c.play(s.register("adder"), 1, plan{apples: 1})
	c.finalizeDuring("jobs", func() error {
		return try(s.Admin().SetRunStatus(s.ctx, run.ID, client.Disqualified, "Not their play.")).err
	})
	equal(t, "the entrants in the log", only(t, s.journaled(event.CompetitionFinal, 1)).Entrants, 0)
	c.shows("")
}

func TestMakingFinalWaitsForARunInFlight(t *testing.T) {
	s := start(t, background)
	c, adder := s.cup(rules{Games: []uint32{914}}), s.register("adder")
	ticket := c.ask(adder, 1).must(t).Ticket
	c.finalizeDuring("totals", func() error { return try(adder.api.Submit(s.ctx, eat(1), ticket)).err })
	equal(t, "the entrants in the log", only(t, s.journaled(event.CompetitionFinal, 1)).Entrants, 1)
	c.shows("1:adder:4")
}

func TestRunsThatArriveTogetherAddUp(t *testing.T) {
	s := start(t)
	c, adder := s.cup(rules{Rounds: 2}), s.register("adder")
	tickets := make([]client.Ticket, 12)
	for i := range tickets {
		tickets[i] = c.ask(adder, 1+i%2).must(t)
	}
	for _, answer := range atOnce(len(tickets), func(i int) (client.Submission, error) {
		return adder.api.Submit(s.ctx, plan{game: tickets[i].Game, apples: i % 3}.play(), tickets[i].Ticket)
	}) {
		answer.must(t)
	}
	c.shows("1:adder:18")
	s.Check()
}

func TestARunDoesNotBuildOnATotalThatHasYetToFollowARuling(t *testing.T) {
	s := start(t)
	c, adder := s.cup(rules{Games: []uint32{914}}), s.register("adder")
	c.play(adder, 1, plan{apples: 3})
	try(s.database().Exec(s.ctx, `
		UPDATE runs SET status = 'disqualified';
		INSERT INTO jobs (kind, actor_role, actor_id, player, player_id, run, run_id, phase, touched_at)
		SELECT 'disqualified', 'admin', '', seq, id, 0, '', 'rank', now() + '1 day' FROM players`)).must(t)
	c.play(adder, 1, plan{apples: 2, laps: 1})
	c.shows("1:adder:9")
}

func TestAHeldRunKeepsACompetitionFromBecomingFinal(t *testing.T) {
	s := start(t, holdFlagged)
	c, adder := s.cup(rules{Games: []uint32{914}}), s.register("adder")
	inTime, late := c.ask(adder, 1).must(t).Ticket, c.ask(adder, 1).must(t).Ticket
	held := s.submitOn(inTime, adder, toured(t, 914, 100))
	c.end()
	equal(t, "the late run's status", s.submitOn(late, adder, toured(t, 914, 110)).Status, client.Held)
	c.shows("")
	c.finalize().refused(t, "conflict")
	s.setStatus(held.ID, client.Verified)
	c.finalize().must(t)
	c.shows("1:adder:5044")
}

func TestRebuildRestoresACompetitionsStandings(t *testing.T) {
	s := start(t)
	c := s.cup(rules{Games: []uint32{914}})
	for apples, name := range []string{"adder", "boa", "cobra"} {
		c.play(s.register(name), 1, plan{apples: apples})
	}
	damage := func(sql string, differences int) {
		t.Helper()
		try(s.database().Exec(s.ctx, sql)).must(t)
		equal(t, "the differences found", try(s.Core.Checker(func(string) {}).Check(s.ctx)).must(t).Differences, differences)
		try(s.Core.Checker(func(string) {}).Rebuild(s.ctx)).must(t)
		c.shows("1:cobra:9 2:boa:4 3:adder:0")
		s.Check()
	}
	damage(`UPDATE totals SET score = 99 WHERE score = 4`, 1)
	damage(`DELETE FROM totals; DELETE FROM entries`, 3)
	c.end()
	c.finalize().must(t)
	damage(`UPDATE entries SET sort_key = 1`, 3)
}
