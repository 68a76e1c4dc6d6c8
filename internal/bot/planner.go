package bot

import "math"

// A planner finds cheap routes through the lanes by Dijkstra's algorithm. It
// knows when the head would reach each cell, so cells that the tail will have
// left by then count as free.
type planner struct {
	trail  *trail
	routes []route // by square
	queue  bucketQueue
}

// The costs of a step, tuned on 30x30 games 1,001 to 1,030.
const (
	forcedCost = 1 // along the wall or back beside the body, which keeps the snake compact
	chosenCost = 4 // into open ground
	// Closing a ring adds a point for each tick that the ring would last, up to this.
	maxRingCost = buckets - 1 - chosenCost
)

// A route is the cheapest known way to a cell.
type route struct {
	cost      int
	from      square
	tick      int // when the head would enter the cell
	wallTouch int // when the snake will last have touched the wall
}

func newPlanner(t *trail) *planner {
	return &planner{t, make([]route, t.size()), newBucketQueue(2 * t.size())}
}

// route appends the way from head to apple to plan, last step first. It appends
// nothing if it finds none, which happens while the apple is walled in.
func (p *planner) route(plan []square, head, apple square, now int) []square {
	for i := range p.routes {
		p.routes[i].cost = math.MaxInt
	}
	p.routes[head] = route{tick: now, wallTouch: p.trail.touched[wall]}
	p.queue.reset()
	p.queue.push(head, 0)
	for {
		s, cost, ok := p.queue.pop()
		if !ok {
			return plan
		}
		if s == apple {
			break
		}
		if cost == p.routes[s].cost {
			p.expand(s)
		}
	}
	for s := apple; s != head; s = p.routes[s].from {
		plan = append(plan, s)
	}
	return plan
}

func (p *planner) expand(s square) {
	t, here := p.trail, p.routes[s]
	tick := here.tick + 1
	for exit, next := range t.exits[s] {
		if !t.free(next, tick) {
			continue
		}
		cost := here.cost + forcedCost
		if t.hasChoice(s, tick) {
			touch := here.wallTouch
			if vertex := t.newVertex(s, exit); vertex != wall {
				touch = t.touched[vertex]
			}
			cost = here.cost + chosenCost + min(t.wait(touch, tick), maxRingCost)
		}
		if cost >= p.routes[next].cost {
			continue
		}
		p.routes[next] = route{cost, s, tick, here.wallTouch}
		if t.vertices[next][goRound] == wall {
			p.routes[next].wallTouch = tick
		}
		p.queue.push(next, cost)
	}
}
