package audit_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A port is the game as an integrator might write it from the rules, with at most
// one mistake. It shares no code with the audit or with the engine.
type port struct {
	mistake      string
	w, h         int
	number       uint32
	game         int64
	random       *rand.Rand
	snake        []point // head first
	dir          point
	queue        []point
	apple        point
	pending      int
	eaten, score int
	ticks        int
	outcome      engine.Outcome

	log         []string // the presses before each tick
	lastPresses string
	appleTicks  []int
	appleCells  []engine.Cell
}

type point struct{ x, y int }

var keys = map[string]point{"U": {0, -1}, "D": {0, 1}, "L": {-1, 0}, "R": {1, 0}}

func newPort(mistake string, board engine.Board, game uint32) *port {
	p := &port{
		mistake: mistake, w: board.Width, h: board.Height, number: game, game: int64(game),
		dir: keys["R"], outcome: engine.Unfinished, appleTicks: []int{},
	}
	p.random = rand.New(rand.NewPCG(7, uint64(game)))
	x, y, length := p.w/3, p.h/2, 3
	switch mistake {
	case "starts in the centre":
		x = p.w / 2
	case "starts a row too high":
		y--
	case "starts on row H/3":
		y = p.h / 3
	case "starts 2 long":
		length = 2
	case "plays the next game number":
		p.game++
	}
	for i := range length {
		p.snake = append(p.snake, point{x - i, y})
	}
	p.spawn()
	return p
}

// hash has integers of any size, as Python does.
func (p *port) hash(x *big.Int) *big.Int {
	mask := big.NewInt(0xFFFFFFFF)
	for _, round := range []struct {
		shift  uint
		factor int64
	}{{16, 0x85EBCA6B}, {13, 0xC2B2AE35}, {16, 1}} {
		x = new(big.Int).Xor(x, new(big.Int).Rsh(x, round.shift))
		x.And(x.Mul(x, big.NewInt(round.factor)), mask)
	}
	return x
}

func (p *port) draw() int64 {
	n := int64(p.eaten + 1)
	switch p.mistake {
	case "forgets the +1 in the draw":
		n--
	case "counts the apple being placed":
		n++
	}
	sum := p.hash(big.NewInt(p.game)).Int64() + 0x9E3779B9*n
	if p.mistake != "does not mask the sum" {
		sum &= 0xFFFFFFFF
	}
	return p.hash(big.NewInt(sum)).Int64()
}

func (p *port) spawn() {
	var free []point
	for i := range p.w * p.h {
		c := point{i % p.w, i / p.w}
		if p.mistake == "lists cells by column" {
			c = point{i / p.h, i % p.h}
		}
		if !slices.Contains(p.snake, c) {
			free = append(free, c)
		}
	}
	n := int64(len(free))
	index := p.draw() * n / (1 << 32)
	switch p.mistake {
	case "uses its own random numbers":
		index = p.random.Int64N(n)
	case "takes draw % free":
		index = p.draw() % n
	case "indexes a list that counts from 1":
		index = max(index-1, 0)
	case "rounds the index up":
		index = min(index+1, n-1)
	case "scales the draw by all cells":
		index = min(p.draw()*int64(p.w*p.h)/(1<<32), n-1)
	}
	p.apple = free[index]
	p.appleCells = append(p.appleCells, engine.Cell{X: p.apple.x, Y: p.apple.y})
}

func (p *port) press(key string) {
	last, d := p.dir, keys[key]
	if p.mistake == "keeps only the last press" {
		p.queue = nil
	}
	if len(p.queue) > 0 {
		last = p.queue[len(p.queue)-1]
	}
	if d != last && d != (point{-last.x, -last.y}) && len(p.queue) < 2 {
		p.queue = append(p.queue, d)
	}
}

func (p *port) ahead(d point) point {
	c := point{p.snake[0].x + d.x, p.snake[0].y + d.y}
	if p.mistake == "wraps round the walls" {
		c = point{(c.x + p.w) % p.w, (c.y + p.h) % p.h}
	}
	return c
}

func (p *port) outside(c point) bool { return c.x < 0 || c.y < 0 || c.x >= p.w || c.y >= p.h }

func (p *port) step() {
	p.ticks++
	if len(p.queue) > 0 {
		p.dir, p.queue = p.queue[0], p.queue[1:]
	}
	head, solid := p.ahead(p.dir), p.snake[:len(p.snake)-1]
	switch {
	case p.mistake == "dies on the tail's cell" || p.pending > 0:
		solid = p.snake
	case p.mistake == "passes through itself":
		solid = nil
	}
	switch {
	case p.outside(head):
		p.outcome = engine.Wall
		return
	case slices.Contains(solid, head):
		p.outcome = engine.Self
		return
	}
	p.snake = slices.Insert(p.snake, 0, head)
	if head == p.apple && p.mistake != "grows a tick late" {
		p.pending++
	}
	if p.pending > 0 {
		p.pending--
	} else {
		p.snake = p.snake[:len(p.snake)-1]
	}
	if head == p.apple {
		p.eat()
	}
}

func (p *port) eat() {
	p.eaten++
	points, tick := 3+p.eaten, p.ticks
	switch p.mistake {
	case "grows a tick late", "grows by two":
		p.pending++
	case "scores one point":
		points = 1
	case "scores ten points":
		points = 10
	case "scores the old length":
		points--
	case "counts ticks from 0":
		tick--
	case "stamps apples a tick late":
		tick++
	}
	p.score += points
	p.appleTicks = append(p.appleTicks, tick)
	if len(p.snake) == p.w*p.h {
		p.outcome = engine.Won
	} else {
		p.spawn()
	}
}

// choose is a scripted player: it makes for the apple on its screen, follows its
// tail when that is the way, and now and then presses a wrong key too.
func (p *port) choose(player *rand.Rand) (presses []string) {
	best, nearest := "R", 1<<30
	for _, key := range []string{"U", "R", "D", "L"} {
		c := p.ahead(keys[key])
		if p.outside(c) || slices.Contains(p.snake[:len(p.snake)-1], c) {
			continue
		}
		distance := 2*(max(c.x-p.apple.x, p.apple.x-c.x)+max(c.y-p.apple.y, p.apple.y-c.y)) + player.IntN(2)
		if distance < nearest {
			best, nearest = key, distance
		}
	}
	if p.ticks == 0 && best == "L" {
		best = "U"
	}
	if keys[best] != p.dir || p.ticks == 0 {
		presses = append(presses, best)
	}
	if p.ticks > 0 && player.IntN(15) == 0 {
		presses = append(presses, string("URDL"[player.IntN(4)]))
	}
	return presses
}

// play returns a run with a full claim and a hint. The player stops steering after
// 10 to 400 ticks, and one in four quits there, so that short runs are tried too.
func (p *port) play() (replay.Replay, error) {
	player := rand.New(rand.NewPCG(11, uint64(p.game)))
	patience, quits := 10+player.IntN(20)*player.IntN(21), player.IntN(4) == 0
	for p.outcome == engine.Unfinished && p.ticks < patience+p.w && (p.ticks < patience || !quits) {
		entry := ""
		if p.ticks < patience {
			for _, key := range p.choose(player) {
				p.press(key)
				entry += key
			}
		}
		p.log = append(p.log, entry)
		p.step()
	}
	p.misrecord()

	lastAppleTick := 0
	if p.eaten > 0 {
		lastAppleTick = p.appleTicks[p.eaten-1]
	}
	text := countTicks(p.log)
	if p.mistake == "does not log the fatal tick" && len(p.log) < p.ticks {
		text += p.lastPresses
	}
	inputs, err := replay.ParseLog(text)
	return replay.Replay{
		Board: engine.Board{Width: p.w, Height: p.h}, Game: p.number, Inputs: inputs, AppleCells: p.appleCells,
		Claim: replay.Claim{
			Score: &p.score, Length: new(len(p.snake)), Apples: &p.eaten, Ticks: &p.ticks,
			LastAppleTick: &lastAppleTick, Outcome: p.outcome, AppleTicks: p.appleTicks,
		},
	}, err
}

func (p *port) misrecord() {
	died := p.outcome == engine.Wall || p.outcome == engine.Self
	switch p.mistake {
	case "does not log the fatal tick", "logs nothing of the fatal tick":
		if last := len(p.log) - 1; died {
			p.log, p.lastPresses = p.log[:last], p.log[last]
		}
	case "logs ticks after the end":
		if died {
			p.log = append(p.log, "", "", "")
		}
	case "does not log its first press":
		if p.log[0] == "R" {
			p.log[0] = ""
		}
	case "has y growing upward":
		for i, presses := range p.log {
			p.log[i] = strings.NewReplacer("U", "D", "D", "U").Replace(presses)
		}
	case "logs presses after the tick":
		p.log = slices.Insert(p.log, 0, "")
	case "logs presses a tick early":
		p.log = slices.Concat([]string{p.log[0] + p.log[1]}, p.log[2:], []string{""})
	}
}
