package standings

import (
	"maps"
	"slices"

	"github.com/snakeproof/snakeproof/internal/database"
)

// Change is one update of a board's standings.
type Change struct {
	// Remove lists entries to take away. One that is no longer in its slot is skipped.
	Remove []Entry
	// Offer lists candidates, each of which takes its slot if it beats the entry there.
	Offer []Entry
	// Report lists the slots whose standing the caller wants afterwards.
	Report []Slot
}

// Standing is an entry with its rank, and whether any other entry shares that.
type Standing struct {
	Ranked
	Tied bool
}

// Apply makes a change, and returns the standing of each slot to report that is then taken.
func Apply(tx *database.Tx, c Change) (map[Slot]Standing, error) {
	involved := make(map[Slot]bool, len(c.Offer)+len(c.Remove))
	for _, entry := range slices.Concat(c.Remove, c.Offer) {
		involved[entry.Slot] = true
	}
	for _, slot := range c.Report {
		involved[slot] = true
	}
	var held []Entry
	slots, loaded := slices.Collect(maps.Keys(involved)), tallies{}
	queueSlots(tx, &held, slots)
	loaded.queueRoots(tx, leaderboardsOf(slots))
	if err := tx.Flush(); err != nil {
		return nil, err
	}
	before, removed := Best(held), Best(c.Remove)
	kept := slices.DeleteFunc(held, func(e Entry) bool {
		position, listed := removed[e.Slot]
		return listed && position == e.Position
	})
	after := Best(append(kept, c.Offer...))

	var reported []Entry
	for _, slot := range c.Report {
		if position, taken := after[slot]; taken {
			reported = append(reported, Entry{slot, position})
		}
	}
	leaving, arriving := difference(before, after), difference(after, before)
	if err := loaded.load(tx, keysOf(leaving, arriving, reported)); err != nil {
		return nil, err
	}
	for _, entry := range leaving {
		loaded[entry.Leaderboard].add(entry.Key, -1)
	}
	for _, entry := range arriving {
		loaded[entry.Leaderboard].add(entry.Key, +1)
	}
	queueWrites(tx, leaving, arriving, before, after)
	loaded.queueSave(tx)

	standings := make(map[Slot]Standing, len(reported))
	for _, entry := range reported {
		t := loaded[entry.Leaderboard]
		standings[entry.Slot] = Standing{Ranked{entry, t.rank(entry.Key)}, t.count(entry.Key) > 1}
	}
	return standings, nil
}

func queueWrites(tx *database.Tx, leaving, arriving []Entry, before, after map[Slot]Position) {
	var removed, added, replaced []Entry
	for _, entry := range leaving {
		if _, stays := after[entry.Slot]; !stays {
			removed = append(removed, entry)
		}
	}
	for _, entry := range arriving {
		if _, taken := before[entry.Slot]; taken {
			replaced = append(replaced, entry)
		} else {
			added = append(added, entry)
		}
	}
	// None of these joins the table, since a plan for that could date from when it was small.
	queueChange(tx, removed, `DELETE FROM entries WHERE ctid = ANY (ARRAY(
		SELECT (SELECT ctid FROM entries WHERE player = c.player AND leaderboard = c.leaderboard) FROM `+changedEntries+`))`)
	insert := `INSERT INTO entries (player, leaderboard, sort_key, run) SELECT * FROM ` + changedEntries
	queueChange(tx, added, insert)
	queueChange(tx, replaced, insert+` ON CONFLICT (player, leaderboard) DO UPDATE SET sort_key = excluded.sort_key, run = excluded.run`)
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
