package intake_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/replay"
)

func TestAVerifiedRunIsStoredAndRanked(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")

	created := s.Post(adder, Sample).Is(t, http.StatusCreated)
	got := Decode[client.Submission](t, created.Body)
	want := client.Run{
		ID: got.ID, Player: client.PlayerRef{ID: adder.ID, Name: "adder"}, Mode: "12x12", Season: 1,
		Board: Small, Game: 914, Clock: replay.Steady,
		Status: client.Verified, Result: SampleResult, Flags: []audit.Flag{},
		NotLiveReason: client.NoTicket, NotRefereedReason: client.NotLive,
		SubmittedAt: Friday, History: []client.Action{},
	}
	Equal(t, "the answer", got, client.Submission{Run: want, Rank: new(1), PersonalBest: true})
	Equal(t, "Location", created.Header.Get("Location"), "/v1/runs/"+got.ID)
	Equal(t, "the run", s.Run(got.ID), want)
	Equal(t, "the replay", string(Try(s.Client.Replay(s.Ctx, got.ID)).Must(t)), Sample)
	Equal(t, "the entry", Only(t, s.Leaderboard(Query{}).Entries), client.Entry{
		Rank: 1, Player: want.Player, RunID: got.ID, Game: 914, Score: 4, Length: 4, LastAppleTick: 8,
		Clock: replay.Steady, Outcome: engine.Wall, Flags: []audit.Flag{}, SubmittedAt: Friday,
	})
}

// Each request has its own line's fault and those of all later lines that it can have.
func TestTheFirstLineThatAppliesAnswersASubmission(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	const (
		rejected = `{"board":"12x12","game":914,"inputs":"R7D7"}`
		unranked = `{"board":"14x14","game":914,"inputs":"R99"}`
		invalid  = `{"board":"14x14","game":0,"inputs":"R99"}`
	)
	large := invalid + strings.Repeat(" ", 4<<20)

	s.Post(Player{}, large).Refused(t, http.StatusUnauthorized, "unauthorized")
	s.Send(Request{Line: "POST /v1/runs", Token: "wrong", Body: large}).Refused(t, http.StatusUnauthorized, "unauthorized")
	s.Post(adder, large).Refused(t, http.StatusRequestEntityTooLarge, "too_large")
	s.Post(adder, `{"board":"14x14","game":914,"inputs":"R100001"}`).
		Refused(t, http.StatusRequestEntityTooLarge, "too_large")
	s.Post(adder, invalid).Refused(t, http.StatusBadRequest, "invalid_field")
	s.Post(adder, unranked).Refused(t, http.StatusUnprocessableEntity, "board_not_ranked")
	Equal(t, "runs kept so far", len(All(t, s.Client.AllRuns(s.Ctx, adder.ID))), 0)
	s.Post(adder, rejected).Refused(t, http.StatusUnprocessableEntity, "ticks_after_end")
	s.Post(adder, rejected).Refused(t, http.StatusUnprocessableEntity, "ticks_after_end")
	s.Post(adder, Sample).Is(t, http.StatusCreated)
	s.Post(adder, Sample).Is(t, http.StatusOK)
	Equal(t, "runs kept", len(All(t, s.Admin().AllRuns(s.Ctx, adder.ID))), 2)
}

func TestARejectedAttemptIsKeptAndNeverRanked(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	for _, test := range []struct {
		code, body string
		result     engine.Result
	}{
		{
			"clock_not_started", `{"board":"12x12","game":914,"inputs":"L7"}`,
			engine.Result{Length: 3, Outcome: engine.Unfinished},
		},
		{"ticks_after_end", `{"board":"12x12","game":914,"inputs":"R7D7"}`, SampleResult},
		{"claim_mismatch", `{"board":"12x12","game":914,"inputs":"R7D6","claim":{"score":10434}}`, SampleResult},
	} {
		problem := s.Post(adder, test.body).Refused(t, http.StatusUnprocessableEntity, test.code)
		Equal(t, "the simulated result", problem.Result, &test.result)
		Equal(t, "a retry", s.Post(adder, test.body).Refused(t, http.StatusUnprocessableEntity, test.code), problem)

		kept := s.Run(problem.RunID)
		Equal(t, "status", kept.Status, client.Rejected)
		Equal(t, "code", string(kept.Code), test.code)
		Equal(t, "result", kept.Result, test.result)
		Equal(t, "replay", s.Get("/v1/runs/"+kept.ID+"/replay").Body, string(Parsed(t, test.body).Canonical()))
	}
	s.Shows(Query{}, "")
	s.Shows(Query{Game: 914}, "")
}

func TestARetryGetsTheSameRunAsItNowStands(t *testing.T) {
	s := Start(t)
	adder, first := s.Entrant("adder", Eat(1))
	s.Clock.Advance(Day)

	want := first
	want.Created = false
	Equal(t, "a retry", s.Submit(adder, Eat(1)), want)
	s.Shows(Query{Period: "today"}, "")

	s.Entrant("mamba", Eat(3))
	s.Submit(adder, Plan{Apples: 2, Laps: 1}.Play())
	want.Rank, want.PersonalBest = new(2), false
	Equal(t, "a retry after better runs", s.Submit(adder, Eat(1)), want)

	want.Run = s.SetStatus(first.ID, client.Disqualified)
	Equal(t, "a retry after a ruling", s.Submit(adder, Eat(1)), want)
}

func TestTwentyIdenticalSubmissionsMakeOneRun(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	instances := []*client.Client{adder.API, s.Another().Client.As(adder.Token)}

	outcomes := AtOnce(20, func(i int) (client.Submission, error) { return instances[i%2].Submit(s.Ctx, Eat(2), "") })

	run, created := Only(t, All(t, s.Client.AllRuns(s.Ctx, adder.ID))), 0
	for _, o := range outcomes {
		got := o.Must(t)
		Equal(t, "an answer", got, client.Submission{Run: run, Rank: new(1), PersonalBest: true, Created: got.Created})
		if got.Created {
			created++
		}
	}
	Equal(t, "answers with 201", created, 1)
}

func TestARunWithNoAppleIsKeptButNotRanked(t *testing.T) {
	s := Start(t)
	_, got := s.Entrant("adder", Eat(0))
	if got.Status != client.Verified || got.Rank != nil || got.PersonalBest {
		t.Errorf("got %s", Show(got))
	}
	s.Shows(Query{}, "")
}

func TestTheHighestGameNumberRoundTrips(t *testing.T) {
	s := Start(t)
	const highest = 1<<32 - 1
	_, got := s.Entrant("adder", Plan{Game: highest, Apples: 1}.Play())
	Equal(t, "game", s.Run(got.ID).Game, highest)
	s.Shows(Query{Game: highest}, "1 adder")
}

func TestAFullTourOfTheLargestBoardFitsAsTextAndAsAnArray(t *testing.T) {
	s := Start(t)
	large := engine.Board{Width: 30, Height: 30}
	tour := Try(bot.Play("fixed", large, 1, bot.Options{})).Must(t)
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
	viper := s.RegisterIn(client.Bot, "viper")

	asText := s.Submit(viper, tour)
	asArray := s.Post(viper, `{"board":"30x30","game":1,"inputs":`+Show(ticks)+`}`).Is(t, http.StatusOK)

	Equal(t, "score", asText.Result.Score, large.MaxScore())
	Equal(t, "the run of the array", Decode[client.Run](t, asArray.Body).ID, asText.ID)
}

func TestARunKeepsTheLabelThatItFirstCameWith(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	submit := func(label string) Outcome[client.Submission] {
		return Try(adder.API.SubmitWith(s.Ctx, Eat(2), client.Labels{Client: label}))
	}
	for _, bad := range []string{strings.Repeat("é", 65), "a\nb", "a\x00", "\xff", "\u202egame"} {
		Contains(t, submit(bad).Refused(t, "invalid_parameter").Detail, "64 printable")
	}
	label := strings.Repeat("é", 60) + "/1 β"
	Equal(t, "the label", s.Run(submit(label).Must(t).ID).Client, label)
	Equal(t, "a retry's label", submit("mygame/2").Must(t).Client, label)
	Contains(t, s.Submit(adder, Eat(3)).Client, "intake.test/")
}
