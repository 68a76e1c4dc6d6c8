package evidence

import "github.com/snakeproof/snakeproof/engine"

// laneRules is the set of traffic rules that some step has obeyed. Driving every
// 2x2 block as a roundabout makes each row and column a one-way lane, with
// neighbours running opposite ways, so a step obeys one rule of each pair.
type laneRules uint8

const (
	evenRowsRight laneRules = 1 << iota
	evenRowsLeft
	evenColumnsUp
	evenColumnsDown
)

const (
	rowRules    = evenRowsRight | evenRowsLeft
	columnRules = evenColumnsUp | evenColumnsDown
)

// roundaboutSystems lists each way to lay out the blocks and drive round them.
var roundaboutSystems = [...]laneRules{
	evenRowsRight | evenColumnsUp,
	evenRowsRight | evenColumnsDown,
	evenRowsLeft | evenColumnsUp,
	evenRowsLeft | evenColumnsDown,
}

// ruleOfStep is indexed by direction, then by whether the lane is odd.
var ruleOfStep = [4][2]laneRules{
	engine.Up:    {evenColumnsUp, evenColumnsDown},
	engine.Right: {evenRowsRight, evenRowsLeft},
	engine.Down:  {evenColumnsDown, evenColumnsUp},
	engine.Left:  {evenRowsLeft, evenRowsRight},
}

// ruleObeyed returns the rule obeyed by a step into c in direction d.
func ruleObeyed(c engine.Cell, d engine.Direction) laneRules {
	lane := [...]int{engine.Up: c.X, engine.Right: c.Y}[d%2]
	return ruleOfStep[d%4][lane&1]
}
