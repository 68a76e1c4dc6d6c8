package main

import (
	"bytes"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

// cup is a competition of two rounds on shared deals, in which adder leads boa and cobra.
type cup struct {
	*apitest.Service
	clock *apitest.Clock
	id    string
	runs  map[string]client.Run // each player's last
}

func startCup(t *testing.T) cup {
	t.Helper()
	c := cup{clock: apitest.NewClock(time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)), runs: map[string]client.Run{}}
	c.Service = apitest.Start(t, apitest.WithClock(c.clock))
	c.id = testkit.Must(c.Admin().CreateCompetition(t.Context(), client.CompetitionRequest{
		Name: "Cup", Board: board12, EndsAt: c.clock.Now().Add(time.Hour), Rounds: 2, Games: []uint32{914, 7},
		Require: client.RequireVerified,
	}))(t).ID
	for name, lengths := range map[string][]int{"adder": {9, 5, 6}, "boa": {6, 6}, "cobra": {6, 6}} {
		_, player := c.Player(name)
		for attempt, length := range lengths {
			ticket := testkit.Must(player.Ticket(t.Context(), client.TicketRequest{Competition: c.id, Round: 1 + attempt%2}))(t)
			played := testkit.Must(bot.Play("zig-zag", board12, ticket.Game, bot.Options{StopAtLength: length}))(t)
			c.runs[name] = testkit.Must(player.Submit(t.Context(), played, ticket.Ticket))(t).Run
		}
	}
	return c
}

// end waits until the seals of all seven runs have been opened in the log.
func (c cup) end(t *testing.T) {
	t.Helper()
	c.clock.Advance(2 * time.Hour)
	for testkit.Must(c.Client.Log(t.Context()))(t).Size < 1+7+7 {
		time.Sleep(50 * time.Millisecond)
	}
}

func TestACompetitionFromItsStartToAfterItsFinal(t *testing.T) {
	t.Parallel()
	c := startCup(t)
	page, boa := c.URL+"/competitions/"+c.id, c.runs["boa"]
	checkReceipt := receiptCheck(t, c.Service, c.Admin(), boa.ID)
	verify(t, "", "leaderboard", page).want(t, allWell, "3 entries recomputed, no differences",
		"not checked: the replays of sealed runs (6)")
	verify(t, "", "leaderboard", c.URL+leaderboardPath).want(t, allWell, "0 entries recomputed")
	checkReceipt().want(t, allWell, "it is sealed")
	if got := testkit.Must(c.Client.Replays(t.Context(), []string{boa.ID}))(t); got[0].Replay != nil {
		t.Errorf("a sealed replay was given out: %s", got[0].Replay)
	}

	c.end(t)
	checkReceipt().want(t, allWell, "its seal was opened", "now:       verified\n")
	testkit.Must(c.Admin().SetRunStatus(t.Context(), c.runs["cobra"].ID, client.Disqualified, "before the final"))(t)
	testkit.Must(c.Admin().MakeFinal(t.Context(), c.id))(t)
	testkit.Must(c.Admin().ChangePlayer(t.Context(), c.runs["adder"].Player.ID, client.PlayerChange{Banned: new(true)}))(t)
	testkit.Must(0, c.Admin().DeletePlayer(t.Context(), boa.Player.ID))(t)
	o := verify(t, "", "leaderboard", c.URL+"/v1/competitions/"+c.id+"/standings")
	if o.want(t, allWell, "3 entries recomputed, no differences", "erased runs (2)"); strings.Contains(o.out, "sealed") {
		t.Errorf("some replays were not simulated: %s", o.out)
	}
}

func TestADishonestCompetitionIsCaught(t *testing.T) {
	t.Parallel()
	c := startCup(t)
	c.end(t)
	testkit.Must(c.Admin().MakeFinal(t.Context(), c.id))(t)
	page := "/competitions/" + c.id

	lying := proxied(t, c.Service, func(path string, answer *httptest.ResponseRecorder) {
		if strings.HasSuffix(path, "/standings") {
			answer.Body = bytes.NewBuffer(bytes.Replace(answer.Body.Bytes(), []byte(`"wins":0`), []byte(`"wins":1`), 1))
		}
	})
	wantDifferences(t, lying+page, "adder wins")

	rewriteLog(t, c.Service, `"rank":1`, `"rank":3`)
	wantDifferences(t, c.URL+page, "adder final standing in the log")

	rewriteLog(t, c.Service, `"salt":"`, `"salt":"00`)
	verify(t, "", "leaderboard", c.URL+page).want(t, differs, "does not open the seal")

	rewriteLog(t, c.Service, `"rounds":2`, `"rounds":2,"attempts":1`)
	verify(t, "", "leaderboard", c.URL+page).want(t, differs, "had no attempt left")
}

func TestWhatACompetitionOwesTheLogIsMissed(t *testing.T) {
	t.Parallel()
	c := startCup(t)
	c.end(t)
	testkit.Must(c.Admin().MakeFinal(t.Context(), c.id))(t)
	page := c.URL + "/competitions/" + c.id

	rewriteLog(t, c.Service, `"run.opened"`, `"withheld"`)
	rewriteLog(t, c.Service, `"competition.standings"`, `"withheld"`)
	verify(t, "", "leaderboard", page).want(t, differs, "seal is shown as unopened",
		"final standings in the log is shown as 0, and should be 3")

	rewriteLog(t, c.Service, `"games":[914,7]`, `"games":[914]`)
	verify(t, "", "leaderboard", page).want(t, differs, "without the game of each round")

	rewriteLog(t, c.Service, `"deals":"shared"`, `"deals":"fresh"`)
	verify(t, "", "leaderboard", page).want(t, differs, "sealed exactly when")
}

func TestChangesToACompetitionAreFollowed(t *testing.T) {
	t.Parallel()
	c := startCup(t)
	admin, page := c.Admin(), c.URL+"/competitions/"+c.id
	later := client.CompetitionChange{"ends_at": c.clock.Now().Add(3 * time.Hour)}
	testkit.Must(admin.ChangeCompetition(t.Context(), c.id, later))(t)
	testkit.Must(0, admin.RemoveEntrant(t.Context(), c.id, c.runs["adder"].Player.ID))(t)
	c.clock.Advance(2 * time.Hour)
	_, dugite := c.Player("dugite")
	playRound(t, dugite, c.id)
	verify(t, "", "leaderboard", page).want(t, allWell, "3 entries recomputed, no differences")
	testkit.Must(0, admin.CancelCompetition(t.Context(), c.id))(t)
	verify(t, "", "leaderboard", page).want(t, allWell, "0 entries recomputed, no differences")

	rewriteLog(t, c.Service, `"competition.changed"`, `"withheld"`)
	verify(t, "", "leaderboard", page).want(t, differs, "it came too late")
	rewriteLog(t, c.Service, `"withheld"`, `"competition.changed"`)
	rewriteLog(t, c.Service, `"ends_at":"2026-12-25T15:00:00Z"`, `"ends_at":"2026-12-25T15:00:00Z","attempts":9`)
	verify(t, "", "leaderboard", page).want(t, differs, "a run had counted under the old ones")
}

func playRound(t *testing.T, player *client.Client, id string) {
	t.Helper()
	ticket := testkit.Must(player.Ticket(t.Context(), client.TicketRequest{Competition: id}))(t)
	played := testkit.Must(bot.Play("zig-zag", ticket.Board, ticket.Game, bot.Options{StopAtLength: 6}))(t)
	testkit.Must(player.Submit(t.Context(), played, ticket.Ticket))(t)
}

func TestAPersonsProgramRanksInItsContestAlone(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	mode := testkit.Must(s.Admin().CreateMode(t.Context(), client.ModeRequest{Name: "league", Board: board12}))(t)
	id := testkit.Must(s.Admin().CreateCompetition(t.Context(), client.CompetitionRequest{
		Name: "Bots", Mode: mode.Name, EndsAt: time.Now().Add(time.Hour), Division: client.Bot,
		Require: client.RequireVerified,
	}))(t).ID
	_, adder := s.Player("adder")
	playRound(t, adder, id)
	verify(t, "", "leaderboard", s.URL+"/competitions/"+id).want(t, allWell, "1 entry recomputed, no differences")
	verify(t, "", "leaderboard", s.URL+"/leaderboards/league").want(t, allWell, "0 entries recomputed, no differences")

	rewriteLog(t, s, `"rules":{"mode":"league"`, `"rules":{"mode":"12x12"`)
	verify(t, "", "leaderboard", s.URL+"/competitions/"+id).want(t, differs, "no such mode")
}
