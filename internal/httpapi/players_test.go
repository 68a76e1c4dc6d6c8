package httpapi_test

import (
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestRegistrationShowsTheTokenOnce(t *testing.T) {
	s := Start(t)
	created := s.Send(Request{Line: "POST /v1/players", Body: `{"name":"adder"}`}).Is(t, http.StatusCreated)
	got := Decode[client.Player](t, created.Body)

	want := client.Player{ID: got.ID, Name: "adder", Division: client.Human, CreatedAt: Friday, Stats: []client.Stats{}}
	Equal(t, "the token's player", Try(s.Client.As(got.Token).Me(s.Ctx)).Must(t), want)
	Equal(t, "the player at Location", Decode[client.Player](t, s.Get(created.Header.Get("Location")).Body), want)
	want.Token = got.Token
	Equal(t, "the answer", got, want)
}

func TestAStaleTokenIsRefusedBeforeItsBodyIsJudged(t *testing.T) {
	s := Start(t)
	other := s.Another()
	for i, body := range []string{"{", padded(4<<20 + 1), withLog("14x14", "R1"), withLog("12x12", "R99"), Sample} {
		p := s.Register("adder " + Show(i))
		other.Post(p, Sample).Is(t, http.StatusCreated)
		Try(p.API.ReplaceToken(s.Ctx, p.ID)).Must(t)
		other.Post(p, body).Refused(t, http.StatusUnauthorized, "unauthorized")
	}
}

func TestStatisticsSumUpVerifiedRuns(t *testing.T) {
	s := Start(t)
	s.Entrant("mamba", Plan{Board: Medium, Apples: 3}.Play())
	adder, _ := s.Entrant("adder", Parsed(t, Sample))
	win := s.Submit(adder, Toured(t, 1, 0))
	s.Submit(adder, Extended(t, Eat(2), "")) // without its claim, and still unfinished
	s.Reject(adder, Eat(3))
	s.SetStatus(s.Submit(adder, Eat(4)).ID, client.Disqualified)
	best := s.Submit(adder, Plan{Board: Medium, Apples: 2}.Play())
	ends := func(won, wall, unfinished int) map[engine.Outcome]int {
		return map[engine.Outcome]int{engine.Won: won, engine.Wall: wall, engine.Self: 0, engine.Unfinished: unfinished}
	}

	Equal(t, "statistics", Try(adder.API.Me(s.Ctx)).Must(t).Stats, []client.Stats{
		{Mode: "12x12", Season: 1, Board: Small,
			Runs: 3, Wins: 1, Apples: 144, Ends: ends(1, 1, 1), Best: 10434, BestRunID: win.ID, Rank: new(1)},
		{Mode: "16x16", Season: 1, Board: Medium,
			Runs: 1, Apples: 2, Ends: ends(0, 0, 1), Best: 9, BestRunID: best.ID, Rank: new(2)},
	})
}
