package httpapi_test

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/bot"
)

func (s instance) evidence(runID string) client.Evidence {
	s.t.Helper()
	return try(s.Admin().Evidence(s.ctx, runID)).must(s.t)
}

func TestEvidenceHasTheReadingsBehindAFlagAndABoundedPace(t *testing.T) {
	s := start(t)
	_, run := s.entrant("viper", try(bot.Play("fixed", medium, 1, bot.Options{})).must(t))
	e := s.evidence(run.ID)
	if !slices.ContainsFunc(e.Readings, func(r client.Reading) bool { return r.Name == "laps" && r.Value >= r.Threshold }) {
		t.Errorf("readings are %v, want laps over its threshold", e.Readings)
	}
	equal(t, "points for 253 apples", len(e.Pace.Points), 200)
	equal(t, "the last point", e.Pace.Points[199], client.PacePoint{Tick: run.Result.LastAppleTick, Apples: 253})
}

func TestEvidenceShowsCirclingAndTheNearestEarlierRun(t *testing.T) {
	s := start(t)
	adder, original := s.entrant("adder", eat(6))
	_, follower := s.entrant("mamba", eat(8))
	_, idler := s.entrant("krait", plan{game: 914, laps: 10, apples: 1}.play())

	equal(t, "the follower's nearest", s.evidence(follower.ID).Nearest, &client.NearestRun{RunID: original.ID, SharedLegs: 6, Legs: 8})
	equal(t, "the original's nearest", s.evidence(original.ID).Nearest, nil)
	equal(t, "the idling", only(t, s.evidence(idler.ID).Pace.Idling), client.TickRange{From: 2, To: 41})

	rejected := s.evidence(s.reject(adder, eat(1)))
	equal(t, "a rejected run's", rejected, client.Evidence{
		Readings: []client.Reading{}, Pace: client.Pace{Ticks: 8, Points: []client.PacePoint{{Tick: 8, Apples: 1}}, Idling: []client.TickRange{}},
	})
	equal(t, "the points with no apple", len(s.evidence(s.submit(adder, eat(0)).ID).Pace.Points), 0)
}
