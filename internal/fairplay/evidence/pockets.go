package evidence

// A snake that keeps a closed tour of the board in hand, however often it
// redraws that tour, always leaves one path from its head through every free
// cell to its tail. So it never makes a pocket: it neither cuts the free cells
// in two nor leaves one of them as a dead end. Both show around the head.

// madePocket reports whether the last step made a pocket.
func (t *trail) madePocket() bool { return t.splitFreeCells() || t.leftDeadEnd() }

// splitFreeCells reports whether the head has closed a loop, of body or of body
// and wall, with free cells on both sides.
func (t *trail) splitFreeCells() bool {
	free := func(cell int) bool { return t.cells[cell].entered < t.tail }

	// Count the groups of free neighbours that do not join up around a corner.
	groups := 0
	for i, step := range t.steps {
		side, next := t.head+step, t.steps[(i+1)%4]
		if free(side) && (!free(side+next) || !free(t.head+next)) {
			groups++
		}
	}
	return groups > 2 || groups == 2 && !t.firstAtWall()
}

// firstAtWall reports whether the head is beside a wall and no other part of the
// snake is, which leaves the free cells joined round the far side of the snake.
func (t *trail) firstAtWall() bool {
	return t.cells[t.head].edge && t.lastAtWall < t.tail
}

// leftDeadEnd reports whether the head has passed a free cell and left it with
// fewer than two ways in and out. The tail's cell counts as a way out.
func (t *trail) leftDeadEnd() bool {
	for _, step := range t.steps {
		cell := t.neck + step
		if t.cells[cell].entered >= t.tail {
			continue
		}
		ways := 0
		for _, step := range t.steps {
			if t.cells[cell+step].entered <= t.tail {
				ways++
			}
		}
		if ways < 2 {
			return true
		}
	}
	return false
}
