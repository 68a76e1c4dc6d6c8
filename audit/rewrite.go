package audit

import "github.com/snakeproof/snakeproof/engine"

// Each rewrite turns a log into what a client with one bug in its logging played.

func pressAheadFirst(t timeline) timeline {
	return timeline{t.opening, t.ticks, func(yield func(press) bool) {
		if yield(press{key: t.opening % 4}) {
			t.presses(yield)
		}
	}}
}

func swapUpAndDown(t timeline) timeline {
	return t.edit(func(p press) press {
		if p.key == engine.Up || p.key == engine.Down {
			p.key = p.key.Opposite()
		}
		return p
	})
}

// A client with no queue has one slot for its next heading. Clients differ in
// which presses they let into it.

func keepLastPress(t timeline) timeline {
	return keepLast(t, func(_, _ engine.Direction) bool { return true })
}

func keepLastAllowedPress(t timeline) timeline {
	return keepLast(t, func(key, heading engine.Direction) bool { return key != heading.Opposite() })
}

func keepLastTurn(t timeline) timeline {
	return keepLast(t, func(key, heading engine.Direction) bool { return key != heading && key != heading.Opposite() })
}

// keepLast replaces each tick's presses with the one heading that they leave in the slot.
func keepLast(t timeline, admits func(key, heading engine.Direction) bool) timeline {
	return timeline{t.opening, t.ticks, func(yield func(press) bool) {
		heading, slot := t.opening, press{after: -1, key: t.opening}
		takeSlot := func() bool {
			if slot.key != heading.Opposite() {
				heading = slot.key
			}
			return slot.after < 0 || yield(press{after: slot.after, key: heading})
		}
		for p := range t.presses {
			if p.after != slot.after {
				if !takeSlot() {
					return
				}
				slot = press{after: p.after, key: heading}
			}
			if admits(p.key, heading) {
				slot.key = p.key
			}
		}
		takeSlot()
	}}
}

// A client that is off by one either stamps its presses wrongly and counts its
// ticks rightly, or miscounts once at the start and carries that to the end.

func pressEarlier(t timeline) timeline {
	return t.edit(func(p press) press { return press{after: max(p.after-1, 0), key: p.key} })
}

func dropFirstTick(t timeline) timeline {
	t.ticks--
	return pressEarlier(t)
}

// The press that starts the clock cannot be logged early, so it stays. Any
// others before the first tick may have come with it, or a tick later.

func pressLater(t timeline) timeline {
	started := false
	return t.edit(func(p press) press {
		if started {
			p.after++
		}
		started = started || p.key != t.opening.Opposite()
		return p
	})
}

func pressLaterAfterOpening(t timeline) timeline {
	return t.edit(func(p press) press {
		if p.after > 0 {
			p.after++
		}
		return p
	})
}

func addFirstTick(t timeline) timeline {
	t.ticks++
	return pressLater(t)
}
