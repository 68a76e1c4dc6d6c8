package lookalike

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A Searcher is the bot that anyone writes first: it heads for the apple, keeps
// its tail within reach, and takes back some moves when it gets stuck.
type Searcher struct {
	Name string
	// Delay is the number of ticks for which it does not look at a new apple.
	Delay int
	// NoUndo makes it stop where it gets stuck, as a player in real time must.
	NoUndo bool

	distance metric
	ties     tieBreak
	oneWay   bool // it drives each column, or each row, one way only
	cautious bool // it approaches only if the whole way there leaves the tail in reach
}

// A metric is a way to tell how far off the apple is.
type metric int

const (
	roundBody   metric = iota // by a search round the body as it lies
	movingBody                // by a search that lets the tail move on
	asCrowFlies               // by the straight line
)

// Searchers lists the search bots.
func Searchers() []Searcher {
	return []Searcher{
		{Name: "search, random ties", distance: roundBody, ties: anyWay},
		{Name: "search, straight on", distance: roundBody, ties: straightOn},
		{Name: "search, fixed order", distance: roundBody, ties: inFixedOrder, cautious: true},
		{Name: "search, moving tail", distance: movingBody, ties: hugBody},
		{Name: "straight line", distance: asCrowFlies, ties: anyWay},
	}
}

// ZigZags lists bots that drive each column one way only, with neighbours running
// opposite ways. They turn back early and sweep either way, so they keep no single
// tour. The game number decides which way, and whether rows take the columns' place.
func ZigZags() []Searcher {
	return []Searcher{
		{Name: "lanes, long sweeps", oneWay: true, distance: roundBody, ties: hugBody},
		{Name: "lanes, straight on", oneWay: true, distance: movingBody, ties: straightOn},
		{Name: "lanes, delayed", oneWay: true, distance: roundBody, ties: anyWay, Delay: 1},
	}
}

// Play plays until the snake has the given length, or the bot gives up. Its
// random choices follow from the seed.
func (s Searcher) Play(board engine.Board, game uint32, seed uint64, length int) (replay.Replay, error) {
	g, err := engine.New(board, game)
	if err != nil {
		return replay.Replay{}, err
	}
	const attempts, deepestUndo = 200, 20
	search := newSearch(s, g, rand.New(rand.NewPCG(seed, uint64(game))))
	var legs [][]engine.Direction
	var saved []engine.Game // before each leg
	for failures := 0; g.Length() < length && failures < attempts; {
		saved = append(saved, *g)
		leg, ate := search.fetchApple()
		if legs = append(legs, leg); !ate {
			if s.NoUndo {
				break
			}
			failures++
			keep := max(0, len(legs)-1-search.rng.IntN(min(1+failures, deepestUndo)))
			*g, legs, saved = saved[keep], legs[:keep], saved[:keep]
		}
	}
	return record(board, game, slices.Concat(legs...))
}

// A search is a Searcher at play.
type search struct {
	Searcher
	game  *engine.Game
	rng   *rand.Rand
	field *field
}

func newSearch(s Searcher, g *engine.Game, rng *rand.Rand) *search {
	f := newField(g.Board())
	if s.oneWay {
		f.makeOneWay(engine.Direction(g.Number() % 4))
	}
	return &search{Searcher: s, game: g, rng: rng, field: f}
}

// fetchApple plays until the snake eats, dies or has gone hungry for too long.
func (s *search) fetchApple() (moves []engine.Direction, ate bool) {
	g, length := s.game, s.game.Length()
	s.field.lay(g)
	for !g.Over() && g.Length() == length && len(moves) < 5*g.Board().Cells() {
		apple, _ := g.Apple()
		if len(moves) < s.Delay {
			apple = s.field.anyFreeCell(s.rng)
		}
		d := s.choose(s.field.index(apple), len(moves))
		g.Press(d)
		g.Tick()
		s.field.move(d)
		moves = append(moves, d)
	}
	return moves, g.Length() > length
}

// choose takes the best move that keeps the tail within reach. When the apple is
// out of reach, or has been for long, it wanders until that changes.
func (s *search) choose(apple, hungryFor int) engine.Direction {
	f := s.field
	wandering := hungryFor > 2*f.length && s.rng.IntN(4) == 0
	var options []engine.Direction
	var cost [4]float64
	for d := range engine.Direction(4) {
		if cell := f.beside(d); f.open(cell, 1) && !f.barred[f.head][d] {
			options = append(options, d)
			cost[d] = s.rng.Float64()
			if far := s.howFar(cell, apple); far != unreachable && !wandering {
				cost[d] = float64(far-unreachable) + s.tieCost(d)
			}
		}
	}
	slices.SortFunc(options, func(a, b engine.Direction) int { return cmp.Compare(cost[a], cost[b]) })
	if s.cautious && len(options) > 0 && hungryFor < f.length && !f.safeAllTheWay(f.beside(options[0]), apple) {
		slices.Reverse(options)
	}
	for _, d := range options {
		if f.tailInReach(f.beside(d), f.beside(d) == apple) {
			return d
		}
	}
	return append(options, s.game.Heading())[0]
}

func (s *search) howFar(cell, apple int) int {
	if s.distance == asCrowFlies {
		dx, dy := cell%s.field.stride-apple%s.field.stride, cell/s.field.stride-apple/s.field.stride
		return dx*dx + dy*dy
	}
	return s.field.distance(cell, apple, s.distance == movingBody)
}

// tieCost is below 1, so that it only decides between equals.
func (s *search) tieCost(d engine.Direction) float64 {
	cost := s.rng.Float64() / 10
	switch {
	case s.ties == straightOn && d != s.game.Heading():
		cost += 0.5
	case s.ties == inFixedOrder:
		cost += float64(d) / 5
	case s.ties == hugBody:
		for _, step := range s.field.steps {
			if s.field.open(s.field.beside(d)+step, 1) {
				cost += 0.2
			}
		}
	}
	return cost
}
