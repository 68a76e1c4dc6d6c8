package web_test

import (
	"errors"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

var holdFlagged = apitest.WithService(func(c *service.Config) { c.HoldFlagged = true })

// startStillSite has a clock that stands still and no background work, so that its pages always say the same.
func startStillSite(t *testing.T) (*site, *apitest.Clock) {
	t.Helper()
	clock := apitest.NewClock(time.Date(2031, time.March, 4, 23, 30, 0, 0, time.UTC))
	return startSite(t, holdFlagged, apitest.WithClock(clock), apitest.WithBackgroundWork(false)), clock
}

func (s *site) expectPages(addresses map[string]string) {
	s.t.Helper()
	for name, address := range addresses {
		s.expectPage(name, address)
	}
}

func (s *site) robot(name string) (client.Player, *client.Client) {
	s.t.Helper()
	player := testkit.Must(s.Client.Register(s.t.Context(), client.Registration{Name: name, Division: client.Bot}))(s.t)
	return player, s.Client.As(player.Token)
}

// reject submits a run that goes on past its end, and returns the id under which it is kept.
func (s *site) reject(as *client.Client) string {
	s.t.Helper()
	_, err := as.Submit(s.t.Context(), on914(s.t, "U9"), "")
	problem, ok := errors.AsType[*client.Problem](err)
	if !ok {
		s.t.Fatalf("the answer is %v, want a rejection", err)
	}
	return problem.RunID
}

func TestTheTextOfANewSite(t *testing.T) {
	t.Parallel()
	s, _ := startStillSite(t)
	newcomer, _ := s.Player("viper")
	s.expectPages(map[string]string{
		"play":                    "/",
		"watch":                   "/watch",
		"account":                 "/account",
		"proof":                   "/proof",
		"competitions-none":       "/competitions",
		"player-new":              "/players/" + newcomer.ID,
		"search":                  "/players",
		"search-nobody":           "/players?name=zebra",
		"leaderboard-empty":       "/leaderboards/12x12",
		"leaderboard-refereed":    "/leaderboards/12x12?refereed=true",
		"leaderboard-daily":       "/leaderboards/12x12?daily=today",
		"leaderboard-future":      "/leaderboards/12x12?daily=2999-01-01",
		"embed-leaderboard-empty": "/embed/leaderboards/12x12",
		"embed-error":             "/embed/leaderboards/9x9",
		"error-missing":           "/nowhere",
		"error-no-run":            "/runs/nothing",
		"error-parameter":         "/leaderboards/12x12?game=0",
	})
}

func TestTheTextOfPlayersRunsAndLeaderboards(t *testing.T) {
	t.Parallel()
	s, clock := startStillSite(t)
	players := s.rank("adder", "anaconda", "asp", "cobra")
	adder, anaconda, asp, cobra := players[0], players[1], players[2], players[3]
	submit := func(player client.Player, inputs string) client.Run {
		clock.Advance(time.Minute)
		return s.submit(s.Client.As(player.Token), on914(t, inputs))
	}
	kept, removed := submit(adder, "U7"), submit(anaconda, oneApple)
	moderator := s.Client.As(s.moderatorToken("mongoose"))
	testkit.Must(moderator.SetRunStatus(t.Context(), kept.ID, client.Verified, "Played by hand."))(t)
	testkit.Must(moderator.SetRunStatus(t.Context(), removed.ID, client.Disqualified, "Played by a program."))(t)
	repeat := submit(anaconda, "R7D1L12")
	rejected := s.reject(s.Client.As(anaconda.Token))
	testkit.Must(s.Admin().ChangePlayer(t.Context(), cobra.ID, client.PlayerChange{Banned: new(true)}))(t)
	_, flagged := s.toured("tourist", 7)
	robot, asRobot := s.robot("automaton")
	win := s.submit(asRobot, eating(t, 9, 141))
	newcomer, _ := s.Player("viper")

	const board = "/leaderboards/12x12"
	s.expectPages(map[string]string{
		"player-ranked":            "/players/" + adder.ID,
		"player-with-rulings":      "/players/" + anaconda.ID,
		"player-banned":            "/players/" + cobra.ID,
		"player-bot":               "/players/" + robot.ID,
		"search-found":             "/players?name=a",
		"run-verified":             "/runs/" + s.runs(asp.ID)[0].ID,
		"run-won":                  "/runs/" + win.ID,
		"run-kept":                 "/runs/" + kept.ID,
		"run-disqualified":         "/runs/" + removed.ID,
		"run-held-repeat":          "/runs/" + repeat.ID,
		"run-held-flagged":         "/runs/" + flagged[0].ID,
		"run-rejected":             "/runs/" + rejected,
		"run-of-banned-player":     "/runs/" + s.runs(cobra.ID)[0].ID,
		"leaderboard":              board,
		"leaderboard-bots":         board + "?division=bot",
		"leaderboard-paged":        s.link(board+"?limit=1", "Lower"),
		"leaderboard-game":         board + "?game=2",
		"leaderboard-week":         board + "?period=this-week",
		"leaderboard-friends":      board + "?friends=true&players=" + asp.ID,
		"leaderboard-held":         board + "/players/" + flagged[0].Player.ID,
		"leaderboard-unranked":     board + "/players/" + newcomer.ID,
		"embed-leaderboard":        "/embed" + board,
		"leaderboard-no-friends":   board + "?friends=true",
		"leaderboard-chosen":       board + "?players=" + asp.ID,
		"leaderboard-found":        board + "/players/" + asp.ID + "?around=0",
		"leaderboard-filtered-out": board + "/players/" + asp.ID + "?live=true",
		"embed-friends":            "/embed" + board + "?friends=true&players=" + asp.ID,
		"embed-no-friends":         "/embed" + board + "?friends=true",
	})
}

func TestTheTextOfCompetitions(t *testing.T) {
	t.Parallel()
	s, clock := startStillSite(t)
	create := func(request client.CompetitionRequest) string {
		clock.Advance(time.Minute)
		request.Board, request.EndsAt = small, clock.Now().Add(2*time.Hour)
		return testkit.Must(s.Admin().CreateCompetition(t.Context(), request))(t).ID
	}
	enter := func(as *client.Client, id string, round, apples int) client.Run {
		ticket := testkit.Must(as.Ticket(t.Context(), client.TicketRequest{Competition: id, Round: round}))(t)
		run := eating(t, ticket.Game, apples)
		clock.Advance(time.Duration(run.Verify().Result.Ticks) * run.Clock.Interval())
		return testkit.Must(as.Submit(t.Context(), run, ticket.Ticket))(t).Run
	}
	later := create(client.CompetitionRequest{Name: "Spring cup", StartsAt: clock.Now().Add(time.Hour)})
	cup := create(client.CompetitionRequest{Name: "Winter cup", Games: []uint32{914}, Attempts: 2})
	contest := create(client.CompetitionRequest{
		Name: "Bot contest", Games: []uint32{1, 2}, Division: client.Bot, Require: client.RequireVerified,
	})
	adder, asAdder := s.Player("adder")
	boa, asBoa := s.Player("boa")
	_, robot := s.robot("automaton")
	run := enter(asAdder, cup, 1, 3)
	enter(asBoa, cup, 1, 1)
	enter(robot, contest, 1, 141)
	enter(robot, contest, 2, 100)
	s.expectPages(map[string]string{
		"competitions":             "/competitions",
		"competition-upcoming":     "/competitions/" + later,
		"competition-open":         "/competitions/" + cup,
		"competition-bots":         "/competitions/" + contest,
		"embed-standings":          "/embed/competitions/" + cup,
		"embed-standings-bots":     "/embed/competitions/" + contest,
		"run-sealed":               "/runs/" + run.ID,
		"player-with-sealed-runs":  "/players/" + adder.ID,
		"leaderboard-cup-only":     "/leaderboards/12x12/players/" + adder.ID,
		"embed-standings-upcoming": "/embed/competitions/" + later,
	})
	s.submit(asAdder, eating(t, 5, 1))
	s.expectPage("player-with-cup-best", "/players/"+adder.ID)

	clock.Advance(3 * time.Hour)
	s.expectPage("competition-ended", "/competitions/"+cup)
	testkit.Must(s.Admin().MakeFinal(t.Context(), cup))(t)
	if err := asBoa.DeletePlayer(t.Context(), boa.ID); err != nil {
		t.Fatal(err)
	}
	s.expectPages(map[string]string{
		"competition-final":     "/competitions/" + cup,
		"embed-standings-final": "/embed/competitions/" + cup,
		"error-deleted-player":  "/players/" + boa.ID,
		"run-in-competition":    "/runs/" + run.ID,
	})
}
