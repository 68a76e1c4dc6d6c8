package publiclog

import (
	"cmp"
	"fmt"

	"filippo.io/torchwood"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

// Head is the published tree.
type Head struct {
	Origin string
	tlog.Tree
}

// ReadHead returns what a checkpoint may say.
func ReadHead(tx *store.Tx) (head Head, err error) {
	var root []byte
	var original bool
	err = tx.Row(`SELECT origin, published_size, published_root, `+isOriginal+` FROM log WHERE only_row`).
		Scan(&head.Origin, &head.N, &root, &original)
	if err == nil && !original {
		return Head{}, ErrCopied
	}
	copy(head.Hash[:], root)
	return head, err
}

// CheckFolder refuses any folder below /log/ but the present origin's, so that no address ever serves other bytes.
func (h Head) CheckFolder(folder string) error {
	if present := checkpoint.Folder(h.Origin); folder != present {
		return model.Refuse(model.NotFound, "the log's origin is %s, whose files are under /log/%s", h.Origin, present)
	}
	return nil
}

// ErrNoTile is the refusal for a tile that is not part of the published tree.
var ErrNoTile = model.Refuse(model.NotFound, "the log has no such tile: /log/checkpoint gives its size")

// ReadTile returns a tile of hashes or, for level -1, a bundle of entries.
func ReadTile(tx *store.Tx, folder string, tile tlog.Tile) ([]byte, error) {
	head, err := ReadHead(tx)
	switch err := cmp.Or(err, head.CheckFolder(folder)); {
	case err != nil:
		return nil, err
	case !head.has(tile):
		return nil, ErrNoTile
	case tile.L >= 0:
		return readHashes(tx, tile)
	}
	entries, err := journal.Public.Read(tx, tile.N*torchwood.TileWidth, tile.W)
	if err != nil {
		return nil, err
	}
	if len(entries) != tile.W {
		return nil, fmt.Errorf("the journal has only %d of the entries of %s", len(entries), torchwood.TilePath(tile))
	}
	bundle := make([]byte, 0, len(entries)*(2+len(entries[0])))
	for _, entry := range entries {
		if bundle, err = torchwood.AppendTileEntry(bundle, entry); err != nil {
			return nil, err
		}
	}
	return bundle, nil
}

// has takes care not to overflow, since the tile may come from a request.
func (h Head) has(tile tlog.Tile) bool {
	const levels = 64 / torchwood.TileHeight
	if tile.L >= levels || tile.N < 0 {
		return false
	}
	hashes := h.N >> (max(tile.L, 0) * torchwood.TileHeight)
	return tile.N <= hashes/torchwood.TileWidth && tile.N*torchwood.TileWidth+int64(tile.W) <= hashes
}

func readHashes(tx *store.Tx, tile tlog.Tile) (hashes []byte, err error) {
	err = tx.Row(`SELECT substring(hashes FOR $3::integer) FROM log_tiles WHERE level = $1 AND number = $2`,
		tile.L, tile.N, tile.W*tlog.HashSize).Scan(&hashes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", torchwood.TilePath(tile), err)
	}
	return hashes, nil
}

// storedTiles is a [tlog.TileReader] that reads each tile once.
type storedTiles struct {
	tx   *store.Tx
	read map[tlog.Tile][]byte
}

func (*storedTiles) Height() int                     { return torchwood.TileHeight }
func (*storedTiles) SaveTiles([]tlog.Tile, [][]byte) {}

func (s *storedTiles) ReadTiles(tiles []tlog.Tile) (data [][]byte, err error) {
	for _, tile := range tiles {
		if s.read[tile] == nil {
			if s.read[tile], err = readHashes(s.tx, tile); err != nil {
				return nil, err
			}
		}
		data = append(data, s.read[tile])
	}
	return data, nil
}
