package journal_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/internal/event"
	"github.com/snakeproof/snakeproof/internal/journal"
	"github.com/snakeproof/snakeproof/internal/testkit/dbtest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/internal/xslices"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func TestAnEventThatCommitsLateChangesNoEarlierPosition(t *testing.T) {
	db := dbtest.Open(t)
	record := func(tx *database.Tx, stream journal.Stream, ids ...string) {
		stream.Append(tx, xslices.Map(ids, func(id string) event.Event { return event.Event{Type: event.PlayerBanned, PlayerID: id} })...)
		if err := tx.Flush(); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(from int64, limit int, want ...string) {
		t.Helper()
		if err := journal.Sequence(t.Context(), db.Background); err != nil {
			t.Fatal(err)
		}
		lines, err := database.Read(t.Context(), db.Reads, func(tx *database.Tx) ([][]byte, error) { return journal.Public.Read(tx, from, limit) })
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

	dbtest.Write(t, db, func(slow *database.Tx) {
		record(slow, journal.Public, "slow")
		dbtest.Write(t, db, func(quick *database.Tx) {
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
