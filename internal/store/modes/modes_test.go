package modes_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/replay"
)

func TestMain(m *testing.M) { Main(m) }

// example is the specification's: two apples, on ticks 8 and 23.
const example = `{"version":2,"board":"17x15","rules":{"snake":[[8,7]],"wrap":true,"points":1,"tick_ms":100},` +
	`"game":914,"inputs":"D2R6U1L1U2L1U1L9"}`

func addArcade(s Instance, name string) client.Mode {
	s.T.Helper()
	r := Parsed(s.T, example)
	return s.AddMode(name, r.Board, r.Rules)
}

func submitTo(s Instance, mode string, p Player, r replay.Replay) Outcome[client.Submission] {
	return Try(p.API.SubmitWith(s.Ctx, r, client.Labels{Mode: mode}))
}

func ranking(s Instance, mode string, q Query) string {
	s.T.Helper()
	return Ranking(Try(s.Client.Leaderboard(s.Ctx, client.ModeName(mode), q)).Must(s.T))
}

func TestAModeRanksRunsByItsOwnRulesOnEveryInstance(t *testing.T) {
	s := Start(t)
	other, adder := s.Another(), s.Register("adder")
	submitTo(s, "", adder, Parsed(t, example)).Refused(t, "board_not_ranked")
	created := addArcade(s, "arcade")
	Equal(t, "season and open", []any{created.Season, created.Open, created.Title}, []any{1, true, "arcade"})

	run := other.Submit(adder, Parsed(t, example))
	Equal(t, "the run", []any{run.Mode, run.Season, run.Result.Score, run.Result.Apples, *run.Rank},
		[]any{"arcade", 1, 2, 2, 1})
	Equal(t, "the stored run", s.Run(run.ID), run.Run)
	Equal(t, "its leaderboard", ranking(s, "arcade", Query{Game: 914}), "1 adder")
	stats := Only(t, Try(s.Client.Player(s.Ctx, adder.ID)).Must(t).Stats)
	Equal(t, "the statistics", []any{stats.Mode, stats.Apples, stats.Best, *stats.Rank}, []any{"arcade", 2, 2, 1})
	Equal(t, "the boards", len(Try(s.Client.Boards(s.Ctx, "")).Must(t)), 4)
	s.Check()
}

func TestWhereARunRanks(t *testing.T) {
	s := Start(t)
	adder, r := s.Register("adder"), Parsed(t, example)
	addArcade(s, "arcade")
	addArcade(s, "twin")
	s.AddMode("plain", Small, engine.Rules{})

	Contains(t, submitTo(s, "", adder, r).Refused(t, "board_not_ranked").Detail, "arcade and twin")
	submitTo(s, "nothing", adder, r).Refused(t, "board_not_ranked")
	Contains(t, submitTo(s, "12x12", adder, r).Refused(t, "wrong_rules").Detail, "board")
	walled := Parsed(t, strings.Replace(example, `"wrap":true,`, "", 1))
	Contains(t, submitTo(s, "arcade", adder, walled).Refused(t, "wrong_rules").Detail, "wrap")
	Equal(t, "what was kept", All(t, adder.API.AllRuns(s.Ctx, adder.ID)), nil)

	ticket := Try(adder.API.Ticket(s.Ctx, client.TicketRequest{Mode: "twin"})).Must(t)
	first := s.SubmitOn(ticket.Ticket, adder, r)
	Equal(t, "with a ticket", first.Mode, "twin")
	Equal(t, "sent again to another mode", submitTo(s, "arcade", adder, r).Must(t).Run, first.Run)
	Equal(t, "by version 1's rules", s.Submit(adder, Eat(1)).Mode, "12x12")
	Equal(t, "the same, by name", submitTo(s, "plain", adder, Eat(2)).Must(t).Mode, "plain")

	Try(s.Admin().ChangeMode(s.Ctx, "twin", client.ModeChange{Open: new(false)})).Must(t)
	Equal(t, "the only open one", s.Submit(s.Register("mamba"), r).Mode, "arcade")
	s.Check()
}

func TestMoreApplesRankHigherEvenWhenTheLengthExceedsTheBoard(t *testing.T) {
	s := Start(t)
	rules := engine.Rules{Growth: 16, Wrap: true}
	s.AddMode("long", engine.Board{Width: 6, Height: 6}, rules)
	for apples := 1; apples <= 3; apples++ {
		s.Entrant(fmt.Sprint("ate ", apples),
			Plan{Board: engine.Board{Width: 6, Height: 6}, Rules: rules, Apples: apples}.Play())
	}
	Equal(t, "the leaderboard", ranking(s, "long", Query{}), "1 ate 3, 2 ate 2, 3 ate 1")
}

func TestAModeIsRefereedAtItsOwnPace(t *testing.T) {
	s := Start(t)
	adder, rules := s.Register("adder"), engine.Rules{TickMS: 500, Points: 10}
	s.AddMode("slow", Small, rules)
	play := func(tick time.Duration) client.Submission {
		ticket := Try(adder.API.Ticket(s.Ctx, client.TicketRequest{Mode: "slow"})).Must(t)
		Equal(t, "the ticket", []any{ticket.Mode, ticket.Board, ticket.Rules}, []any{"slow", Small, rules})
		r := Plan{Rules: rules, Game: ticket.Game, Laps: 2}.Play()
		s.Clock.Advance(time.Duration(r.Inputs.Ticks()) * tick)
		stamp := Try(adder.API.Progress(s.Ctx, ticket.Ticket, "", r.Inputs.String())).Must(t)
		return Try(adder.API.SubmitStamped(s.Ctx, r, ticket.Ticket, stamp)).Must(t)
	}
	Equal(t, "refereed at its pace", play(500*time.Millisecond).Refereed, true)
	Equal(t, "at the steady clock's", play(120*time.Millisecond).NotLiveReason, client.TooFast)
	Try(adder.API.Ticket(s.Ctx, client.TicketRequest{Mode: "slow", Clock: replay.Blitz})).Refused(t, "invalid_parameter")
}

func TestEachModeHasItsOwnDailyDeal(t *testing.T) {
	s := Start(t)
	adder, plain := s.Register("adder"), s.AddMode("plain", Small, engine.Rules{})
	submitTo(s, "plain", adder, Plan{Game: s.DailyGame(), Apples: 1}.Play()).Must(t)
	Equal(t, "after the board's deal", ranking(s, "plain", Query{Daily: "today"}), "")
	submitTo(s, "plain", adder, Plan{Game: plain.DailyGame, Apples: 1}.Play()).Must(t)
	Equal(t, "after its own", ranking(s, "plain", Query{Daily: "today"}), "1 adder")
	s.Check()
}

func TestANewSeasonIsEmptyAndTheOldOneStays(t *testing.T) {
	s := Start(t)
	adder, old := s.Entrant("adder", Eat(3))
	s.Entrant("mamba", Eat(2))
	s.Clock.Advance(time.Hour)
	Equal(t, "the season", Try(s.Admin().StartSeason(s.Ctx, "12x12")).Must(t).Season, 2)
	s.Clock.Advance(time.Hour)
	for _, q := range []Query{{}, {Period: "today"}, {Game: 914}} {
		s.Shows(q, "")
		q.Season = 1
		s.Shows(q, "1 adder, 2 mamba")
	}
	Try(s.Client.Leaderboard(s.Ctx, Small, Query{Season: 3})).Refused(t, "invalid_parameter")
	s.Send(Request{Line: "POST /v1/modes/12x12/seasons", Token: s.AdminToken, Body: `{"season":2.0}`}).
		Refused(t, http.StatusConflict, "conflict")
	Equal(t, "statistics", Try(s.Client.Player(s.Ctx, adder.ID)).Must(t).Stats, []client.Stats{})

	again := s.Submit(adder, Eat(3))
	Equal(t, "the same replay", []any{again.ID, again.Season}, []any{old.ID, 1})
	repeat := s.Submit(adder, Plan{Apples: 3, Clock: replay.Blitz}.Play())
	Equal(t, "a repeat's season and rank", []any{repeat.Season, repeat.Rank}, []any{2, (*int)(nil)})
	Contains(t, strings.Join(repeat.Warnings, " "), "earlier season")
	s.Submit(adder, Plan{Game: 2, Apples: 1}.Play())
	s.Shows(Query{}, "1 adder")

	s.SetStatus(old.ID, client.Disqualified)
	s.Shows(Query{Season: 1}, "1 mamba")
	s.Check()
}

func TestAClosedModeTakesOnlyItsCompetitionsRuns(t *testing.T) {
	s := Start(t)
	adder, stored := s.Entrant("adder", Eat(1))
	draft := client.CompetitionRequest{
		Name: "Cup", Mode: "12x12", EndsAt: Friday.Add(Day), Require: client.RequireVerified,
	}
	cup := Try(s.Admin().CreateCompetition(s.Ctx, draft)).Must(t)
	Try(s.Admin().ChangeMode(s.Ctx, "12x12", client.ModeChange{Open: new(false)})).Must(t)
	s = s.Another() // Its --boards has 12x12, and must not open it again.

	Contains(t, submitTo(s, "", adder, Eat(2)).Refused(t, "board_not_ranked").Detail, "closed")
	Try(adder.API.Ticket(s.Ctx, client.TicketRequest{Board: Small})).Refused(t, "board_not_ranked")
	Try(s.Admin().CreateCompetition(s.Ctx, draft)).Refused(t, "board_not_ranked")
	Equal(t, "a retry", s.Submit(adder, Eat(1)).ID, stored.ID)
	s.Shows(Query{}, "1 adder")

	ticket := Try(adder.API.Ticket(s.Ctx, client.TicketRequest{Competition: cup.ID})).Must(t)
	run := s.SubmitOn(ticket.Ticket, adder, Plan{Game: ticket.Game, Apples: 2}.Play())
	Equal(t, "counted", run.Competition.Counted, true)
	Try(adder.API.Submit(s.Ctx, Plan{Game: ticket.Game, Apples: 3}.Play(), ticket.Ticket)).Refused(t, "board_not_ranked")
}

func TestACompetitionIsPlayedByItsModesRules(t *testing.T) {
	s := Start(t)
	adder, mode := s.Register("adder"), addArcade(s, "arcade")
	cup := Try(s.Admin().CreateCompetition(s.Ctx, client.CompetitionRequest{
		Name: "Cup", Mode: "arcade", EndsAt: Friday.Add(Day), Games: []uint32{914},
	})).Must(t)
	Equal(t, "its rules", cup.Rules, mode.Rules)
	ticket := Try(adder.API.Ticket(s.Ctx, client.TicketRequest{Competition: cup.ID})).Must(t)
	s.Clock.Advance(2300 * time.Millisecond)
	s.SubmitOn(ticket.Ticket, adder, Parsed(t, example))
	Try(s.Admin().StartSeason(s.Ctx, "arcade")).Must(t)

	Equal(t, "the score", Only(t, Try(s.Client.Standings(s.Ctx, cup.ID, client.Page{})).Must(t).Entries).Score, 2)
	s.Check()
}

func TestBoardsAddsModesAndClosesNone(t *testing.T) {
	s := Start(t).Another(apitest.WithService(func(c *service.Config) {
		c.Boards = []engine.Board{{Width: 8, Height: 8}, Medium}
	}))
	names := Each(Try(s.Client.Modes(s.Ctx)).Must(t), func(m client.Mode) string {
		return fmt.Sprint(m.Name, " ", m.Open)
	})
	Equal(t, "the modes", names, []string{"8x8 true", "16x16 true", "12x12 true", "20x20 true", "30x30 true"})
}

func TestAModeThatCannotBeMadeSaysWhy(t *testing.T) {
	s := Start(t)
	create := func(body string) Answer {
		return s.Send(Request{Line: "POST /v1/modes", Token: s.AdminToken, Body: body})
	}
	for body, cause := range map[string]string{
		`{"name":"Arcade","board":"8x8"}`:                      "name",
		`{"name":"a","board":"97x8"}`:                          "board",
		`{"name":"a","board":"8x8","title":"a\nb"}`:            "title",
		`{"name":"a","board":"8x8","rules":{"wraps":true}}`:    "wraps",
		`{"name":"a","board":"8x8","rules":{"growth":17}}`:     "growth",
		`{"name":"8x8","board":"8x8","rules":{"wrap":true}}`:   "standard rules",
		`{"name":"9x9","board":"8x8"}`:                         "standard rules",
		`{"name":"70x8","board":"70x8"}`:                       "standard rules",
		`{"name":"a","board":"8x8","rules":{"snake":[[9,9]]}}`: "snake",
	} {
		Contains(t, create(body).Refused(t, http.StatusBadRequest, "invalid_parameter").Detail, cause)
	}
	create(`{"name":"12x12","board":"12x12"}`).Refused(t, http.StatusConflict, "conflict")

	Try(s.Database().Exec(s.Ctx, `
		WITH first AS (INSERT INTO seasons (mode, number) SELECT 'm' || n, 1 FROM generate_series(1, 995) n RETURNING *)
		INSERT INTO modes SELECT seq, mode, mode, '8x8', '{}', true FROM first`)).Must(t)
	create(`{"name":"last","board":"8x8"}`).Is(t, http.StatusCreated)
	Contains(t, create(`{"name":"more","board":"8x8"}`).Refused(t, http.StatusConflict, "conflict").Detail, "1000 modes")
}

func TestStandardRulesOnABoardWithNoModeOfItsOwnRankInTheOnlyModeThatFits(t *testing.T) {
	s := Start(t)
	adder, board := s.Register("adder"), engine.Board{Width: 9, Height: 9}
	r := Plan{Board: board, Apples: 1}.Play()
	s.AddMode("wrapping", board, engine.Rules{Wrap: true})
	submitTo(s, "", adder, r).Refused(t, "board_not_ranked")
	s.AddMode("plain", board, engine.Rules{})
	submitTo(s, "9x9", adder, r).Refused(t, "board_not_ranked")
	Equal(t, "the mode", s.Submit(adder, r).Mode, "plain")
}

func TestARunRepeatsOnlyThoseOfItsOwnMode(t *testing.T) {
	s := Start(t)
	adder, tens := s.Register("adder"), engine.Rules{Points: 10}
	s.AddMode("tens", Small, tens)
	// A deal's first run is in no index, so it is found in another way than the second.
	for apples := 1; apples <= 2; apples++ {
		s.Submit(adder, Plan{Rules: tens, Apples: apples}.Play())
	}
	s.Clock.Advance(Day)
	for _, mode := range []string{"tens", "12x12"} {
		Try(s.Admin().StartSeason(s.Ctx, mode)).Must(t)
	}
	s.Clock.Advance(time.Hour)
	for apples := 1; apples <= 2; apples++ {
		Equal(t, "the best in another mode", s.Submit(adder, Eat(apples)).PersonalBest, true)
		s.Submit(adder, Plan{Rules: tens, Apples: apples, Clock: replay.Blitz}.Play())
	}
	s.Shows(Query{Period: "today"}, "1 adder")
	Equal(t, "the mode in which they were repeated", ranking(s, "tens", Query{}), "")
	s.Check()
}

func TestEachRunFallsOnItsOwnSideOfANewSeason(t *testing.T) {
	const players = 12
	s := Start(t)
	other, all := s.Another(), []Player{}
	for i := range players {
		all = append(all, s.Register(fmt.Sprint("player ", i)))
	}
	seasons := AtOnce(players+1, func(i int) (int, error) {
		if i == players {
			_, err := other.Admin().StartSeason(s.Ctx, "12x12")
			return 0, err
		}
		run, err := all[i].API.Submit(s.Ctx, Eat(1), "")
		return run.Season, err
	})
	accepted := map[int]int{}
	for _, season := range seasons {
		accepted[season.Must(t)]++
	}
	for season := 1; season <= 2; season++ {
		Equal(t, "a season's entries", s.Leaderboard(Query{Season: season}).Total, accepted[season])
	}
	s.Check()
}
