package main

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestEachModeAndSeasonHasItsOwnRuns(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	rules := engine.Rules{Wrap: true, Points: 10, TickMS: 80}
	testkit.Must(s.Admin().CreateMode(t.Context(), client.ModeRequest{Name: "tens", Board: board12, Rules: rules}))(t)
	_, adder := s.Player("adder")
	first := play(t, adder, 914, 40)
	testkit.Must(s.Admin().StartSeason(t.Context(), "12x12"))(t)
	repeat := testkit.Must(bot.Play("zig-zag", board12, 914, bot.Options{StopAtTick: first.Result.Ticks + 1}))(t)
	testkit.Must(adder.Submit(t.Context(), repeat, ""))(t)
	enter(t, s, "boa", 5)
	r := testkit.Must(bot.Play("cell", board12, 7, bot.Options{Rules: rules, StopAtLength: 6}))(t)
	tens := testkit.Must(adder.Submit(t.Context(), r, ""))(t)

	for view, want := range map[string]string{
		"12x12":          "12x12, human division, season 2, all time: 1 entry",
		"12x12?season=1": "12x12, human division, all time: 1 entry",
		"tens":           "tens, human division, all time: 1 entry",
	} {
		verify(t, "", "leaderboard", s.URL+"/leaderboards/"+view).want(t, allWell, want)
	}

	verify(t, "", "--server", s.URL, "leaderboard", "12x12", "--season", "1").want(t, allWell, first.ID+"  adder\n")
	verify(t, "", "log", "--json", "--server", s.URL).want(t, allWell, `{"sound":true,`, `"size":6,"read":6,`)
	key := testkit.Must(adder.ReceiptKeys(t.Context()))(t)[0]
	for _, id := range []string{first.ID, tens.ID} {
		signed := string(testkit.Must(adder.Receipt(t.Context(), id))(t))
		verify(t, signed, "receipt", "--json", "--key", key, "--service", s.URL, "-", id).want(t, allWell,
			`{"verdict":"verified","run_id":"`+id, `"now":"verified"}}`)
	}

	rewriteLog(t, s, `"points":10`, `"points":11`)
	wantDifferences(t, s.URL+"/leaderboards/tens", "adder replay")
}
