package competitions_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// gradeSheet returns the CSV's lines, without their last column, which has the players' ids.
func gradeSheet(s Instance, c Cup, token string) []string {
	answer := s.Send(Request{Line: "GET /v1/competitions/" + c.ID + "/standings?format=csv", Token: token})
	Contains(s.T, answer.Is(s.T, http.StatusOK).Header.Get("Content-Disposition"), "snakeproof-cup.csv")
	return Each(strings.Split(strings.Trim(answer.Body, "\ufeff\r\n"), "\r\n"), func(line string) string {
		return line[:strings.LastIndex(line, ",")]
	})
}

func listed(s Instance, path, token string) []string {
	page := Decode[client.CompetitionPage](s.T, s.Send(Request{Line: "GET " + path, Token: token}).Body)
	return Each(page.Competitions, func(c client.Competition) string { return c.ID + c.Invite })
}

func TestAPrivateCompetitionNeedsItsInvitation(t *testing.T) {
	s := Start(t)
	c, adder := s.Cup(Rules{Private: true}), s.Register("adder")
	Equal(t, "a player's view of the invitation", Try(adder.API.Competition(s.Ctx, c.ID)).Must(t).Invite, "")
	Equal(t, "a player's list", listed(s, "/v1/competitions", adder.Token), nil)
	Equal(t, "a moderator's list", listed(s, "/v1/competitions", s.AdminToken), []string{c.ID + c.Invite})
	Equal(t, "the bar", Try(adder.API.Attempts(s.Ctx, c.ID)).Must(t).Barred, "uninvited")
	c.Ask(adder, 1).Refused(t, "forbidden")
	for _, wrong := range []string{"", c.ID} {
		Did(adder.API.Enter(s.Ctx, c.ID, wrong)).Refused(t, "forbidden")
	}
	for range 2 {
		Did(adder.API.Enter(s.Ctx, c.ID, c.Invite)).Must(t)
	}
	Equal(t, "an entrant's own list", listed(s, "/v1/me/competitions", adder.Token), []string{c.ID})
	c.Play(adder, 1, Plan{Apples: 1})
	c.Shows("1:adder:4")
}

func TestARemovedEntrantLosesOnlyTheirPlaceThere(t *testing.T) {
	s := Start(t)
	c, other, adder, boa := s.Cup(Rules{}), s.Cup(Rules{}), s.Register("adder"), s.Register("boa")
	won := c.Play(adder, 1, Plan{Apples: 2})
	c.Play(boa, 1, Plan{Apples: 1})
	other.Play(adder, 1, Plan{Apples: 1})
	underWay := c.Ask(adder, 1).Must(t)
	s.Dispute(boa, won.ID)
	Equal(t, "what blocks the final", Try(s.Admin().Competition(s.Ctx, c.ID)).Must(t).BlockedBy, []string{won.ID})
	for range 2 {
		Did(s.Admin().RemoveEntrant(s.Ctx, c.ID, adder.ID)).Must(t)
	}
	late := s.SubmitOn(underWay.Ticket, adder, Plan{Game: underWay.Game, Apples: 3}.Play())
	Equal(t, "the run that was under way", late.Competition.Reason, "removed")
	c.Ask(adder, 1).Refused(t, "forbidden")
	Did(adder.API.Enter(s.Ctx, c.ID, "")).Refused(t, "forbidden")
	s.Change(adder, client.PlayerChange{Banned: new(true)})
	s.Change(adder, client.PlayerChange{Banned: new(false)})
	c.Shows("1:boa:4")
	Equal(t, "the grade sheet", gradeSheet(s, c, "")[1:], []string{"1,boa,4," + Show(c.Standings()[0].Ticks) + ",1,4"})
	other.Shows("1:adder:4")
	s.Shows(Query{}, "1 adder, 2 boa")
	c.End()
	c.Finalize().Must(t)
	s.Check()
}

func TestOneAccountEntersACupAndABotContest(t *testing.T) {
	s := Start(t, HoldFlagged)
	cup, contest, adder := s.Cup(Rules{}), s.Cup(Rules{Division: client.Bot, Rounds: 2}), s.Register("adder")
	robot := s.RegisterIn(client.Bot, "robot")
	enter := func(p Player, round, length int) client.Submission {
		ticket := contest.Ask(p, round).Must(t)
		return s.SubmitOn(ticket.Ticket, p, Toured(t, ticket.Game, length))
	}
	scripted := enter(adder, 1, 144)
	Contains(t, Show(scripted.Flags), "cycle")
	Equal(t, "the program's run", scripted.Status, client.Verified)
	robots := enter(robot, 2, 20)
	bests := func(p Player) []string {
		return Each(Try(s.Client.Player(s.Ctx, p.ID)).Must(t).Stats, func(s client.Stats) string { return s.BestRunID })
	}
	Equal(t, "a bot's best", bests(robot), []string{robots.ID})
	Equal(t, "the best of a person who has not played", bests(adder), nil)
	var ledgers int
	Did(s.Database().QueryRow(s.Ctx, `SELECT count(*) FROM ledgers`).Scan(&ledgers)).Must(t)
	Equal(t, "the carried evidence", ledgers, 0)
	s.Shows(Query{}, "")
	s.Shows(Query{Division: client.Bot}, "1 robot")

	s.Change(robot, client.PlayerChange{Division: new(client.Human)})
	Equal(t, "the queue", s.Queue(), nil)
	own := cup.Play(adder, 1, Plan{Apples: 1})
	Equal(t, "the ranked run", Only(t, s.Leaderboard(Query{}).Entries).RunID, own.ID)
	cup.Shows("1:adder:4")
	Equal(t, "the person's best", bests(adder), []string{own.ID})
	Equal(t, "their progress", Only(t, Try(s.Client.Scores(s.Ctx, adder.ID)).Must(t)).RunID, own.ID)

	sheet, result := gradeSheet(s, contest, ""), scripted.Result
	Equal(t, "the headings", sheet[0],
		"rank,name,score,ticks,rounds_played,wins,losses,mean_ticks,sd_ticks,round_1,round_2")
	Contains(t, sheet[1], ",1,1,0,"+Show(result.Ticks)+",0,"+Show(result.Score)+",")
	Contains(t, sheet[2], ",1,0,1,,,,") // The loser's short game is no mean.
	s.Check()
}

func TestAClassListMakesEntrantsWithRegistrationClosed(t *testing.T) {
	s := Start(t, apitest.WithService(func(c *service.Config) { c.ClosedRegistration = true }))
	teacher, _ := s.Moderator("teacher")
	Try(s.Admin().Register(s.Ctx, client.Registration{Name: "stranger"})).Must(t)
	c, next := s.Cup(Rules{Private: true, Games: []uint32{914, 7}}), s.Cup(Rules{})
	send := func(to Cup, list string) Answer {
		return s.Send(Request{Line: "POST /v1/competitions/" + to.ID + "/class-list", Token: teacher.Token, Body: list})
	}
	enrol := func(to Cup, list string) []client.Enrolled {
		return Decode[struct{ Entrants []client.Enrolled }](t, send(to, list).Is(t, http.StatusCreated).Body).Entrants
	}
	refusal := send(c, "adder\nStranger\nboa\n"+strings.Repeat("x", 99)).Refused(t, 400, "invalid_parameter").Detail
	Contains(t, refusal, `line 2, "Stranger": another player has this name`)
	Contains(t, refusal, "line 4")
	Equal(t, "the entrants after a refusal", len(gradeSheet(s, c, teacher.Token)), 1)

	const list = "name,id\nadder,101\nboa,007\ncobra,\n"
	preview := "POST /v1/competitions/" + c.ID + "/class-list?preview=true"
	Contains(t, s.Send(Request{Line: preview, Token: teacher.Token, Body: list}).Body, `["adder","boa","cobra"]`)
	class, again := enrol(c, "name,id\nadder,\nboa,007\ncobra,"), enrol(c, list) // The second gives adder an id.
	for i, e := range again {
		Equal(t, "a row sent again", []any{class[i].Created, e.Created, e.Player}, []any{true, false, class[i].Player})
	}
	Equal(t, "a known id's player", Only(t, enrol(next, "name,id\nboa,007")).Player, class[1].Player)
	Contains(t, send(next, "name,id\ndugite,101").Refused(t, 400, "invalid_parameter").Detail, `"adder"`)
	send(c, "name,id\nboa,8").Refused(t, 400, "invalid_parameter")
	send(next, "cobra").Refused(t, 400, "invalid_parameter")

	signedIn := Try(s.Client.SignIn(s.Ctx, again[0].SignInLink.Code)).Must(t)
	adder := Player{Player: client.Player{Token: signedIn.Token}, API: s.Client.As(signedIn.Token)}
	c.Play(adder, 1, Plan{Apples: 1})
	c.End()
	c.Finalize().Must(t)
	s.SetStatus(c.Standings()[0].RunID, client.Disqualified) // That no longer moves a round's score.
	Equal(t, "the organiser's grade sheet", gradeSheet(s, c, teacher.Token), []string{
		"rank,name,external_id,score,ticks,rounds_played,round_1,round_2",
		"1,adder,101,4,8,1,4,", ",boa,'007,0,0,0,,", ",cobra,,0,0,0,,",
	})
	Equal(t, "the public one", gradeSheet(s, c, signedIn.Token)[1:], []string{"1,adder,4,8,1,4,"})
	s.Check()
}
