package scripted

import "github.com/snakeproof/snakeproof/engine"

// A move's appeal is a sum of these, so the stronger motive wins.
const (
	whim    = 0.5
	liking  = 1.0
	purpose = 4.0
)

// appeals rates going straight on, turning right and turning left. Blocked
// moves are not rated.
func (m *mind) appeals(moves [3]engine.Direction) (appeals [3]float64) {
	var rate func(engine.Direction) float64
	switch {
	case m.inHabit() && m.Style == Coiling:
		rate = m.coil
	case m.inHabit() && m.Style == Sweeping:
		rate = m.mow
	case m.inHabit() && m.Style == Circling:
		rate = m.circle
	case m.hungryFor < m.noticeAt:
		rate = m.coast
	default:
		return m.fetch(moves)
	}
	for i, move := range moves {
		if m.view.open(m.view.next(move)) {
			appeals[i] = rate(move)
		}
	}
	return appeals
}

func (m *mind) grown() bool {
	return float64(m.length) >= m.habitFrom*float64(m.game.Board().Cells())
}

// inHabit reports whether the player is passing the time rather than fetching
// the apple. Coming near it, or level with it when circling, ends the wait.
func (m *mind) inHabit() bool {
	if dx, dy := m.toApple(); m.hungryFor >= m.noticeAt {
		m.darting = m.darting || abs(dx)+abs(dy) <= m.temptation || m.Style == Circling && dx*dy == 0
	}
	return m.grown() && !m.darting && m.hungryFor < m.habitFor
}

// fetch favours a shortest route to the apple, and picks among those by style.
func (m *mind) fetch(moves [3]engine.Direction) (appeals [3]float64) {
	distances := m.view.routesTo(m.apple, moves)
	shortest := min(distances[0], distances[1], distances[2])
	for i, move := range moves {
		switch {
		case !m.view.open(m.view.next(move)):
		case shortest == unreachable:
			appeals[i] = m.stall(move)
		default:
			appeals[i] = m.taste(move) + when(distances[i] == shortest, purpose)
		}
	}
	return appeals
}

func (m *mind) taste(move engine.Direction) float64 {
	switch {
	case m.Style == Wandering:
		return 0
	case m.Style == Diagonal:
		dx, dy := m.toApple()
		return when(horizontal(move) == (abs(dx) > abs(dy)), liking)
	case m.Style == Tidy && m.grown() && m.hungryFor < 2*m.habitFor:
		return m.coil(move)
	default:
		return m.coast(move)
	}
}

// stall waits for the apple to come within reach: tightly at first, and then
// anyhow, so as not to go round the same loop for ever.
func (m *mind) stall(move engine.Direction) float64 {
	return when(m.hungryFor < 2*m.length, m.coil(move))
}

func (m *mind) coast(move engine.Direction) float64 {
	return when(move == m.game.Heading(), liking)
}

// coil keeps against the body or a wall without closing anything off.
func (m *mind) coil(move engine.Direction) float64 {
	cell := m.view.next(move)
	return liking*float64(m.view.blockedSides(cell)) - when(m.view.splits(cell), 2*purpose)
}

// mow works across the board row by row, skipping rows to reach the apple's, and
// returns by a lane kept free along one wall.
func (m *mind) mow(move engine.Direction) float64 {
	toLane := movesFrom(m.sweep)[1]
	head, heading := m.game.Head(), m.game.Heading()
	rowsLeft, fromLane := m.toWall(head, m.sweep), m.toWall(head, toLane)
	rowsToApple := rowsLeft - m.toWall(m.apple, m.sweep)
	spareRows := rowsLeft - m.length/m.rowLength()

	want := heading
	switch {
	case fromLane == 0 && m.toWall(head, m.sweep.Opposite()) > 0:
		want = m.sweep.Opposite()
	case fromLane == 0:
		want = toLane.Opposite()
	case rowsLeft == 0:
		want = toLane
	case rowsToApple == 0 && m.toWall(m.apple, toLane) > fromLane:
		want = toLane.Opposite()
	case rowsToApple == 0 && fromLane > 1:
		want = toLane
	case spareRows > 0, heading == toLane && fromLane == 1, m.toWall(head, heading) == 0:
		want = m.sweep
	case heading == m.sweep && 2*fromLane > m.rowLength():
		want = toLane
	case heading == m.sweep:
		want = toLane.Opposite()
	}
	return when(move == want, purpose) + when(move == m.sweep, liking)
}

func (m *mind) rowLength() int {
	if horizontal(m.sweep) {
		return m.game.Board().Height
	}
	return m.game.Board().Width
}

// toWall counts the cells between c and the wall in direction d.
func (m *mind) toWall(c engine.Cell, d engine.Direction) int {
	board := m.game.Board()
	return [4]int{
		engine.Up: c.Y, engine.Right: board.Width - 1 - c.X, engine.Down: board.Height - 1 - c.Y, engine.Left: c.X,
	}[d]
}

// circle makes for a wall and follows it.
func (m *mind) circle(move engine.Direction) float64 {
	outwards := movesFrom(move)[1]
	if m.clockwise {
		outwards = outwards.Opposite()
	}
	return when(m.toWall(m.game.Head(), outwards) == 0, purpose) + m.coast(move)
}

func (m *mind) toApple() (dx, dy int) {
	head := m.game.Head()
	return m.apple.X - head.X, m.apple.Y - head.Y
}

func horizontal(d engine.Direction) bool { return d == engine.Left || d == engine.Right }

func abs(n int) int { return max(n, -n) }

func when(condition bool, appeal float64) float64 {
	if condition {
		return appeal
	}
	return 0
}
