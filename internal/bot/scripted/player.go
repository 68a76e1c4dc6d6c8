// Package scripted plays Snake imperfectly, from a seed.
//
// Its players notice apples late, overshoot turns and mash keys. They stand in for people when measuring how
// often an honest run is flagged. [Casual] has the figures of real people, and the others are guesses.
package scripted

import (
	"math/rand/v2"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A Style is a player's way of getting about.
type Style string

// The styles. The last four are habits that set in as the snake grows.
const (
	Direct    Style = "direct"    // a shortest route with few turns
	Diagonal  Style = "diagonal"  // a staircase, as fast as the fingers allow
	Wandering Style = "wandering" // any shortest route
	Coiling   Style = "coiling"   // folds up against itself after each apple
	Sweeping  Style = "sweeping"  // mows rows to and fro until the apple is near
	Circling  Style = "circling"  // laps the walls one way, and darts in for apples
	Tidy      Style = "tidy"      // hugs itself, and tries not to cut the free cells in two
)

// Styles lists every style.
func Styles() []Style {
	return []Style{Direct, Diagonal, Wandering, Coiling, Sweeping, Circling, Tidy}
}

// A Player is a style and a set of failings. The same Player always plays the
// same run on the same deal.
type Player struct {
	Style Style
	// Careful players check that a move leaves a way out, and seldom slip when a
	// slip would be fatal. Many fill half the board.
	Careful bool

	seed        uint64
	delay       int     // the least ticks taken to notice a new apple
	spread      int     // how many different delays there are, from that one up
	overshoot   float64 // the chance that a turn comes a tick late
	fumble      float64 // the same, straight after another turn
	mash        float64 // the chance of needless presses on a tick
	inattention float64 // the share of dangerous slips that are not caught in time
	habitFrom   float64 // the share of the board filled when the habit sets in
	temptation  int     // how near the apple must be to break the habit
}

// The random streams that come from a seed.
const (
	traitStream = iota
	playStream
	clumsinessStream
)

// New returns the player with the given seed. About half are careful.
func New(seed uint64) Player {
	rng := rand.New(rand.NewPCG(seed, traitStream))
	between := func(low, high float64) float64 { return low + (high-low)*rng.Float64() }
	styles := Styles()
	p := Player{
		Style:       styles[rng.IntN(len(styles))],
		Careful:     rng.IntN(2) == 0,
		seed:        seed,
		delay:       1,
		spread:      1 + rng.IntN(4),
		overshoot:   between(0.03, 0.2),
		fumble:      between(0.2, 0.8),
		mash:        between(0, 0.15),
		inattention: between(0.02, 0.3),
		habitFrom:   between(0.05, 0.3),
		temptation:  1 + rng.IntN(4),
	}
	if p.Careful {
		p.overshoot, p.fumble, p.inattention = between(0.005, 0.08), between(0.05, 0.5), between(0, 0.01)
	}
	return p
}

// Casual returns a player with the figures that docs/flags.md gives for real people: it reacts after 400 ms or
// more, overshoots a fifth to a half of its turns, and takes paths at least 1.25 times the shortest.
func Casual(seed uint64) Player {
	p := New(seed)
	p.delay, p.overshoot = 3, 0.2+0.3*p.clumsiness()
	p.fumble = max(p.fumble, p.overshoot)
	return p
}

// Expert returns a player who is a margin beyond any of those people: it reacts within one or two ticks, which
// allows for 160 ms, and overshoots only 5% to 15% of its turns.
func Expert(seed uint64) Player {
	p := New(seed)
	p.spread, p.overshoot, p.mash = 1+p.spread%2, 0.05+0.1*p.clumsiness(), p.mash/4
	p.fumble = 2 * p.overshoot
	return p
}

// clumsiness is from 0 to 1.
func (p Player) clumsiness() float64 {
	return rand.New(rand.NewPCG(p.seed, clumsinessStream)).Float64()
}

// NearlyFlawless returns a careful player who sees each new apple after one tick,
// and hardly ever slips. Such players often take the same routes.
func NearlyFlawless(seed uint64) Player {
	p := New(seed)
	p.Careful, p.spread, p.overshoot, p.fumble, p.mash, p.inattention = true, 1, 0.002, 0.01, 0, 0
	return p
}

// Play is [Player.PlayBy] under version 1's rules.
func (p Player) Play(board engine.Board, game uint32) (replay.Replay, error) {
	return p.PlayBy(engine.Rules{}, board, game)
}

// PlayBy plays until the run ends, or the player gives up on reaching an apple.
func (p Player) PlayBy(rules engine.Rules, board engine.Board, game uint32) (replay.Replay, error) {
	recorder, err := replay.Replay{Board: board, Rules: rules, Game: game}.NewRecorder()
	if err != nil {
		return replay.Replay{}, err
	}
	g := recorder.Game()
	rng := rand.New(rand.NewPCG(p.seed, playStream))
	eyes := newView(g)
	mind := newMind(p, rng, eyes)
	hands := hands{Player: p, rng: rng, view: eyes, recorder: recorder}

	recorder.Press(g.Heading())
	for !g.Over() && !mind.givenUp() {
		hands.steer(mind.choose())
		recorder.Tick()
		eyes.update()
	}
	return recorder.Replay(), nil
}
