package bot

import (
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

var P = [12]int32{2, 4, 60, 0, 0, 0}

type driver struct {
	game *engine.Game
	*lanes
	entered []int32
	touched []int32
	plan    []spot
	labels  []label
	buckets [1024][]spot
	arrival int32
}

type label struct {
	cost, tick int32
	from       spot
}

func newDriver(g *engine.Game) *driver {
	a := &driver{game: g, lanes: newLanes(g)}
	a.entered = filled(a.size(), int32(-1<<20))
	a.touched = filled(a.size(), int32(-1<<20))
	a.labels = make([]label, a.size())
	t := int32(-2)
	for _, c := range slices.Backward(slices.Collect(g.Body())) {
		a.enter(a.spot(c), t)
		t++
	}
	return a
}

func (a *driver) enter(s spot, t int32) {
	a.entered[s] = t
	a.touched[a.cells[s].posts[0]], a.touched[a.cells[s].posts[1]] = t, t
}

func (a *driver) steer() engine.Direction {
	head := a.spot(a.game.Head())
	t := int32(a.game.Ticks() + 1)
	next := a.choose(head, t)
	if n := len(a.plan) - 1; n >= 0 && a.plan[n] == next {
		a.plan = a.plan[:n]
	} else {
		a.plan = a.plan[:0]
	}
	a.enter(next, t)
	return a.direction(head, next)
}

func (a *driver) choose(head spot, t int32) spot {
	L := int32(a.game.Length())
	e := a.cells[head].exits
	if e[out] == nowhere {
		return e[round]
	}
	older := round
	if a.entered[e[out]] < a.entered[e[round]] {
		older = out
	}
	if a.entered[e[1-older]]+L > t || starving(a.game) {
		return e[older]
	}
	var until [2]int32
	for k := range 2 {
		until[k] = a.touched[a.cells[e[k]].posts[k]] + L
	}
	if len(a.plan) == 0 {
		a.search(head, t-1)
	}
	k := round
	if len(a.plan) > 0 && a.plan[len(a.plan)-1] == e[out] {
		k = out
	}
	if until[k] > t+int32(len(a.plan))+P[3] && until[1-k] < until[k] {
		k = 1 - k
	}
	return e[k]
}

func (a *driver) search(head spot, now int32) {
	L := int32(a.game.Length())
	apple := a.apple(a.game)
	for i := range a.labels {
		a.labels[i].cost = math.MaxInt32
	}
	a.labels[head] = label{0, now, 0}
	a.buckets[0] = append(a.buckets[0], head)
	pending := 1
	for cost := int32(0); pending > 0; cost++ {
		b := &a.buckets[cost&1023]
		for _, s := range *b {
			pending--
			if a.labels[s].cost != cost || a.labels[apple].cost <= cost {
				continue
			}
			t := a.labels[s].tick + 1
			e := a.cells[s].exits
			for k, n := range e {
				if n == nowhere || a.entered[n]+L > t {
					continue
				}
				c := cost + P[k]
				if o := e[1-k]; o != nowhere && a.entered[o]+L <= t {
					if left := a.touched[a.cells[n].posts[k]] + L - t - P[4]; left > 0 {
						c += min(P[2], left)
					}
				} else {
					c = cost + P[0] + P[5]
				}
				if c < a.labels[n].cost {
					a.labels[n] = label{c, t, s}
					a.buckets[c&1023] = append(a.buckets[c&1023], n)
					pending++
				}
			}
		}
		*b = (*b)[:0]
	}
	if a.labels[apple].cost != math.MaxInt32 {
		for s := apple; s != head; s = a.labels[s].from {
			a.plan = append(a.plan, s)
		}
	}
}
