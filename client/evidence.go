package client

import "context"

// Evidence is what a run shows of how it was played. docs/flags.md explains it.
type Evidence struct {
	// Readings is empty for a rejected run.
	Readings []Reading `json:"readings"`
	// Nearest is the most similar earlier run by another player, or nil.
	Nearest *NearestRun `json:"nearest"`
	Pace    Pace        `json:"pace"`
}

// Reading says how far a run went towards one sign of a program, which raises a flag at Threshold.
type Reading struct {
	Name      string  `json:"name"`
	Value     float64 `json:"value"`
	Threshold float64 `json:"threshold"`
}

// NearestRun says how many of a run's legs, the paths from one apple to the next, an earlier run shares.
type NearestRun struct {
	RunID      string `json:"run_id"`
	SharedLegs int    `json:"shared_legs"`
	Legs       int    `json:"legs"`
}

// Pace is how a run's apples are spread over its ticks.
type Pace struct {
	Ticks int `json:"ticks"`
	// Points has every apple, or 200 of them at even steps up to the last.
	Points []PacePoint `json:"points"`
	// Idling has the 50 longest times that the snake circled with nothing eaten, in order.
	Idling []TickRange `json:"idling"`
}

// PacePoint is the tick on which a run reached a number of apples.
type PacePoint struct {
	Tick   int `json:"tick"`
	Apples int `json:"apples"`
}

// TickRange is the ticks from From to To, both included.
type TickRange struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Evidence examines a run afresh. It needs a moderator.
func (c *Client) Evidence(ctx context.Context, runID string) (Evidence, error) {
	return call[Evidence](ctx, c, get(pathOf("/v1/runs/%s/evidence", runID), nil))
}
