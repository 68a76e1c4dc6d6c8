package main

import "github.com/snakeproof/snakeproof/engine"

// published is what another implementation of an agent reports for 100 games on 30x30.
type published struct {
	MeanTicks   int `json:"mean_ticks"`
	SDTicks     int `json:"sd_ticks,omitempty"`
	PercentLost int `json:"percent_lost,omitempty"`
}

const publishedSource = "Published figures are from twanvl/snake, whose snake starts at length 1 and may not enter\n" +
	"its tail's cell. The best known variant of cell, in moe-new/snake-ai, takes 46,415."

var publishedFigures = map[string]*published{
	"zig-zag":     {MeanTicks: 202_530, SDTicks: 4_653},
	"fixed":       {MeanTicks: 202_490, SDTicks: 4_418},
	"zig-zag-cut": {MeanTicks: 105_040, SDTicks: 3_150},
	"phc":         {MeanTicks: 103_497, SDTicks: 2_198},
	"dhcr":        {MeanTicks: 60_690, SDTicks: 2_571, PercentLost: 3},
	"cell":        {MeanTicks: 47_918},
}

// publishedFor returns nil where there is no figure to compare with.
func publishedFor(agent string, m mode) *published {
	if m != (mode{board: engine.Board{Width: 30, Height: 30}}) {
		return nil
	}
	return publishedFigures[agent]
}
