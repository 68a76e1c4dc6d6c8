package journal_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/testkit/dbtest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func TestAnEventThatCommitsLateChangesNoEarlierPosition(t *testing.T) {
	db := dbtest.Open(t)
	record := func(tx *store.Tx, stream journal.Stream, ids ...string) {
		stream.Append(tx, xslices.Map(ids, func(id string) event.Event {
			return event.Event{Type: event.PlayerBanned, PlayerID: id}
		})...)
		if err := tx.Flush(); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(from int64, limit int, want ...string) {
		t.Helper()
		if err := journal.Sequence(t.Context(), db.Background); err != nil {
			t.Fatal(err)
		}
		lines, err := store.Read(t.Context(), db.Reads, func(tx *store.Tx) ([][]byte, error) {
			return journal.Public.Read(tx, from, limit)
		})
		got := xslices.Map(lines, func(line []byte) string {
			var e event.Event
			if err := json.Unmarshal(line, &e); err != nil {
				t.Fatal(err)
			}
			return e.PlayerID
		})
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("from %d: got %v, %v; want %v", from, got, err, want)
		}
	}

	dbtest.Write(t, db, func(slow *store.Tx) {
		record(slow, journal.Public, "slow")
		dbtest.Write(t, db, func(quick *store.Tx) {
			record(quick, journal.Notices, "private")
			record(quick, journal.Public, "a", "b", "c")
		})
		expect(0, 10, "a", "b", "c")
	})
	expect(0, 10, "a", "b", "c", "slow")
	expect(1, 1, "b")
	expect(2, 2, "c", "slow")
	expect(4, 1)
}
