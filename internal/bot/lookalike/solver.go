package lookalike

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A Solver works out every apple from the game number, and picks the ways that make the next one fall close by.
// It is a beam search that goes on one apple at a time.
type Solver struct {
	// FeintEvery makes it step away from one new apple in so many, to hide its reaction. 0 is never.
	FeintEvery int
	// Width is the number of plans that it keeps after each apple.
	Width int
}

// A plan is one way to have eaten some apples.
type plan struct {
	field
	before *plan
	leg    []engine.Direction // the moves since before
	apple  int
	cost   int // the ticks so far, and those to the next apple
}

// Play plays until the board is full, or no plan can go on.
func (s Solver) Play(board engine.Board, game uint32) (replay.Replay, error) {
	g, err := engine.New(board, game)
	if err != nil {
		return replay.Replay{}, err
	}
	start := &plan{field: *newField(board)}
	start.lay(g)
	start.placeApple(game, 0)
	rng := rand.New(rand.NewPCG(uint64(game), 0))

	beam := []*plan{start}
	for eaten := 1; beam[0].length < board.Cells(); eaten++ {
		next := s.extend(beam, game, eaten, rng)
		if len(next) == 0 {
			break
		}
		beam = next
	}
	var moves []engine.Direction
	for p := beam[0]; p != nil; p = p.before {
		moves = slices.Concat(p.leg, moves)
	}
	return record(board, game, moves)
}

// extend returns the cheapest plans that eat one more apple. It wanders further each time that it finds too few.
func (s Solver) extend(beam []*plan, game uint32, eaten int, rng *rand.Rand) (next []*plan) {
	const triesPerPlan, longestDetour = 8, 256
	feint := s.FeintEvery > 0 && eaten%s.FeintEvery == 0
	for detour := 16; len(next) < s.Width && detour <= longestDetour; detour *= 2 {
		for try := range triesPerPlan * s.Width {
			p := beam[try%len(beam)].fetch(feint, rng.IntN(detour), rng)
			if p != nil && p.appraise(game, eaten) && !slices.ContainsFunc(next, p.sameSnake) {
				next = append(next, p)
			}
		}
	}
	slices.SortStableFunc(next, func(a, b *plan) int { return cmp.Compare(a.cost, b.cost) })
	return next[:min(len(next), s.Width)]
}

func (p *plan) sameSnake(q *plan) bool { return p.cost == q.cost && slices.Equal(p.leftAt, q.leftAt) }

// fetch makes some random moves and then takes a shortest way to the apple. It returns nil if there is none.
func (p *plan) fetch(feint bool, detour int, rng *rand.Rand) *plan {
	next := &plan{field: p.field, before: p, apple: p.apple}
	next.leftAt = slices.Clone(p.leftAt)
	for next.head != p.apple && (len(next.leg) < detour || feint && len(next.leg) == 0) {
		if !next.wander(feint && len(next.leg) == 0, rng) {
			return nil
		}
	}
	searcher := next.field
	rng.Shuffle(4, func(i, j int) { searcher.steps[i], searcher.steps[j] = searcher.steps[j], searcher.steps[i] })
	if next.head != p.apple && searcher.searchFromHead(func(cell int) bool { return cell == p.apple }) == unreachable {
		return nil
	}
	var way []int
	for cell := p.apple; cell != next.head; cell = next.parent[cell] {
		way = append(way, cell)
	}
	for _, cell := range slices.Backward(way) {
		next.step(engine.Direction(slices.Index(next.steps[:], cell-next.head)))
	}
	next.grow()
	return next
}

// wander makes a random safe move, if there is one. It leans towards the apple, unless it is a feint.
func (p *plan) wander(feint bool, rng *rand.Rand) bool {
	best, most := engine.Up, -1.0
	for d := range engine.Direction(4) {
		appeal := rng.Float64()
		switch away := p.blocksApart(p.beside(d), p.apple) > p.blocksApart(p.head, p.apple); {
		case feint && away:
			appeal++
		case !feint && !away:
			appeal += 0.5
		}
		if p.open(p.beside(d), 1) && appeal > most {
			best, most = d, appeal
		}
	}
	if most >= 0 {
		p.step(best)
	}
	return most >= 0
}

func (p *plan) step(d engine.Direction) {
	p.move(d)
	p.leg = append(p.leg, d)
}

// appraise places the next apple and works out the cost. It reports whether the snake can follow its tail.
func (p *plan) appraise(game uint32, eaten int) bool {
	p.cost = p.now
	if p.length == p.board.Cells() {
		return true
	}
	now := p.now
	if p.searchFromHead(func(cell int) bool { return p.leftAt[cell] > now }) == unreachable {
		return false
	}
	p.placeApple(game, eaten)
	p.cost += min(p.searchFromHead(func(cell int) bool { return cell == p.apple }), p.length/2+p.stride)
	return true
}

// placeApple follows docs/rules.md.
func (p *plan) placeApple(game uint32, eaten int) {
	mix := func(x uint32) uint32 {
		x = (x ^ x>>16) * 0x85EBCA6B
		x = (x ^ x>>13) * 0xC2B2AE35
		return x ^ x>>16
	}
	draw := mix(mix(game) + 0x9E3779B9*uint32(eaten+1))
	toSkip := uint64(draw) * uint64(p.board.Cells()-p.length) >> 32
	for p.apple = 0; toSkip > 0 || !p.open(p.apple, 0); p.apple++ {
		if p.open(p.apple, 0) {
			toSkip--
		}
	}
}
