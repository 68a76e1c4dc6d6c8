package httpapi_test

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/bot"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func evidenceOf(s Instance, runID string) client.Evidence {
	s.T.Helper()
	return Try(s.Admin().Evidence(s.Ctx, runID)).Must(s.T)
}

func TestEvidenceHasTheReadingsBehindAFlagAndABoundedPace(t *testing.T) {
	s := Start(t)
	_, run := s.Entrant("viper", Try(bot.Play("fixed", Medium, 1, bot.Options{})).Must(t))
	e := evidenceOf(s, run.ID)
	if !slices.ContainsFunc(e.Readings, func(r client.Reading) bool {
		return r.Name == "laps" && r.Value >= r.Threshold
	}) {
		t.Errorf("readings are %v, want laps over its threshold", e.Readings)
	}
	Equal(t, "points for 253 apples", len(e.Pace.Points), 200)
	Equal(t, "the last point", e.Pace.Points[199], client.PacePoint{Tick: run.Result.LastAppleTick, Apples: 253})
}

func TestEvidenceShowsCirclingAndTheNearestEarlierRun(t *testing.T) {
	s := Start(t)
	adder, original := s.Entrant("adder", Eat(6))
	_, follower := s.Entrant("mamba", Eat(8))
	_, idler := s.Entrant("krait", Plan{Game: 914, Laps: 10, Apples: 1}.Play())

	Equal(t, "the follower's nearest", evidenceOf(s, follower.ID).Nearest,
		&client.NearestRun{RunID: original.ID, SharedLegs: 6, Legs: 8})
	Equal(t, "the original's nearest", evidenceOf(s, original.ID).Nearest, nil)
	Equal(t, "the idling", Only(t, evidenceOf(s, idler.ID).Pace.Idling), client.TickRange{From: 2, To: 41})

	rejected := evidenceOf(s, s.Reject(adder, Eat(1)))
	Equal(t, "a rejected run's", rejected, client.Evidence{
		Readings: []client.Reading{},
		Pace:     client.Pace{Ticks: 8, Points: []client.PacePoint{{Tick: 8, Apples: 1}}, Idling: []client.TickRange{}},
	})
	Equal(t, "the points with no apple", len(evidenceOf(s, s.Submit(adder, Eat(0)).ID).Pace.Points), 0)
}
