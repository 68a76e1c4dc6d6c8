package leaderboards

import (
	"maps"
	"slices"
	"strconv"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const (
	// rootNode is the root's number in the tallies table. A leaf's is the start of its range.
	rootNode SortKey = -1

	// While an old snapshot is open, as during a backup, Postgres keeps every version of a row, and a
	// look-up walks through all that share its key. So after this many writes a node moves on to a new
	// generation, which is part of the key, and a look-up starts from the latest.
	writesPerGeneration = 32
)

// tallies are the parts of some leaderboards' tallies that one transaction needs.
type tallies map[Leaderboard]*tally

// Wanted lists, for each leaderboard, the keys whose ranks are asked for.
type Wanted map[Leaderboard][]SortKey

// Add asks for the rank of key on a leaderboard.
func (w Wanted) Add(leaderboard Leaderboard, key SortKey) {
	w[leaderboard] = append(w[leaderboard], key)
}

// Ranks returns a function that gives the rank which each wanted key has, or would have, on its
// leaderboard. It needs neither a snapshot nor a lock.
func Ranks(tx *store.Tx, wanted Wanted) (func(Leaderboard, SortKey) int, error) {
	loaded := tallies{}
	loaded.queueMissingRoots(tx, wanted)
	err := tx.Flush()
	// A root may change between two statements, so it is read again with its leaves. If a leaf has split by then,
	// others are needed.
	for err == nil && len(loaded.missingLeaves(wanted)) > 0 {
		var nodes []nodeID
		for leaderboard, t := range loaded {
			if len(t.versions) > 0 {
				clear(t.leaves)
				nodes = append(nodes, nodeID{leaderboard, rootNode})
			}
		}
		err = loaded.loadNodes(tx, append(nodes, loaded.missingLeaves(wanted)...))
	}
	return func(leaderboard Leaderboard, key SortKey) int { return loaded[leaderboard].rank(key) }, err
}

// load reads what is still missing of each leaderboard's root, and of the leaves that hold the wanted keys.
func (ts tallies) load(tx *store.Tx, wanted Wanted) error {
	ts.queueMissingRoots(tx, wanted)
	if err := tx.Flush(); err != nil {
		return err
	}
	return ts.loadNodes(tx, ts.missingLeaves(wanted))
}

func (ts tallies) queueMissingRoots(tx *store.Tx, wanted Wanted) {
	var missing []int64
	for leaderboard := range wanted {
		if ts[leaderboard] == nil {
			missing = append(missing, int64(leaderboard))
		}
	}
	ts.queueRoots(tx, missing)
}

// leaderboardsOf returns the slots' leaderboards, each once.
func leaderboardsOf(slots []Slot) []int64 {
	leaderboards := xslices.Map(slots, func(s Slot) int64 { return int64(s.Leaderboard) })
	slices.Sort(leaderboards)
	return slices.Compact(leaderboards)
}

// queueRoots adds the query for some leaderboards' roots or, where there is none, their few keys.
func (ts tallies) queueRoots(tx *store.Tx, leaderboards []int64) {
	if len(leaderboards) == 0 {
		return
	}
	var (
		leaderboard, version int64
		bins                 []byte
		keys                 []int64
	)
	tx.Queue(`
		SELECT wanted.leaderboard, root.bins, coalesce(root.version, 0),
			CASE WHEN root.bins IS NULL THEN
				ARRAY(SELECT sort_key FROM entries WHERE leaderboard = wanted.leaderboard ORDER BY sort_key LIMIT $3)
			END
		FROM unnest($1::bigint[]) AS wanted (leaderboard)
		LEFT JOIN LATERAL (
			SELECT bins, version FROM tallies WHERE leaderboard = wanted.leaderboard AND node = $2
			ORDER BY generation DESC LIMIT 1
		) root ON true`,
		leaderboards, int64(rootNode), maxUncounted+1).ForEach([]any{&leaderboard, &bins, &version, &keys}, func() error {
		if bins == nil && len(keys) <= maxUncounted {
			ts[Leaderboard(leaderboard)] = tallyOf(keys)
			return nil
		}
		t := &tally{leaves: map[SortKey]histogram{}, versions: map[SortKey]int64{}}
		ts[Leaderboard(leaderboard)] = t
		return t.decode(rootNode, version, bins)
	})
}

type nodeID struct {
	leaderboard Leaderboard
	node        SortKey
}

var nodeIDs = store.NewTable(
	store.Column("leaderboard bigint", func(id nodeID) int64 { return int64(id.leaderboard) }),
	store.Column("node bigint", func(id nodeID) int64 { return int64(id.node) }),
)

func (ts tallies) missingLeaves(wanted Wanted) []nodeID {
	missing := map[nodeID]bool{}
	for leaderboard, keys := range wanted {
		for _, key := range keys {
			start := ts[leaderboard].leafOf(key)
			if _, loaded := ts[leaderboard].leaves[start]; !loaded {
				missing[nodeID{leaderboard, start}] = true
			}
		}
	}
	return slices.Collect(maps.Keys(missing))
}

// loadNodes reads nodes of stored tallies, in one statement.
func (ts tallies) loadNodes(tx *store.Tx, ids []nodeID) error {
	if len(ids) == 0 {
		return nil
	}
	type stored struct {
		place, version int64
		bins           []byte
	}
	nodes, err := store.Rows(tx, func(n *stored) []any { return []any{&n.place, &n.version, &n.bins} }, `
		SELECT wanted.place, latest.version, latest.bins
		FROM `+nodeIDs.SQL+` wanted, LATERAL (
			SELECT bins, version FROM tallies WHERE leaderboard = wanted.leaderboard AND node = wanted.node
			ORDER BY generation DESC LIMIT 1
		) latest`, nodeIDs.Args(ids))
	if err != nil {
		return err
	}
	for _, n := range nodes {
		id := ids[n.place-1]
		if err := ts[id.leaderboard].decode(id.node, n.version, n.bins); err != nil {
			return err
		}
	}
	for _, id := range ids {
		if id.node != rootNode && !ts[id.leaderboard].agreesWithLeaf(id.node) {
			return errDamagedTally
		}
	}
	return nil
}

// savedNode is a node with the number of times that it had been written before.
type savedNode struct {
	nodeID
	writes int64
	bins   histogram
}

var savedNodes = store.NewTable(
	store.Column("leaderboard bigint", func(n savedNode) int64 { return int64(n.leaderboard) }),
	store.Column("node bigint", func(n savedNode) int64 { return int64(n.node) }),
	store.Column("generation bigint", func(n savedNode) int64 { return n.writes / writesPerGeneration }),
	store.Column("version bigint", func(n savedNode) int64 { return n.writes + 1 }),
	store.Column("bins bytea", func(n savedNode) []byte { return n.bins.encode() }),
)

// queueSave adds the storing of every changed node.
func (ts tallies) queueSave(tx *store.Tx) {
	var changed []savedNode
	for leaderboard, t := range ts {
		for node, bins := range t.settle() {
			changed = append(changed, savedNode{nodeID{leaderboard, node}, t.versions[node], bins})
		}
	}
	savedNodes.Insert(tx, "tallies", changed, `ON CONFLICT (leaderboard, node, generation) DO UPDATE SET
		bins = excluded.bins, version = excluded.version, generation = excluded.version / `+strconv.Itoa(writesPerGeneration))
}
