package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func TestMain(m *testing.M) {
	os.Unsetenv(serverVariable)
	os.Exit(pgtest.Main(m))
}

func registerBot(t *testing.T, s *apitest.Service) client.Player {
	t.Helper()
	player, err := s.Client.Register(t.Context(), client.Registration{Name: "mamba", Division: client.Bot})
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func requireRuns(t *testing.T, s *apitest.Service, player client.Player, want int) []client.Run {
	t.Helper()
	page, err := s.Client.Runs(t.Context(), player.ID, client.Page{})
	if err != nil || len(page.Runs) != want {
		t.Fatalf("%s has %d runs, want %d; error %v", player.Name, len(page.Runs), want, err)
	}
	return page.Runs
}

func TestPlaySubmitsToTheBotDivision(t *testing.T) {
	s := apitest.Start(t)
	player := registerBot(t, s)
	line := "play --agent cell --board 12x12 --games 1-3 --server " + s.URL

	stdout, stderr := command(t, exitOK, line+" --token "+player.Token)
	for _, run := range requireRuns(t, s, player, 3) {
		requireText(t, stderr, fmt.Sprintf("game %d: stored as run %s, verified, score 10434", run.Game, run.ID))
	}
	requireText(t, stderr, "personal best at rank 1")
	if strings.Count(stdout, "\n") != 3 || strings.Contains(stdout+stderr, player.Token) {
		t.Errorf("want three replays and no token, but it printed\n%s%s", stdout, stderr)
	}
	for division, want := range map[client.Division]int{client.Bot: 1, client.Human: 0} {
		board, err := s.Client.Leaderboard(t.Context(), engine.Board{Width: 12, Height: 12},
			client.LeaderboardQuery{Division: division})
		if err != nil || board.Total != want {
			t.Errorf("the %s division has %d entries, want %d; error %v", division, board.Total, want, err)
		}
	}

	t.Setenv(tokenVariable, player.Token+"\n") // as when read from a file
	_, stderr = command(t, exitOK, line)
	requireText(t, stderr, "game 3: already stored")
	requireRuns(t, s, player, 3)
}

func TestPlayRefusesAHumansToken(t *testing.T) {
	s := apitest.Start(t)
	player, _ := s.Player("adder")
	stdout, stderr := command(t, exitFailed, "play --agent cell --board 12x12 --server "+s.URL+" --token "+player.Token)
	requireText(t, stderr, `"adder", in the human division`, `"division":"bot"`)
	requireRuns(t, s, player, 0)
	if stdout != "" {
		t.Errorf("it played anyway: %s", stdout)
	}
}

func TestPlayStopsAtARefusalAndKeepsTheReplay(t *testing.T) {
	s := apitest.Start(t)
	line := "play --agent cell --board 6x6 --games 1-3 --server " + s.URL + " --token "

	stdout, stderr := command(t, exitFailed, line+registerBot(t, s).Token)
	requireText(t, stderr, "submitting game 1", "board_not_ranked")
	if strings.Count(stdout, "\n") != 1 {
		t.Errorf("want the refused replay alone, but it printed\n%s", stdout)
	}

	_, stderr = command(t, exitFailed, line+"not-anyones-token")
	requireText(t, stderr, "whose token this is", "unauthorized")
}

func TestAServersWordsShowNoTokenAndNoEscapeCode(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/problem+json")
		w.WriteHeader(http.StatusUnauthorized)
		fmt.Fprintf(w, `{"status":401,"code":"unauthorized","detail":"\u001b[2J%s"}`, r.Header.Get("Authorization"))
	}))
	defer server.Close()
	_, stderr := command(t, exitFailed, "play --agent cell --server "+server.URL+" --token very-secret-token")
	requireText(t, stderr, "Bearer [token]")
	if strings.Contains(stderr, "\x1b") {
		t.Errorf("an escape code reached the terminal: %q", stderr)
	}
}
