package evidence

import "github.com/snakeproof/snakeproof/engine"

// lanes is the set of traffic rules that some step has obeyed. Driving every
// 2x2 block as a roundabout makes each row and column a one-way lane, with
// neighbours running opposite ways, so a step obeys one rule of each pair.
type lanes uint8

const (
	evenRowsRight lanes = 1 << iota
	evenRowsLeft
	evenColumnsUp
	evenColumnsDown
)

// roundaboutSystems lists each way to lay out the blocks and drive round them.
var roundaboutSystems = [...]lanes{
	evenRowsRight | evenColumnsUp,
	evenRowsRight | evenColumnsDown,
	evenRowsLeft | evenColumnsUp,
	evenRowsLeft | evenColumnsDown,
}

// laneRules is indexed by direction, then by whether the lane is odd.
var laneRules = [4][2]lanes{
	engine.Up:    {evenColumnsUp, evenColumnsDown},
	engine.Right: {evenRowsRight, evenRowsLeft},
	engine.Down:  {evenColumnsDown, evenColumnsUp},
	engine.Left:  {evenRowsLeft, evenRowsRight},
}

// laneOf returns the rule obeyed by a step into c in direction d.
func laneOf(c engine.Cell, d engine.Direction) lanes {
	lane := c.X
	if d == engine.Left || d == engine.Right {
		lane = c.Y
	}
	return laneRules[d][lane&1]
}
