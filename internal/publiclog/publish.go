// Package publiclog keeps a Merkle tree over the journal's public stream, in the tiles of c2sp.org/tlog-tiles.
//
// The tree grows in two transactions. The first hashes new entries into the tiles. Others may see
// its result before a synchronous standby has it, and a failover could then undo it. So only after
// that commit has been acknowledged does the second mark the tree as published. Nothing beyond the
// published tree is ever signed or served.
package publiclog

import (
	"context"
	"slices"

	"filippo.io/torchwood"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

// entriesPerStep bounds a transaction to a few megabytes.
const entriesPerStep = 32 * torchwood.TileWidth

// Publish adds the entries that have been given a position since it last ran, and reports whether
// more are waiting. Any instance may call it at any time.
func Publish(ctx context.Context, pool *store.Pool) (more bool, err error) {
	behind, err := store.Read(ctx, pool, func(tx *store.Tx) (bool, error) {
		head, err := ReadHead(tx)
		if err != nil {
			return false, err
		}
		length, err := journal.Public.Length(tx)
		return length > head.N, err
	})
	if !behind {
		return false, err
	}
	var tree tlog.Tree
	err = pool.Write(ctx, func(tx *store.Tx) (err error) {
		tree, more, err = grow(tx)
		return err
	})
	if err != nil {
		return false, err
	}
	return more, pool.Write(ctx, func(tx *store.Tx) error {
		tx.Queue(`UPDATE log SET published_size = $1, published_root = $2
			WHERE only_row AND published_size < $1 AND size >= $1`, tree.N, tree.Hash[:])
		return nil
	})
}

func grow(tx *store.Tx) (tree tlog.Tree, more bool, err error) {
	var root []byte
	if err := tx.Row(`SELECT size, root FROM log WHERE only_row FOR UPDATE`).Scan(&tree.N, &root); err != nil {
		return tree, false, err
	}
	copy(tree.Hash[:], root)
	entries, err := journal.Public.Read(tx, tree.N, entriesPerStep)
	if len(entries) == 0 {
		return tree, false, err
	}
	hashes := &growingTree{
		stored:   tlog.TileHashReader(tree, &storedTiles{tx, map[tlog.Tile][]byte{}}),
		firstNew: tlog.StoredHashCount(tree.N),
	}
	for i, entry := range entries {
		added, err := tlog.StoredHashes(tree.N+int64(i), entry, hashes)
		if err != nil {
			return tree, false, err
		}
		hashes.added = append(hashes.added, added...)
	}
	grown := tlog.Tree{N: tree.N + int64(len(entries))}
	if grown.Hash, err = tlog.TreeHash(grown.N, hashes); err != nil {
		return tree, false, err
	}
	tiles := tlog.NewTiles(torchwood.TileHeight, tree.N, grown.N)
	data := make([][]byte, len(tiles))
	for i, tile := range tiles {
		if data[i], err = tlog.ReadTileData(tile, hashes); err != nil {
			return tree, false, err
		}
	}
	for i, tile := range tiles {
		tx.Queue(`INSERT INTO log_tiles (level, number, hashes) VALUES ($1, $2, $3)
			ON CONFLICT (level, number) DO UPDATE SET hashes = $3`, tile.L, tile.N, data[i])
	}
	tx.Queue(`UPDATE log SET size = $1, root = $2 WHERE only_row`, grown.N, grown.Hash[:])
	return grown, len(entries) == entriesPerStep, nil
}

// growingTree is a [tlog.HashReader] over the stored tree and the hashes that are being added to it.
type growingTree struct {
	// stored checks the tiles against the root, so a damaged tile stops the log and cannot fork it.
	stored   tlog.HashReader
	firstNew int64
	added    []tlog.Hash
}

func (t *growingTree) ReadHashes(indexes []int64) (hashes []tlog.Hash, err error) {
	var stored []tlog.Hash
	old := slices.DeleteFunc(slices.Clone(indexes), func(index int64) bool { return index >= t.firstNew })
	if len(old) > 0 {
		if stored, err = t.stored.ReadHashes(old); err != nil {
			return nil, err
		}
	}
	hashes = make([]tlog.Hash, len(indexes))
	for i, index := range indexes {
		if index >= t.firstNew {
			hashes[i] = t.added[index-t.firstNew]
		} else {
			hashes[i], stored = stored[0], stored[1:]
		}
	}
	return hashes, nil
}
