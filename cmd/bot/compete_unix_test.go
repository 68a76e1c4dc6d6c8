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
	"github.com/snakeproof/snakeproof/internal/testkit"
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
	fat := client.ModeRequest{Name: "fat", Board: engine.Board{Width: 12, Height: 12}, Rules: engine.Rules{Growth: 3}}
	if _, err := s.Admin().CreateMode(t.Context(), fat); err != nil {
		t.Fatal(err)
	}
	for why, change := range map[string]func(*client.CompetitionRequest){
		"not for bots":          func(r *client.CompetitionRequest) { r.Division = client.Human },
		"counts only live runs": func(r *client.CompetitionRequest) { r.Require = client.RequireLive },
		"growth is 3, not 1":    func(r *client.CompetitionRequest) { r.Mode, r.Board = "fat", engine.Board{} },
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

func TestAProgramPlaysAnyModeAndAnAgentThoseItCanWin(t *testing.T) {
	s := apitest.Start(t)
	board := engine.Board{Width: 8, Height: 6}
	for name, text := range map[string]string{
		"odd":  `{"snake":[[0,0]],"growth":3,"grow_late":true,"solid_tail":true,"wrap":true,"tick_ms":50}`,
		"twin": `{"wrap":true,"points":10}`, "tens": `{"wrap":true,"points":10}`,
	} {
		rules := testkit.Must(replay.ParseRules([]byte(text), board))(t)
		testkit.Must(s.Admin().CreateMode(t.Context(), client.ModeRequest{Name: name, Board: board, Rules: rules}))(t)
	}
	entrant := registerBot(t, s)
	t.Setenv(tokenVariable, entrant.Token)
	t.Setenv(serverVariable, s.URL)

	stdout, _ := command(t, exitOK, "play --mode odd --exec", starter)
	requireText(t, stdout, `"board":"8x6","rules":{"snake":[[0,0]],"wrap":true,"growth":3,`, `"outcome":"self"`)
	requireRuns(t, s, entrant, 0)
	for _, agent := range bot.Names()[1:] {
		_, stderr := command(t, exitOK, "play --board tens --server "+s.URL+" --agent "+agent)
		requireText(t, stderr, "verified, score 450")
	}
	contest := createContest(t, s, 2, func(r *client.CompetitionRequest) { r.Mode, r.Board = "odd", engine.Board{} })
	_, stderr := command(t, exitOK, "play --competition "+contest.ID+" --exec", starter)
	requireText(t, stderr, "rank 1 of 1, after 2 of 2 rounds")
	stdout, _ = command(t, exitOK, "bench --board tens --games 1")
	requireText(t, stdout, "a game on tens", "cell", "greedy cannot play by these rules, in which wrap is true")

	for line, why := range map[string]string{
		"play --agent cell --board odd":    "cell cannot play by these rules, in which snake is [[0,0]]",
		"bench --board odd":                "with --exec",
		"play --agent cell --board absent": `"absent" is no board such as 30x30`,
	} {
		_, stderr := command(t, exitFailed, line)
		requireText(t, stderr, why)
	}
}

func TestAPersonEntersAPrivateContestByItsInvitation(t *testing.T) {
	s := apitest.Start(t)
	contest := createContest(t, s, 1, func(r *client.CompetitionRequest) { r.Private = true })
	person, _ := s.Player("adder")
	link := fmt.Sprintf("%s/competitions/%s#invite=%s", s.URL, contest.ID, contest.Invite)
	_, said := command(t, exitOK,
		fmt.Sprintf("play --agent zig-zag --server %s --competition %s --token %s", s.URL, link, person.Token))
	if !strings.Contains(said, "rank 1 of 1, after 1 of 1 rounds: mean ") {
		t.Errorf("it said %q", said)
	}
}
