//go:build unix

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/replay"
)

var contestRounds = flag.Int("rounds", 5, "the rounds of the contest that is compared with bot bench")

// createContest makes a contest on 12x12 of one attempt at each of the games from 1 up.
func createContest(
	t *testing.T, s *apitest.Service, rounds int, change func(*client.CompetitionRequest),
) client.Competition {
	t.Helper()
	r := client.CompetitionRequest{
		Name: "Contest", Board: engine.Board{Width: 12, Height: 12}, EndsAt: time.Now().Add(time.Hour),
		Division: client.Bot, Attempts: 1, Require: client.RequireVerified,
	}
	for game := range uint32(rounds) {
		r.Games = append(r.Games, game+1)
	}
	change(&r)
	contest, err := s.Admin().CreateCompetition(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return contest
}

func TestAContestsTableEqualsTheBench(t *testing.T) {
	s := apitest.Start(t)
	contest := createContest(t, s, *contestRounds, func(*client.CompetitionRequest) {})
	names := append(bot.Names(), "starter")
	for _, name := range names {
		entrant, err := s.Client.Register(t.Context(), client.Registration{Name: name, Division: client.Bot})
		if err != nil {
			t.Fatal(err)
		}
		player := []string{"--agent", name}
		if name == "starter" {
			player = []string{"--exec", starter}
		}
		command(t, exitOK, fmt.Sprintf("play --server %s --competition %s --token %s", s.URL, contest.ID, entrant.Token),
			player...)
	}

	stdout, _ := command(t, exitOK, fmt.Sprintf("bench --json --board 12x12 --games 1-%d --agent %s --exec",
		*contestRounds, strings.Join(bot.Names(), ",")), starter)
	var bench report
	if err := json.Unmarshal([]byte(stdout), &bench); err != nil {
		t.Fatal(err)
	}
	measured := map[string]measurement{}
	for i, m := range bench.Agents {
		measured[names[i]] = m
	}
	table, err := s.Client.Standings(t.Context(), contest.ID, client.Page{})
	if err != nil || len(table.Entries) != len(names) {
		t.Fatalf("the table has %d entries, want %d; error %v", len(table.Entries), len(names), err)
	}
	for i, e := range table.Entries {
		if m := measured[e.Player.Name]; e.MeanTicks != m.MeanTicks || e.SDTicks != m.SDTicks || e.Losses != m.Losses ||
			e.RoundsPlayed != m.Games {
			t.Errorf("the table has %+v, and the bench %+v", e, m)
		}
		if above := table.Entries[max(0, i-1)]; e.Losses == 0 && (above.Losses > 0 || above.MeanTicks > e.MeanTicks) {
			t.Errorf("%s is ranked above %s", above.Player.Name, e.Player.Name)
		}
	}
	s.Check()
}

func TestAFailedRoundIsLostUntilItIsPlayedAgain(t *testing.T) {
	s := apitest.Start(t)
	contest := createContest(t, s, 3, func(r *client.CompetitionRequest) { r.Clock, r.Attempts = replay.Blitz, 2 })
	entrant := registerBot(t, s)
	line := fmt.Sprintf("play --server %s --competition %s/competitions/%s --token %s",
		s.URL, s.URL, contest.ID, entrant.Token)
	requireUsed := func(want string) {
		t.Helper()
		attempts, err := s.Client.As(entrant.Token).Attempts(t.Context(), contest.ID)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(attempts.Rounds[0].Used, attempts.Rounds[1].Used, attempts.Rounds[2].Used); got != want {
			t.Fatalf("the attempts used are %s, want %s", got, want)
		}
	}

	const failsItsSecondGame = `echo >>'%s/games'; [ $(wc -l <'%[1]s/games') -ne 2 ] && exec %s`
	_, stderr := command(t, exitFailed, line+" --exec", fmt.Sprintf(failsItsSecondGame, t.TempDir(), starter))
	requireText(t, stderr, "round 1 of 3: run", "round 2 of 3 is lost: game 2, tick 1", "round 3 of 3: run",
		"after 2 of 3 rounds", "bot: the program failed in 1 of 3 rounds")
	requireUsed("1 1 1")
	_, stderr = command(t, exitOK, line+" --agent cell")
	requireText(t, stderr, "round 2 of 3: run", "rank 1 of 1, after 3 of 3 rounds")
	requireUsed("1 1 1")
	_, stderr = command(t, exitOK, line+" --agent cell")
	requireText(t, stderr, "Every round has been played")
	requireRuns(t, s, entrant, 3)
	_, stderr = command(t, exitOK, line+" --agent cell --again")
	requireText(t, stderr, "0 lost")
	requireUsed("2 2 2")
}

func TestAContestThatCannotBePlayedSaysWhy(t *testing.T) {
	s := apitest.Start(t)
	line := fmt.Sprintf("play --agent cell --server %s --token %s --competition", s.URL, registerBot(t, s).Token)
	wrap := client.ModeRequest{Name: "wrap", Board: engine.Board{Width: 12, Height: 12}, Rules: engine.Rules{Wrap: true}}
	if _, err := s.Admin().CreateMode(t.Context(), wrap); err != nil {
		t.Fatal(err)
	}
	for why, change := range map[string]func(*client.CompetitionRequest){
		"not for bots":          func(r *client.CompetitionRequest) { r.Division = client.Human },
		"counts only live runs": func(r *client.CompetitionRequest) { r.Require = client.RequireLive },
		"only the classic":      func(r *client.CompetitionRequest) { r.Mode, r.Board = "wrap", engine.Board{} },
		"starts at":             func(r *client.CompetitionRequest) { r.StartsAt = time.Now().Add(time.Minute) },
	} {
		_, stderr := command(t, exitFailed, line, createContest(t, s, 1, change).ID)
		requireText(t, stderr, why)
	}
	for usage, why := range map[string]string{
		line + " x --games 1-5": "leave out --games", "play --agent cell --competition x": "needs --server",
		"play --agent cell --again": "only with --competition",
	} {
		_, stderr := command(t, exitUsage, usage)
		requireText(t, stderr, why)
	}
}
