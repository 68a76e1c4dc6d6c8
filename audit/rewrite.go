package audit

import (
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// Each rewrite leaves its argument as it was, for the next to use.

func pressRightFirst(t timeline) timeline {
	t.presses = slices.Concat([]press{{key: engine.Right}}, t.presses)
	return t
}

func swapUpAndDown(t timeline) timeline {
	t.presses = slices.Clone(t.presses)
	for i, p := range t.presses {
		if p.key == engine.Up || p.key == engine.Down {
			t.presses[i].key = p.key.Opposite()
		}
	}
	return t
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
	kept := make([]press, 0, min(len(t.presses), t.ticks+1))
	heading, slot := engine.Right, engine.Right
	for i, p := range t.presses {
		if admits(p.key, heading) {
			slot = p.key
		}
		if lastOfTick := i+1 == len(t.presses) || t.presses[i+1].after != p.after; lastOfTick {
			if slot != heading.Opposite() {
				heading = slot
			}
			slot = heading
			kept = append(kept, press{after: p.after, key: heading})
		}
	}
	t.presses = kept
	return t
}

// A client that is off by one either stamps its presses wrongly and counts its
// ticks rightly, or miscounts once at the start and carries that to the end.

func pressEarlier(t timeline) timeline { return shift(t, 0, -1) }

func dropFirstTick(t timeline) timeline {
	t.ticks--
	return pressEarlier(t)
}

// The press that starts the clock cannot be logged early, so it stays. Any
// others before the first tick may have come with it, or a tick later.

func pressLater(t timeline) timeline {
	starter := slices.IndexFunc(t.presses, func(p press) bool { return p.key != engine.Left })
	return shift(t, starter+1, +1)
}

func pressLaterAfterOpening(t timeline) timeline {
	opening := slices.IndexFunc(t.presses, func(p press) bool { return p.after > 0 })
	if opening < 0 {
		return t
	}
	return shift(t, opening, +1)
}

func addFirstTick(t timeline) timeline {
	t.ticks++
	return pressLater(t)
}

// shift moves the presses from index first on by some ticks, within the log.
func shift(t timeline, first, by int) timeline {
	t.presses = slices.Clone(t.presses)
	for i := first; i < len(t.presses); i++ {
		t.presses[i].after = min(max(t.presses[i].after+by, 0), t.ticks)
	}
	return t
}
