package publiclog

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"testing"

	"filippo.io/torchwood"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/testkit/dbtest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func record(tb testing.TB, db *store.DB, n int) {
	tb.Helper()
	dbtest.Write(tb, db, func(tx *store.Tx) {
		for i := range n {
			journal.Public.Append(tx, event.Event{Type: event.PlayerBanned, At: tx.Now(), PlayerID: fmt.Sprint(i)})
		}
	})
	if err := journal.Sequence(tb.Context(), db.Background); err != nil {
		tb.Error(err)
	}
}

// publish returns the head after one step.
func publish(t *testing.T, db *store.DB) Head {
	t.Helper()
	_, err := Publish(t.Context(), db.Background)
	head, readErr := store.Read(t.Context(), db.Reads, ReadHead)
	if err := errors.Join(err, readErr); err != nil {
		t.Error(err)
	}
	return head
}

func TestATreeIsHiddenUntilPublishedAndAnyInstanceFinishesThat(t *testing.T) {
	db := dbtest.Open(t)
	record(t, db, 3)
	var grown tlog.Tree
	dbtest.Write(t, db, func(tx *store.Tx) { grown, _, _ = grow(tx) }) // and then the instance is killed

	dbtest.Write(t, db, func(tx *store.Tx) {
		head, _ := ReadHead(tx)
		if _, err := ReadTile(tx, "", tlog.Tile{H: torchwood.TileHeight, W: 3}); head.N != 0 || !errors.Is(err, ErrNoTile) {
			t.Errorf("the head has %d entries, and the tile gives %v", head.N, err)
		}
	})
	if head := publish(t, db); head.Tree != grown || head.N != 3 {
		t.Errorf("got %v, want %v", head.Tree, grown)
	}
}

func TestInstancesThatPublishAtOnceAgree(t *testing.T) {
	db := dbtest.Open(t)
	var instances sync.WaitGroup
	heads := make(chan Head, 3*10)
	for range 3 {
		instances.Go(func() {
			for range 10 {
				record(t, db, 23)
				heads <- publish(t, db)
			}
		})
	}
	instances.Wait()
	close(heads)

	entries, err := store.Read(t.Context(), db.Reads, func(tx *store.Tx) ([][]byte, error) {
		return journal.Public.Read(tx, 0, 1000)
	})
	if size := publish(t, db).N; err != nil || size != 3*10*23 {
		t.Fatalf("the log has %d entries: %v", size, err)
	}
	whole := new(growingTree)
	for i, entry := range entries {
		added, _ := tlog.StoredHashes(int64(i), entry, whole)
		whole.added = append(whole.added, added...)
	}
	for head := range heads {
		if want, _ := tlog.TreeHash(head.N, whole); head.Hash != want {
			t.Errorf("the tree of %d has the hash %v, want %v", head.N, head.Hash, want)
		}
	}
}

func TestADamagedTileStopsTheLogRatherThanForkingIt(t *testing.T) {
	db := dbtest.Open(t)
	record(t, db, 3)
	publish(t, db)
	dbtest.Write(t, db, func(tx *store.Tx) {
		tx.Queue(`UPDATE log_tiles SET hashes = set_bit(hashes, 0, 1 - get_bit(hashes, 0))`)
	})
	record(t, db, 1)
	if _, err := Publish(t.Context(), db.Background); err == nil {
		t.Error("the log grew over a damaged tile")
	}
}

func FuzzATilesPath(f *testing.F) {
	f.Add("tile/entries/x001/234.p/7")
	f.Add("tile/1/000.p/17")
	f.Fuzz(func(t *testing.T, path string) {
		tile, err := torchwood.ParseTilePath(path)
		head := Head{Tree: tlog.Tree{N: 70_000}}
		if err == nil && head.has(tile) && (tile.L > 2 || tile.N < 0 || tile.N > 273 || tile.W < 1) {
			t.Errorf("a log of 70,000 has %q", path)
		}
	})
}
