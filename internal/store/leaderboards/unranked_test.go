package leaderboards_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestNotRankedGivesTheTrueReason(t *testing.T) {
	s := Start(t, HoldFlagged)
	why := func(p Player, q Query) string {
		return Try(s.Client.Window(s.Ctx, Small, p.ID, 0, q)).Refused(t, "not_ranked").Detail
	}
	adder, _ := s.Entrant("adder", Eat(2))
	Contains(t, why(adder, Query{Division: client.Bot}), "in the human division, not the bot one")
	Contains(t, why(adder, Query{Live: true}), "no live run that counts in season 1 of 12x12")
	Contains(t, why(adder, Query{Game: 7}), "no run that counts on game 7 in")
	s.Clock.Advance(Day)
	Contains(t, why(adder, Query{Period: "today"}), "no run that counts for 2026-12-26 in")
	s.Submit(adder, Extended(t, Eat(2), "L1"))
	Contains(t, why(adder, Query{Period: "today"}), "repeats a run from before this period")

	boa, held := s.Entrant("boa", Toured(t, 7, 100))
	s.Submit(boa, Eat(0))
	Contains(t, why(boa, Query{}), "their run "+held.ID+" does not count, since it is held")
	Contains(t, why(boa, Query{Live: true}), "no live run")
	Contains(t, why(boa, Query{Game: 914}), "it has no apple")
	s.SetStatus(held.ID, client.Disqualified)
	Contains(t, why(boa, Query{Game: 7}), "a moderator has disqualified it")
	s.Change(boa, client.PlayerChange{Banned: new(true)})
	Contains(t, why(boa, Query{}), "they are banned")

	cobra := s.Register("cobra")
	s.Reject(cobra, Eat(1))
	Contains(t, why(cobra, Query{}), "no run that counts")
	sealed := s.Cup(Rules{Deals: client.SharedDeals}).Play(cobra, 1, Plan{Apples: 2})
	Contains(t, why(cobra, Query{}), "only in its competition")
	Lacks(t, "the answer to a right guess at the sealed game", why(cobra, Query{Game: sealed.Game}), sealed.ID)

	Try(s.Admin().StartSeason(s.Ctx, "12x12")).Must(t)
	Contains(t, why(adder, Query{}), "no run that counts in season 2 of 12x12")
	repeat := s.Submit(adder, Extended(t, Eat(2), "L2"))
	Equal(t, "the run's own reason", repeat.NotRanked, "it repeats a run from an earlier season")
	Contains(t, why(adder, Query{}), repeat.NotRanked)
}
