package leaderboards

import "slices"

const (
	// maxUncounted is the size up to which a leaderboard's tally is not stored, but made from its
	// entries when needed. Most game numbers are played once, and this spares them two rows each.
	maxUncounted = 64
	// minSplit is the number of bins that a leaf may always have.
	minSplit = 256
)

// tally counts a leaderboard's entries by key, in a tree of two levels. Each leaf holds the exact
// counts for a range of keys. The root has a bin for each leaf, at the start of its range, with its
// total. A leaf splits when it has more bins than the root, so both grow with the square root of
// the number of distinct keys, however those are spread, and a rank reads just two rows.
type tally struct {
	root    histogram
	leaves  map[SortKey]histogram // those that are loaded, by the start of their range
	changed map[SortKey]bool
	// versions says how often each loaded node has been written. It is empty for a tally that is not stored.
	versions map[SortKey]int64
}

// tallyOf makes the tally of a leaderboard that has none stored.
func tallyOf(keys []int64) *tally {
	var leaf histogram
	for _, key := range keys {
		leaf.add(SortKey(key), 1)
	}
	return tallyOfHistogram(leaf)
}

func tallyOfHistogram(leaf histogram) *tally {
	return &tally{root: histogram{{0, leaf.total()}}, leaves: map[SortKey]histogram{0: leaf}}
}

// decode takes a stored node.
func (t *tally) decode(node SortKey, version int64, bins []byte) error {
	h, err := decodeHistogram(bins)
	switch t.versions[node] = version; {
	case err != nil:
		return err
	case node != rootNode:
		t.leaves[node] = h
	case len(h) == 0 || h[0].key != 0:
		return errDamagedTally
	default:
		t.root = h
	}
	return nil
}

// agreesWithLeaf reports whether a leaf is loaded, and has the total that the root gives it.
func (t *tally) agreesWithLeaf(start SortKey) bool {
	leaf, loaded := t.leaves[start]
	i := t.root.search(start)
	return loaded && i < len(t.root) && t.root[i] == bin{start, leaf.total()}
}

// leafOf returns the start of the range that holds key.
func (t *tally) leafOf(key SortKey) SortKey {
	return t.root[t.root.search(key+1)-1].key
}

// rank returns the rank of a result with this key. Its leaf must be loaded.
func (t *tally) rank(key SortKey) int {
	start := t.leafOf(key)
	return 1 + t.root.below(start) + t.leaves[start].below(key)
}

// count returns the number of entries with this key. Its leaf must be loaded.
func (t *tally) count(key SortKey) int {
	leaf := t.leaves[t.leafOf(key)]
	return leaf.below(key+1) - leaf.below(key)
}

// add changes the count at key. Its leaf must be loaded.
func (t *tally) add(key SortKey, delta int) {
	start := t.leafOf(key)
	leaf := t.leaves[start]
	leaf.add(key, delta)
	t.leaves[start] = leaf
	t.root.add(start, delta)
	if t.changed == nil {
		t.changed = map[SortKey]bool{}
	}
	t.changed[start] = true
}

// settle tidies the changed leaves, and returns the nodes to be stored.
func (t *tally) settle() map[SortKey]histogram {
	if len(t.changed) == 0 || (len(t.versions) == 0 && t.root.total() <= maxUncounted) {
		return nil
	}
	nodes := map[SortKey]histogram{}
	limit := max(minSplit, len(t.root))
	for start := range t.changed {
		leaf := slices.DeleteFunc(t.leaves[start], func(b bin) bool { return b.count == 0 })
		for len(leaf) > limit {
			kept := len(leaf) - limit/2
			upper := leaf[kept:]
			leaf = leaf[:kept:kept]
			t.root.add(start, -upper.total())
			t.root.add(upper[0].key, upper.total())
			t.leaves[upper[0].key], nodes[upper[0].key] = upper, upper
		}
		t.leaves[start], nodes[start] = leaf, leaf
	}
	nodes[rootNode] = t.root
	t.changed = nil
	return nodes
}
