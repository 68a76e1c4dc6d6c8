package bot

// A splice re-links a cycle: the head skips a loop of free cells, and the loop
// goes back in farther on, where one of its edges runs beside an edge of the
// rest. The fields count steps from the head, before the change.
type splice struct {
	loop  int // the loop is steps 1 to loop
	after int // it goes back in after this step
	enter int // and starts with this one
}

// moved tells where a step lies once the splice is made.
func (s splice) moved(step int) int {
	switch {
	case step > s.after:
		return step
	case step > s.loop:
		return step - s.loop
	case step >= s.enter:
		return s.after - s.loop + 1 + step - s.enter
	default:
		return s.after + 1 + step - s.enter
	}
}

// canSplit reports whether a step from head to its neighbour target skips only
// free cells, and whether those close into a loop of their own.
func (c *cycle) canSplit(head, target, tail square) bool {
	d := c.distance(head, target)
	if d <= 1 || d >= c.distance(head, tail) {
		return false
	}
	// The loop's two ends must make a 2x2 block with head and target.
	return c.ahead(head, d-1)-c.ahead(head, 1) == target-head
}

// bestSplice finds the places before the tail where the loop that canSplit
// allowed can go back in, and takes the one that leaves the apple nearest.
func (c *cycle) bestSplice(head, target, tail, apple square) (best splice, ok bool) {
	loop, toTail, toApple := c.distance(head, target)-1, c.distance(head, tail), c.distance(head, apple)
	from := c.ahead(head, loop)
	for enter := 1; enter <= loop; enter++ {
		to := c.ahead(head, enter)
		for _, side := range c.offsets {
			after := c.distance(head, to+side)
			if after <= loop || after >= toTail || c.ahead(head, after+1) != from+side {
				continue
			}
			if s := (splice{loop, after, enter}); !ok || s.moved(toApple) < best.moved(toApple) {
				best, ok = s, true
			}
		}
		from = to
	}
	return best, ok
}

// apply makes a splice. scratch is as long as the cycle.
func (c *cycle) apply(head square, s splice, scratch []square) {
	for step := 1; step <= s.after; step++ {
		scratch[s.moved(step)] = c.ahead(head, step)
	}
	i := c.place[head]
	for _, moved := range scratch[1 : s.after+1] {
		if i++; i == len(c.squares) {
			i = 0
		}
		c.squares[i], c.place[moved] = moved, i
	}
}
