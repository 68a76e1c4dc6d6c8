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
	// Report lists the slots whose standing [Update.Finish] returns.
	Report []Slot
}

// Standing is an entry with its rank, and whether any other entry shares that.
type Standing struct {
	Ranked
	Tied bool
}

// Apply makes a change.
func Apply(tx *store.Tx, c Change) error {
	u, err := Prepare(tx, c)
	if err == nil {
		u.Finish(tx, c.Offer)
	}
	return err
}

// Update is a change for which all has been read, and nothing written.
type Update struct {
	report []Slot
	// before has the entries in the change's slots, and kept those of them that it does not remove.
	before  map[Slot]Position
	kept    []Entry
	tallies tallies
}

// Prepare reads all that a change needs, whichever of its offers are made in the end.
func Prepare(tx *store.Tx, c Change) (*Update, error) {
	involved := make(map[Slot]bool, len(c.Offer)+len(c.Remove))
	for _, entry := range slices.Concat(c.Remove, c.Offer) {
		involved[entry.Slot] = true
	}
	for _, slot := range c.Report {
		involved[slot] = true
	}
	var held []Entry
	slots, u := slices.Collect(maps.Keys(involved)), &Update{report: c.Report, tallies: tallies{}}
	queueSlots(tx, &held, slots)
	u.tallies.queueRoots(tx, leaderboardsOf(slots))
	if err := tx.Flush(); err != nil {
		return nil, err
	}
	u.before = Best(held)
	removed := Best(c.Remove)
	u.kept = slices.DeleteFunc(held, func(e Entry) bool {
		position, listed := removed[e.Slot]
		return listed && position == e.Position
	})
	return u, u.tallies.load(tx, u.keysAtStake(c))
}

// keysAtStake lists every key that may be added, removed or ranked, whichever offers are made.
func (u *Update) keysAtStake(c Change) Wanted {
	wanted, kept := Wanted{}, Best(u.kept)
	addHeld := func(slot Slot) {
		if position, taken := u.before[slot]; taken {
			wanted.Add(slot.Leaderboard, position.Key)
		}
	}
	for _, entry := range c.Remove {
		addHeld(entry.Slot)
	}
	for _, slot := range c.Report {
		addHeld(slot)
	}
	for _, offer := range c.Offer {
		if position, taken := kept[offer.Slot]; !taken || offer.Compare(position) < 0 {
			wanted.Add(offer.Leaderboard, offer.Key)
			addHeld(offer.Slot)
		}
	}
	return wanted
}

// Finish queues the change, with some of the offers that were prepared. It returns the standing of each slot to report that is then taken.
func (u *Update) Finish(tx *store.Tx, offers []Entry) map[Slot]Standing {
	after := Best(append(u.kept, offers...))
	leaving, arriving := difference(u.before, after), difference(after, u.before)
	for _, entry := range leaving {
		u.tallies[entry.Leaderboard].add(entry.Key, -1)
	}
	for _, entry := range arriving {
		u.tallies[entry.Leaderboard].add(entry.Key, +1)
	}
	queueChange(tx, leaving, deleteEntries)
	queueChange(tx, arriving, insertEntries)
	u.tallies.queueSave(tx)

	standings := make(map[Slot]Standing, len(u.report))
	for _, slot := range u.report {
		if position, taken := after[slot]; taken {
			t := u.tallies[slot.Leaderboard]
			standings[slot] = Standing{Ranked{Entry{slot, position}, t.rank(position.Key)}, t.count(position.Key) > 1}
		}
	}
	return standings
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
