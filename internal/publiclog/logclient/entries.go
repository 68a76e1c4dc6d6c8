package logclient

import (
	"context"
	"encoding/json"
	"errors"

	"filippo.io/torchwood"

	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
)

func (f *Follower) readEntries(ctx context.Context, latest checkpoint.Checkpoint, use Use) error {
	tree := latest.Tree
	reader, err := torchwood.NewClient(f.tilesOf(latest))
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
			return blame(err)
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
	case event.PlayerBanned, event.PlayerUnbanned, event.PlayerMoved, event.PlayerDeleted, event.EntrantRemoved:
		complete = e.PlayerID != ""
	case event.CompetitionCreated, event.CompetitionChanged:
		complete = e.CompetitionID != "" && e.Rules != nil
	default:
	}
	if e.Type == "" || e.At.IsZero() || !complete {
		return errors.New("it lacks its type, its time or a field that its type must have")
	}
	return nil
}
