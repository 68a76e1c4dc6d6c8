package logclient

import (
	"context"
	"errors"
	"fmt"

	"filippo.io/torchwood"
	"golang.org/x/mod/sumdb/tlog"
	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
)

// tiles is a [torchwood.TileReader] for one origin. It waits out rate limits as the client does.
type tiles struct {
	service *client.Client
	folder  string
}

func (f *Follower) tilesOf(c checkpoint.Checkpoint) tiles {
	return tiles{f.Service, checkpoint.Folder(c.Origin)}
}

func (t tiles) ReadTiles(ctx context.Context, wanted []tlog.Tile) ([][]byte, error) {
	const downloads = 2
	data := make([][]byte, len(wanted))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(downloads)
	for i, tile := range wanted {
		group.Go(func() (err error) {
			data[i], err = t.readTile(ctx, tile)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, unreadableError{err}
	}
	return data, nil
}

// readTile falls back on the full tile, since a log may delete a partial one as soon as it has that.
func (t tiles) readTile(ctx context.Context, tile tlog.Tile) ([]byte, error) {
	data, err := t.readStart(ctx, tile, tile.W)
	if full := tile; err != nil && tile.W < torchwood.TileWidth {
		full.W = torchwood.TileWidth
		if data, err := t.readStart(ctx, full, tile.W); err == nil {
			return data, nil
		}
	}
	return data, err
}

// readStart downloads a tile, checks that it is whole, and returns its first n hashes or entries.
func (t tiles) readStart(ctx context.Context, tile tlog.Tile, n int) ([]byte, error) {
	path := torchwood.TilePath(tile)
	data, err := t.ReadEndpoint(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("/log/%s%s: %w", t.folder, path, err)
	}
	if length(tile, data, tile.W) != len(data) {
		return nil, fmt.Errorf("/log/%s%s is not a tile, or is cut short", t.folder, path)
	}
	return data[:length(tile, data, n)], nil
}

// length returns how many bytes the first n items of a tile take, or -1 if its entries cannot be told apart.
func length(tile tlog.Tile, data []byte, n int) int {
	if tile.L >= 0 {
		return n * tlog.HashSize
	}
	rest := data
	for range n {
		var err error
		if _, rest, err = torchwood.ReadTileEntry(rest); err != nil {
			return -1
		}
	}
	return len(data) - len(rest)
}

func (t tiles) ReadEndpoint(ctx context.Context, path string) ([]byte, error) {
	return t.service.LogFile(ctx, t.folder+path)
}

func (tiles) SaveTiles([]tlog.Tile, [][]byte) {}

// unreadableError sets a tile that could not be read apart from a tile that is wrong.
type unreadableError struct{ error }

// blame decides whether a failure to read the tree is the log's fault.
func blame(err error) error {
	if unreadable, ok := errors.AsType[unreadableError](err); ok {
		return unreadable.error
	}
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return Unsound("the tiles do not match the signed checkpoint: %v", err)
}
