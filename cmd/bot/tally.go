package main

import (
	"math"
	"time"

	"github.com/snakeproof/snakeproof/engine"
)

// A measurement sums up one agent's games, the lost ones included.
type measurement struct {
	Agent      string     `json:"agent"`
	Games      int        `json:"games"`
	MeanTicks  float64    `json:"mean_ticks"`
	SDTicks    float64    `json:"sd_ticks"` // the sample standard deviation; 0 for one game
	MinTicks   int        `json:"min_ticks"`
	MaxTicks   int        `json:"max_ticks"`
	MeanLength float64    `json:"mean_length"`
	Losses     int        `json:"losses"`
	HitWall    int        `json:"hit_wall"`
	HitSelf    int        `json:"hit_self"`
	CPUMillis  float64    `json:"cpu_ms_per_game"`
	Published  *published `json:"published"`
}

// A tally gathers a measurement in constant memory, by Welford's method.
type tally struct {
	games              int
	mean, squares      float64 // of ticks: the mean, and the sum of squared deviations from it
	minTicks, maxTicks int
	lengths            int64
	outcomes           map[engine.Outcome]int
}

func (t *tally) add(ticks, length int, outcome engine.Outcome) {
	if t.games == 0 {
		t.minTicks, t.outcomes = ticks, map[engine.Outcome]int{}
	}
	t.games++
	deviation := float64(ticks) - t.mean
	t.mean += deviation / float64(t.games)
	t.squares += deviation * (float64(ticks) - t.mean)
	t.minTicks, t.maxTicks = min(t.minTicks, ticks), max(t.maxTicks, ticks)
	t.lengths += int64(length)
	t.outcomes[outcome]++
}

func (t *tally) measurement(agent string, m mode, cpu time.Duration) measurement {
	games := float64(t.games)
	return measurement{
		Agent:      agent,
		Games:      t.games,
		MeanTicks:  thousandths(t.mean),
		SDTicks:    thousandths(math.Sqrt(t.squares / max(games-1, 1))),
		MinTicks:   t.minTicks,
		MaxTicks:   t.maxTicks,
		MeanLength: thousandths(float64(t.lengths) / games),
		Losses:     t.games - t.outcomes[engine.Won],
		HitWall:    t.outcomes[engine.Wall],
		HitSelf:    t.outcomes[engine.Self],
		CPUMillis:  thousandths(1000 * cpu.Seconds() / games),
		Published:  publishedFor(agent, m),
	}
}

func thousandths(x float64) float64 { return math.Round(1000*x) / 1000 }
