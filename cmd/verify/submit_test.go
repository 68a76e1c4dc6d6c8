package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// atHome starts the service that the environment names, for a user who has kept no token yet.
func atHome(t *testing.T) *apitest.Service {
	t.Helper()
	s := apitest.Start(t, scenario.HoldFlagged)
	t.Setenv("SNAKEPROOF_SERVER", s.URL+"/")
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	return s
}

func submitted(t *testing.T, replay string, flags ...string) client.Submission {
	t.Helper()
	o := verify(t, replay, append([]string{"submit", "--json", "-"}, flags...)...)
	if o.want(t, allWell); t.Failed() {
		t.FailNow()
	}
	return *scenario.Decode[submitLine](t, o.out).Run
}

func TestSubmitSaysWhatBecameOfEachReplay(t *testing.T) {
	s := atHome(t)
	tour := string(scenario.Toured(t, 7, 100).Canonical())
	inFolderWith(t, map[string]string{
		"a": string(scenario.Eat(3).Canonical()), "b": good, "c": inflated, "d": cutShort, "e": tour,
		"f": `{"board":13,"game":1,"inputs":"R1"}`,
	})
	verify(t, "", "submit", "a").want(t, invalid, "--name NAME")
	verify(t, "", "submit", "--name", "adder", ".").want(t, invalid, "Registered adder",
		"rank 1 on 12x12, as adder's best\n  "+s.URL+"/runs/", "adder keeps rank 1 on 12x12 with another run",
		"The board after tick 13", "c: rejected (claim_mismatch)", "d: invalid (malformed)", "  held: ",
		"f: invalid (board_not_ranked)", "6 replays: 3 verified, 1 rejected, 2 invalid")
	verify(t, "", "submit", "a").want(t, allWell, "already submitted; rank 1")
	verify(t, "", "submit", "--json", "c").want(t, differs, `"verdict":"rejected"`, `"url":"`+s.URL, `"divergence":{`)
	verify(t, "", "submit", "--division", "bot", "a").want(t, invalid, `"adder" is in the human division`)
	verify(t, "", "submit", "--mode", "16x16", "b").want(t, invalid, "wrong_rules")

	for _, name := range []string{"one", "two"} {
		mode := client.ModeRequest{Name: name, Board: board12, Rules: engine.Rules{Wrap: true}}
		testkit.Must(s.Admin().CreateMode(t.Context(), mode))(t)
	}
	wraps := scenario.Plan{Rules: engine.Rules{Wrap: true}, Apples: 2}.Play()
	run := submitted(t, string(wraps.Canonical()), "--mode", "two", "--name", "mamba", "--division", "bot")
	if run.Mode != "two" || !strings.HasPrefix(run.Client, "verify") {
		t.Errorf("the run is in the mode %q, from the client %q", run.Mode, run.Client)
	}
	verify(t, "", "leaderboard", "two", "--division", "bot").want(t, allWell, run.ID+"  mamba\n", "no differences")
}

func TestATokenIsKeptForItsOwnerAndItsServer(t *testing.T) {
	s := atHome(t)
	verify(t, cutShort, "submit", "--name", "adder", "-").want(t, invalid, "malformed")
	path := testkit.Must(keyringPath())(t)
	if _, err := os.Stat(path); err == nil {
		t.Error("it registered with nothing to send")
	}
	adder := submitted(t, good, "--name", "adder").Player
	if mode := testkit.Must(os.Stat(path))(t).Mode().Perm(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the file of tokens has mode %o", mode)
	}
	scenario.Equal(t, "the player of another spelling", submitted(t, good, "--name", " ADDER").Player, adder)
	submitted(t, good, "--name", "boa")
	verify(t, good, "submit", "-").want(t, invalid, "say whose runs these are")
	cobra, _ := s.Player("cobra")
	verify(t, good, "submit", "--name", "cobra", "-").want(t, invalid, "name_taken", "SNAKEPROOF_TOKEN")

	var leaked atomic.Bool
	stranger := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		leaked.CompareAndSwap(false, r.Header.Get("Authorization") != "")
		http.NotFound(w, r)
	}))
	defer stranger.Close()
	verify(t, good, "submit", "--server", stranger.URL, "--name", "adder", "-").want(t, invalid, "registering")

	t.Setenv("SNAKEPROOF_TOKEN", cobra.Token+"\n")
	scenario.Equal(t, "the token's player", submitted(t, good).Player.ID, cobra.ID)
	scenario.Equal(t, "the named player", submitted(t, good, "--name", "adder").Player, adder)
	moved := httptest.NewServer(http.RedirectHandler(stranger.URL, http.StatusFound))
	defer moved.Close()
	verify(t, "", "--server", moved.URL, stranger.URL+"/runs/a", adder.ID).want(t, invalid, "2 invalid")
	if leaked.Load() {
		t.Error("a token was sent to another server")
	}

	testkit.Must(0, s.Admin().DeletePlayer(t.Context(), adder.ID))(t)
	if submitted(t, good, "--name", "adder").Player == adder {
		t.Error("a name that the service has forgotten was not registered again")
	}
}

func TestPlayerSaysWhyEachRunDoesNotRank(t *testing.T) {
	s := atHome(t)
	old := submitted(t, good, "--name", "Black Adder")
	testkit.Must(s.Admin().StartSeason(t.Context(), "12x12"))(t)
	best := submitted(t, string(scenario.Eat(3).Canonical()))
	submitted(t, string(scenario.Plan{Game: 5, Apples: 1}.Play().Canonical()))
	submitted(t, string(scenario.Toured(t, 7, 100).Canonical()))
	verify(t, inflated, "submit", "-").want(t, differs)

	for _, given := range []string{"black adder", old.Player.ID, s.URL + "/players/" + old.Player.ID} {
		verify(t, "", "player", given).want(t, allWell, "Black Adder, human division\n",
			"12x12, season 2  1 of 1  15     "+best.ID, old.ID, "none: it is from season 1, which has ended",
			"none: only their best run ranks", "none: it is held", "none: it was rejected (claim_mismatch)")
	}
	verify(t, "", "leaderboard", "12x12", "--json", "--player", "black adder").want(t, allWell, `"top":[{"rank":1,`)
	verify(t, "", "player", "black").want(t, invalid, `is named "black"; similar names: "Black Adder"`)
	testkit.Must(s.Admin().ChangePlayer(t.Context(), old.Player.ID, client.PlayerChange{Banned: new(true)}))(t)
	verify(t, "", "player", "--json", "Black Adder").want(t, allWell, `"not_ranked":"its player is banned"`)
}
