package engine_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

// tourKey steers along a closed tour of a board with an even number of rows: to
// and fro along the rows, and back by column 0. It fits the opening position.
func tourKey(board engine.Board, head engine.Cell) engine.Direction {
	row, onward := head.Y, engine.Down
	if board.Height/2%2 == 1 {
		row, onward = board.Height-1-head.Y, engine.Up
	}
	switch {
	case head.X == 0 && row > 0:
		return onward.Opposite()
	case row%2 == 0 && head.X < board.Width-1:
		return engine.Right
	case row%2 == 1 && (head.X > 1 || row == board.Height-1):
		return engine.Left
	}
	return onward
}

// pair plays the engine and the model side by side.
type pair struct {
	t     *testing.T
	seed  uint64
	game  *engine.Game
	model *model
	seen  map[string]bool // fates and outcomes

	log        []byte // all that has been played
	appleTicks []int
}

func (p *pair) equal(what string, got, want any) {
	if got != want {
		p.t.Fatalf("seed %d, tick %d: %s is %v, and %v in the model", p.seed, p.model.result.Ticks, what, got, want)
	}
}

func (p *pair) press(key engine.Direction) {
	fate := p.model.press(key)
	p.equal("the fate", p.game.Press(key), fate)
	p.compare()
	p.seen[fate.String()] = true
	p.log = append(p.log, key.String()...)
}

func (p *pair) tick(n int) {
	played := 0
	for range n {
		target := p.game.Target()
		ticked := p.model.tick()
		if ticked && !p.model.over() {
			p.equal("Target", target, p.model.snake[0])
		}
		p.equal("Tick", p.game.Tick(), ticked)
		p.compare()
		if ticked {
			played++
			if r := p.model.result; r.LastAppleTick == r.Ticks {
				p.appleTicks = append(p.appleTicks, r.Ticks)
			}
		}
	}
	// Counts that meet would read as one number, so they are added up.
	before := bytes.TrimRight(p.log, "0123456789")
	earlier, _ := strconv.Atoi(string(p.log[len(before):]))
	p.log = strconv.AppendInt(before, int64(earlier+played), 10)
}

// replay puts a new game through the whole log with Play, in two parts.
func (p *pair) replay(cut int) {
	cut = len(bytes.TrimRight(p.log[:cut], "0123456789"))
	p.game = newGameUnder(p.t, p.game.Rules(), p.game.Board(), p.game.Number())
	first, firstOK := p.game.Play(string(p.log[:cut]))
	second, secondOK := p.game.Play(string(p.log[cut:]))
	p.equal("Play", fmt.Sprint(append(first, second...), firstOK && secondOK), fmt.Sprint(p.appleTicks, true))
	p.compare()
}

func (p *pair) compare() {
	g, m := p.game, p.model
	apple, hasApple := g.Apple()
	p.equal("Result", g.Result(), m.result)
	p.equal("Head, Tail", [2]engine.Cell{g.Head(), g.Tail()}, [2]engine.Cell{m.snake[0], m.snake[len(m.snake)-1]})
	p.equal("Length, Ticks", [2]int{g.Length(), g.Ticks()}, [2]int{m.result.Length, m.result.Ticks})
	p.equal("Owed, Free", [2]int{g.Owed(), g.Free()}, [2]int{m.owed, m.width*m.height - len(m.snake)})
	p.equal("Started, Over", [2]bool{g.Started(), g.Over()}, [2]bool{m.started, m.over()})
	p.equal("Heading", g.Heading(), m.heading)
	p.equal("whether there is an apple", hasApple, m.result.Outcome != engine.Won)
	if hasApple {
		p.equal("Apple", apple, m.apple)
	}
}

func (p *pair) compareBoards() {
	p.equal("Body", fmt.Sprint(slices.Collect(p.game.Body())), fmt.Sprint(p.model.snake))
	for y := -2; y < p.model.height+2; y++ {
		for x := -2; x < p.model.width+2; x++ {
			cell := engine.Cell{X: x, Y: y}
			p.equal("Occupied", p.game.Occupied(cell), slices.Contains(p.model.snake, cell))
		}
	}
}

func newGameUnder(t *testing.T, rules engine.Rules, board engine.Board, number uint32) *engine.Game {
	t.Helper()
	g, err := rules.NewGame(board, number)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// randomRules sets each rule half the time. Its snake is a random walk.
func randomRules(t *testing.T, random *rand.Rand, board engine.Board) engine.Rules {
	toss := func() bool { return random.IntN(2) == 0 }
	rules := engine.Rules{Wrap: toss(), GrowLate: toss(), SolidTail: toss()}
	rules.Growth, rules.Points = random.IntN(2)*random.IntN(17), random.IntN(2)*random.IntN(10_001)
	if toss() {
		return rules
	}
	cells := []engine.Cell{{X: random.IntN(board.Width), Y: random.IntN(board.Height)}}
	for range random.IntN(2) * random.IntN(29) {
		next := cells[len(cells)-1].Step(engine.Direction(random.IntN(4)))
		if board.Contains(next) && !slices.Contains(cells, next) {
			cells = append(cells, next)
		}
	}
	cells = append(cells, slices.Repeat(cells[len(cells)-1:], random.IntN(2)*random.IntN(4))...)
	var err error
	if rules.Snake, err = engine.NewOpening(cells...); err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestEngineMatchesModel(t *testing.T) {
	t.Run("version 1", func(t *testing.T) {
		matchModel(t, 64, func(*testing.T, *rand.Rand, engine.Board) engine.Rules { return engine.Rules{} })
	})
	t.Run("version 2", func(t *testing.T) { matchModel(t, 96, randomRules) })
}

func matchModel(t *testing.T, maxSide int, chooseRules func(*testing.T, *rand.Rand, engine.Board) engine.Rules) {
	seen := map[string]bool{}
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 0))
		widest := []int{3, 3, 8, maxSide - 5}[random.IntN(4)]
		board := engine.Board{Width: 6 + random.IntN(widest), Height: 6 + random.IntN(widest)}
		board.Height = min(board.Height, 4096/board.Width)

		// The tour grows a long snake, and slips bring every fate and end. A few
		// runs are long enough for the engine to renumber its stamps.
		slipOdds, steps := []int{2, 20, 400, 1e9}[random.IntN(4)], random.IntN(2000)
		if seed%150 == 0 {
			board, slipOdds, steps = engine.Board{Width: 22, Height: 20}, 1e9, 40_000
		}
		number, rules := max(1, random.Uint32()), chooseRules(t, random, board)
		p := pair{t: t, seed: seed, seen: seen}
		p.game, p.model = newGameUnder(t, rules, board, number), newModel(board, rules, number)
		for ; !p.model.over() && steps > 0; steps-- {
			if random.IntN(slipOdds) == 0 {
				for range random.IntN(5) {
					p.press(engine.Direction(random.IntN(4)))
				}
				p.tick(random.IntN(7))
				continue
			}
			if key := tourKey(board, p.model.snake[0]); key != p.model.heading || !p.model.started {
				p.press(key)
			}
			p.tick(1)
		}
		p.press(engine.Direction(random.IntN(4)))
		p.compareBoards()

		p.replay(random.IntN(len(p.log)))
		p.compareBoards()
		p.tick(2) // Any queued turn must have survived.
		seen[string(p.model.result.Outcome)] = true

		result, most := p.model.result, rules.MaxApples(board)
		p.equal("keeping within MaxApples", result.Apples <= most, true)
		if result.Outcome == engine.Won && rules.Growth <= 1 && rules.Snake.Len() == 0 {
			p.equal("MaxScore, MaxLength", [2]int{rules.MaxScore(board), rules.MaxLength(board)},
				[2]int{result.Score, result.Length})
		}
	}
	for _, want := range []string{
		"queued", "straight", "reverse", "queue_full", "after_end", "won", "wall", "self", "unfinished",
	} {
		if !seen[want] {
			t.Errorf("no game came to %s", want)
		}
	}
}

// Play has several fast paths, so every way to leave one is tried: a long run of
// short turns gets one odd token, at each place.
func TestPlayMatchesPressAndTickAroundAnOddToken(t *testing.T) {
	board := engine.Board{Width: 30, Height: 30}
	tokens := strings.Fields(strings.Repeat("R2 U1 R1 D8 L3 U7 ", 4))
	for at := range tokens {
		for _, odd := range []string{
			"U1", "R1", "D1", "L1", "U9", "R9", "R10", "D12", "R32", "R33", "R99",
			"R1:", "R100", "R1234", "U0", "D01", "UL1", "U", "E1", "M1", "u1", "U:", "U/", " ",
		} {
			checkPlay(t, board, strings.Join(slices.Concat(tokens[:at], []string{odd}, tokens[at:]), ""))
		}
	}
}

// The decoder writes a line of 32 moves at a time, and the widest board has longer ones.
func TestPlayMatchesPressAndTickForEveryLengthOfLine(t *testing.T) {
	board := engine.Board{Width: 64, Height: 64}
	for length := 1; length <= 64; length++ {
		lap := fmt.Sprintf("D%[1]dR%[1]dU%[1]dL%[1]d", length)
		checkPlay(t, board, "U32L21"+strings.Repeat(lap, 1+600/length))
	}
}

func checkPlay(t *testing.T, board engine.Board, log string) {
	t.Helper()
	for _, rules := range []engine.Rules{{}, {Wrap: true, Growth: 3, SolidTail: true}} {
		checkPlayUnder(t, rules, board, log)
	}
}

func checkPlayUnder(t *testing.T, rules engine.Rules, board engine.Board, log string) {
	t.Helper()
	got, want := newGameUnder(t, rules, board, 914), newGameUnder(t, rules, board, 914)
	_, ok := got.Play(log)
	if wantOK := playSlowly(want, log); ok != wantOK || got.Result() != want.Result() ||
		got.Heading() != want.Heading() ||
		!slices.Equal(slices.Collect(got.Body()), slices.Collect(want.Body())) {
		t.Errorf("%s: got %t, %+v, want %t, %+v", log, ok, got.Result(), wantOK, want.Result())
	}
}

var logTokens = regexp.MustCompile(`[0-9]+|.`)

func playSlowly(g *engine.Game, log string) (ok bool) {
	for _, token := range logTokens.FindAllString(log, -1) {
		var key engine.Direction
		count, err := strconv.Atoi(token)
		if err != nil {
			if key.UnmarshalText([]byte(token)) != nil {
				return false
			}
			g.Press(key)
		}
		for range count {
			if !g.Tick() {
				return false
			}
		}
	}
	return true
}
