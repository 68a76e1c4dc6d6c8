package engine

// Outcome says how a run ended.
type Outcome string

// The outcomes.
const (
	Unfinished Outcome = "unfinished" // the snake is alive
	Won        Outcome = "won"        // it fills the board
	Wall       Outcome = "wall"       // it ran into a wall
	Self       Outcome = "self"       // it ran into its own body
)

// ending is an Outcome in the form that a tick can test cheaply.
type ending uint8

const (
	running ending = iota
	filledBoard
	hitWall
	hitSelf
)

var outcomes = [...]Outcome{running: Unfinished, filledBoard: Won, hitWall: Wall, hitSelf: Self}

// Result is the state of a run in figures.
type Result struct {
	Score         int     `json:"score"`
	Length        int     `json:"length"` // cells still owed included
	Apples        int     `json:"apples"`
	Ticks         int     `json:"ticks"`           // a fatal tick included
	LastAppleTick int     `json:"last_apple_tick"` // 0 before the first apple
	Outcome       Outcome `json:"outcome"`
}

// Score returns the score of a snake of the given length in version 1, where each apple
// is worth the length that it makes: 4, 5, 6 and so on. For other rules, see [Rules.Score].
func Score(length int) int { return length*(length+1)/2 - 6 }

// Result returns the figures of the run so far.
func (g *Game) Result() Result {
	return Result{
		Score:         g.rules.Score(g.apples),
		Length:        g.Length(),
		Apples:        g.apples,
		Ticks:         g.ticks,
		LastAppleTick: g.lastAppleTick,
		Outcome:       outcomes[g.end],
	}
}
