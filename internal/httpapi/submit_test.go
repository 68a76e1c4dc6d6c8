package httpapi_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
)

func (s instance) post(p player, body string) answer {
	return s.send(request{line: "POST /v1/runs", token: p.Token, body: body})
}

func TestAVerifiedRunIsStoredAndRanked(t *testing.T) {
	s := start(t)
	adder := s.register("adder")

	created := s.post(adder, sample).is(t, http.StatusCreated)
	got := decode[client.Submission](t, created.body)
	want := client.Run{
		ID: got.ID, Player: client.PlayerRef{ID: adder.ID, Name: "adder"}, Board: small, Game: 914, Clock: replay.Steady,
		Status: client.Verified, Result: sampleResult, Flags: []audit.Flag{}, NotLiveReason: client.NoTicket, NotRefereedReason: client.NotLive,
		SubmittedAt: friday, History: []client.Action{},
	}
	equal(t, "the answer", got, client.Submission{Run: want, Rank: new(1), PersonalBest: true})
	equal(t, "Location", created.header.Get("Location"), "/v1/runs/"+got.ID)
	equal(t, "the run", s.run(got.ID), want)
	equal(t, "the replay", string(try(s.Client.Replay(s.ctx, got.ID)).must(t)), sample)
	equal(t, "the entry", only(t, s.leaderboard(query{}).Entries), client.Entry{
		Rank: 1, Player: want.Player, RunID: got.ID, Game: 914, Score: 4, Length: 4, LastAppleTick: 8,
		Outcome: engine.Wall, Flags: []audit.Flag{}, SubmittedAt: friday,
	})
}

// Each request has its own line's fault and those of all later lines that it can have.
func TestTheFirstLineThatAppliesAnswersASubmission(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	const (
		rejected = `{"board":"12x12","game":914,"inputs":"R7D7"}`
		unranked = `{"board":"14x14","game":914,"inputs":"R99"}`
		invalid  = `{"board":"14x14","game":0,"inputs":"R99"}`
	)
	large := invalid + strings.Repeat(" ", 4<<20)

	s.post(player{}, large).refused(t, http.StatusUnauthorized, "unauthorized")
	s.send(request{line: "POST /v1/runs", token: "wrong", body: large}).refused(t, http.StatusUnauthorized, "unauthorized")
	s.post(adder, large).refused(t, http.StatusRequestEntityTooLarge, "too_large")
	s.post(adder, `{"board":"14x14","game":914,"inputs":"R100001"}`).refused(t, http.StatusRequestEntityTooLarge, "too_large")
	s.post(adder, invalid).refused(t, http.StatusBadRequest, "invalid_field")
	s.post(adder, unranked).refused(t, http.StatusUnprocessableEntity, "board_not_ranked")
	equal(t, "runs kept so far", len(all(t, s.Client.AllRuns(s.ctx, adder.ID))), 0)
	s.post(adder, rejected).refused(t, http.StatusUnprocessableEntity, "ticks_after_end")
	s.post(adder, rejected).refused(t, http.StatusUnprocessableEntity, "ticks_after_end")
	s.post(adder, sample).is(t, http.StatusCreated)
	s.post(adder, sample).is(t, http.StatusOK)
	equal(t, "runs kept", len(all(t, s.Client.AllRuns(s.ctx, adder.ID))), 2)
}

func TestARejectedAttemptIsKeptAndNeverRanked(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	for _, test := range []struct {
		code, body string
		result     engine.Result
	}{
		{"clock_not_started", `{"board":"12x12","game":914,"inputs":"L7"}`, engine.Result{Length: 3, Outcome: engine.Unfinished}},
		{"ticks_after_end", `{"board":"12x12","game":914,"inputs":"R7D7"}`, sampleResult},
		{"claim_mismatch", `{"board":"12x12","game":914,"inputs":"R7D6","claim":{"score":10434}}`, sampleResult},
	} {
		problem := s.post(adder, test.body).refused(t, http.StatusUnprocessableEntity, test.code)
		equal(t, "the simulated result", problem.Result, &test.result)
		equal(t, "a retry", s.post(adder, test.body).refused(t, http.StatusUnprocessableEntity, test.code), problem)

		kept := s.run(problem.RunID)
		equal(t, "status", kept.Status, client.Rejected)
		equal(t, "code", string(kept.Code), test.code)
		equal(t, "result", kept.Result, test.result)
		equal(t, "replay", s.get("/v1/runs/"+kept.ID+"/replay").body, string(parsed(t, test.body).Canonical()))
	}
	s.shows(query{}, "")
	s.shows(query{Game: 914}, "")
}

func TestARetryGetsTheSameRunAsItNowStands(t *testing.T) {
	s := start(t)
	adder, first := s.entrant("adder", eat(1))
	s.clock.Advance(day)

	want := first
	want.Created = false
	equal(t, "a retry", s.submit(adder, eat(1)), want)
	s.shows(query{Period: "today"}, "")

	s.entrant("mamba", eat(3))
	s.submit(adder, plan{apples: 2, laps: 1}.play())
	want.Rank, want.PersonalBest = new(2), false
	equal(t, "a retry after better runs", s.submit(adder, eat(1)), want)

	want.Run = s.setStatus(first.ID, client.Disqualified)
	equal(t, "a retry after a ruling", s.submit(adder, eat(1)), want)
}

func TestTwentyIdenticalSubmissionsMakeOneRun(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	instances := []*client.Client{adder.api, s.another().Client.As(adder.Token)}

	outcomes := atOnce(20, func(i int) (client.Submission, error) { return instances[i%2].Submit(s.ctx, eat(2), "") })

	run, created := only(t, all(t, s.Client.AllRuns(s.ctx, adder.ID))), 0
	for _, o := range outcomes {
		got := o.must(t)
		equal(t, "an answer", got, client.Submission{Run: run, Rank: new(1), PersonalBest: true, Created: got.Created})
		if got.Created {
			created++
		}
	}
	equal(t, "answers with 201", created, 1)
}

func TestARunWithNoAppleIsKeptButNotRanked(t *testing.T) {
	s := start(t)
	_, got := s.entrant("adder", eat(0))
	if got.Status != client.Verified || got.Rank != nil || got.PersonalBest {
		t.Errorf("got %s", show(got))
	}
	s.shows(query{}, "")
}

func TestTheHighestGameNumberRoundTrips(t *testing.T) {
	s := start(t)
	const highest = 1<<32 - 1
	_, got := s.entrant("adder", plan{game: highest, apples: 1}.play())
	equal(t, "game", s.run(got.ID).Game, highest)
	s.shows(query{Game: highest}, "1 adder")
}

func TestAFullTourOfTheLargestBoardFitsAsTextAndAsAnArray(t *testing.T) {
	s := start(t)
	large := engine.Board{Width: 30, Height: 30}
	tour := try(bot.Play("fixed", large, 1, bot.Options{})).must(t)
	tour.Claim = replay.Claim{}
	var ticks []string
	pressed := ""
	for input := range tour.Inputs.All() {
		if input.Ticks == 0 {
			pressed += input.Key.String()
			continue
		}
		ticks = append(append(ticks, pressed), slices.Repeat([]string{""}, input.Ticks-1)...)
		pressed = ""
	}
	viper := s.registerIn(client.Bot, "viper")

	asText := s.submit(viper, tour)
	asArray := s.post(viper, `{"board":"30x30","game":1,"inputs":`+show(ticks)+`}`).is(t, http.StatusOK)

	equal(t, "score", asText.Result.Score, large.MaxScore())
	equal(t, "the run of the array", decode[client.Run](t, asArray.body).ID, asText.ID)
}
