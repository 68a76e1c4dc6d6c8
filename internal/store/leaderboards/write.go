package leaderboards

import (
	"maps"
	"slices"

	"github.com/snakeproof/snakeproof/internal/store"
)

// Change is one update of a board's standings.
type Change struct {
	// Remove lists entries to take away. One that is no longer in its slot is skipped.
	Remove []Entry
	// Offer lists candidates, each of which takes its slot if it beats the entry there.
	Offer []Entry
}

// Standing is an entry with its rank, and whether any other entry shares that.
type Standing struct {
	Ranked
	Tied bool
}

// Apply makes a change.
func Apply(tx *store.Tx, c Change) error {
	_, err := ApplyAndRank(tx, c, nil)
	return err
}

// ApplyAndRank also returns the standing of each of the wanted slots that is taken after the change.
func ApplyAndRank(tx *store.Tx, c Change, wanted []Slot) (map[Slot]Standing, error) {
	slots := c.slotsWith(wanted)
	loaded := tallies{}
	loaded.queueRoots(tx, leaderboardsOf(slots))
	held, err := In(tx, slots)
	if err != nil {
		return nil, err
	}

	before, removed := Best(held), Best(c.Remove)
	kept := slices.DeleteFunc(held, func(e Entry) bool {
		position, listed := removed[e.Slot]
		return listed && position == e.Position
	})
	after := Best(append(kept, c.Offer...))
	leaving, arriving := difference(before, after), difference(after, before)
	var reported []Entry
	for _, slot := range wanted {
		if position, taken := after[slot]; taken {
			reported = append(reported, Entry{slot, position})
		}
	}
	if err := loaded.load(tx, keysOf(slices.Concat(leaving, arriving, reported))); err != nil {
		return nil, err
	}

	for _, entry := range leaving {
		loaded[entry.Leaderboard].add(entry.Key, -1)
	}
	for _, entry := range arriving {
		loaded[entry.Leaderboard].add(entry.Key, +1)
	}
	deleteEntries(tx, leaving)
	entryRows.Insert(tx, "entries", arriving, "")
	loaded.queueSave(tx)
	var newlyLed []int64
	for _, e := range slices.Concat(leaving, arriving) {
		if e.Leaderboard.Scope() == AllTime && loaded[e.Leaderboard].rank(e.Key) == 1 {
			newlyLed = append(newlyLed, int64(e.Leaderboard))
		}
	}
	noteLeaders(tx, newlyLed)

	standings := make(map[Slot]Standing, len(reported))
	for _, entry := range reported {
		t := loaded[entry.Leaderboard]
		standings[entry.Slot] = Standing{Ranked{entry, t.rank(entry.Key)}, t.count(entry.Key) > 1}
	}
	return standings, nil
}

// slotsWith returns the change's slots and some others, each once.
func (c Change) slotsWith(others []Slot) []Slot {
	involved := make(map[Slot]bool, len(c.Offer)+len(c.Remove))
	for _, entry := range slices.Concat(c.Remove, c.Offer) {
		involved[entry.Slot] = true
	}
	for _, slot := range others {
		involved[slot] = true
	}
	return slices.Collect(maps.Keys(involved))
}

// difference returns the entries of one state that the other does not have.
func difference(state, other map[Slot]Position) []Entry {
	var entries []Entry
	for slot, position := range state {
		if same, ok := other[slot]; !ok || same != position {
			entries = append(entries, Entry{slot, position})
		}
	}
	return entries
}
