package scripted

import (
	"math/rand/v2"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// hands turn intentions into presses, not always well.
type hands struct {
	Player
	rng      *rand.Rand
	view     *view
	recorder *replay.Recorder
	turned   bool // on the previous tick
}

// steer makes one tick's presses.
func (h *hands) steer(want engine.Direction) {
	heading := h.view.game.Heading()
	late := h.overshoot
	if h.turned {
		late = h.fumble
	}
	if want != heading && h.chance(late) && h.slipsInto(heading) {
		want = heading
	}
	h.turned = want != heading
	if h.turned {
		h.recorder.Press(want)
	}
	if h.chance(h.mash) {
		h.mashKeys(want)
	}
}

// mashKeys mostly hammers the key just used, or its opposite, to no effect. Now
// and then it hits one that turns the snake.
func (h *hands) mashKeys(last engine.Direction) {
	const strayShare = 0.1
	for range 1 + h.rng.IntN(3) {
		h.recorder.Press([]engine.Direction{last, last, last.Opposite()}[h.rng.IntN(3)])
	}
	if stray := movesFrom(last)[1+h.rng.IntN(2)]; !h.turned && h.chance(strayShare) && h.slipsInto(stray) {
		h.recorder.Press(stray)
		h.turned = true
	}
}

// slipsInto reports whether a mistaken move goes uncorrected. Danger
// concentrates the mind.
func (h *hands) slipsInto(d engine.Direction) bool {
	return h.view.leavesWayOut(h.view.next(d)) || h.chance(h.inattention)
}

func (h *hands) chance(p float64) bool { return h.rng.Float64() < p }

// movesFrom lists the moves open to a snake: straight on, right, left.
func movesFrom(heading engine.Direction) [3]engine.Direction {
	right := (heading + 1) % 4
	return [3]engine.Direction{heading, right, right.Opposite()}
}
