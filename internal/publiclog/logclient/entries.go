package logclient

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"filippo.io/torchwood"
	"golang.org/x/mod/sumdb/tlog"
	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
)

// maxSize is far beyond any log, and well within what package tlog can index.
const maxSize = 1 << 48

func (f *Follower) readEntries(ctx context.Context, tree tlog.Tree, use Use) error {
	reader, err := torchwood.NewClient(tiles{f.Service})
	if err != nil {
		return err
	}
	var e event.Event
	for f.Next < tree.N { // the reader leaves a partial tile for a second call
		for index, entry := range reader.Entries(ctx, tree, f.Next) {
			if err := ParseEntry(entry, &e); err != nil {
				return Unsound("entry %d cannot be read: %v", index, err)
			}
			if err := use(index, &e); err != nil {
				return err
			}
			if f.Next = index + 1; f.Progress != nil && f.Next%torchwood.TileWidth == 0 {
				f.Progress(f.Next, tree.N)
			}
		}
		if err := reader.Err(); err != nil {
			return blame(ctx, err)
		}
	}
	return nil
}

// ParseEntry reads an entry into e. It accepts types and fields that a later release may add.
func ParseEntry(entry []byte, e *event.Event) error {
	*e = event.Event{}
	if err := json.Unmarshal(entry, e); err != nil {
		return err
	}
	complete := true
	switch e.Type {
	case event.RunAccepted:
		complete = e.RunID != "" && e.PlayerID != "" && e.Status != "" && (e.ReplaySHA256 != "" || e.SealedSHA256 != "") &&
			(e.SealedSHA256 == "" || e.CompetitionID != "")
	case event.RunRuled:
		complete = e.RunID != "" && e.Status != ""
	case event.PlayerBanned, event.PlayerUnbanned, event.PlayerMoved, event.PlayerDeleted:
		complete = e.PlayerID != ""
	case event.CompetitionCreated:
		complete = e.CompetitionID != "" && e.Rules != nil
	default:
	}
	if e.Type == "" || e.At.IsZero() || !complete {
		return errors.New("it lacks its type, its time or a field that its type must have")
	}
	return nil
}

func (f *Follower) hashesOf(ctx context.Context, tree tlog.Tree) tlog.HashReader {
	return torchwood.TileHashReaderWithContext(ctx, tree, tiles{f.Service})
}

// downloadError sets a failure to fetch a tile apart from a tile that is wrong.
type downloadError struct{ error }

func blame(ctx context.Context, err error) error {
	if failed, ok := errors.AsType[downloadError](err); ok {
		return failed.error
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return Unsound("the tiles do not match the signed checkpoint: %v", err)
}

// tiles is a [torchwood.TileReader] that waits out rate limits as the client does.
type tiles struct{ service *client.Client }

func (t tiles) ReadTiles(ctx context.Context, wanted []tlog.Tile) ([][]byte, error) {
	const downloads = 2
	data := make([][]byte, len(wanted))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(downloads)
	for i, tile := range wanted {
		group.Go(func() (err error) {
			data[i], err = t.ReadEndpoint(ctx, torchwood.TilePath(tile))
			return err
		})
	}
	return data, group.Wait()
}

func (t tiles) ReadEndpoint(ctx context.Context, path string) ([]byte, error) {
	data, err := t.service.LogFile(ctx, path)
	switch {
	case IsMissing(err):
		return nil, fmt.Errorf("%s is missing", path)
	case err != nil:
		return nil, downloadError{err}
	}
	return data, nil
}

func (tiles) SaveTiles([]tlog.Tile, [][]byte) {}
