package httpapi_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"filippo.io/torchwood"
	"golang.org/x/mod/sumdb/note"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/testkit/logtest"
)

var longLog = flag.Bool("long-log", false, "grow the public log past 65,536 entries, where its third level of tiles begins")

func init() {
	castExtras["tile"] = func(s instance) string {
		s.publish()
		return "entries/000.p/1"
	}
}

// publish does the log's background work now.
func (s instance) publish() {
	s.t.Helper()
	did(journal.Sequence(s.ctx, s.Core.DB.Background)).must(s.t)
	for more := true; more; {
		more = try(publiclog.Publish(s.ctx, s.Core.DB.Background)).must(s.t)
	}
}

// growLog appends a ban of the player "pN" at each index N, in rows that straddle the tiles.
func (s instance) growLog(from, to int) {
	s.t.Helper()
	const perRow = 100
	did(s.Core.DB.Writes.Write(s.ctx, func(tx *store.Tx) error {
		for ; from < to; from += perRow {
			var events []event.Event
			for i := from; i < min(from+perRow, to); i++ {
				events = append(events, event.Event{Type: event.PlayerBanned, At: tx.Now(), PlayerID: fmt.Sprint("p", i)})
			}
			journal.Public.Append(tx, events...)
		}
		return nil
	})).must(s.t)
}

// This test uses nothing of ours to read the log.
func TestTorchwoodReadsAndAuthenticatesTheWholeLog(t *testing.T) {
	s := start(t)
	fetcher := try(torchwood.NewTileFetcher(s.URL+"/log", torchwood.WithConcurrencyLimit(4))).must(t)
	reader := try(torchwood.NewClient(fetcher)).must(t)
	sizes := []int{0, 1, 255, 256, 257, 512, 1000}
	if *longLog {
		sizes = append(sizes, 65535, 65536, 65537)
	}
	var checkpoints []torchwood.Checkpoint
	for i, size := range sizes {
		s.growLog(sizes[max(i-1, 0)], size)
		s.publish()
		log := try(s.Client.Log(s.ctx)).must(t)
		signed := try(fetcher.ReadEndpoint(s.ctx, "checkpoint")).must(t)
		opened := try(note.Open(signed, note.VerifierList(try(note.NewVerifier(log.Keys[0])).must(t)))).must(t)
		latest := try(torchwood.ParseCheckpoint(opened.Text)).must(t)
		equal(t, "the checkpoint", fmt.Sprint(latest.Origin, latest.N, opened.Sigs[0].Name), fmt.Sprint(log.Origin, size, log.Origin))
		checkpoints = append(checkpoints, latest)
	}
	// The earlier checkpoints are read last, so their partial tiles must still be served.
	for _, c := range checkpoints {
		for next := int64(0); next < c.N; {
			for index, entry := range reader.Entries(s.ctx, c.Tree, next) {
				if !strings.HasSuffix(string(entry), fmt.Sprintf(`"player_id":"p%d"}`, next)) {
					t.Fatalf("entry %d of %d is %s", index, c.N, entry)
				}
				next++
			}
			if err := reader.Err(); err != nil {
				t.Fatalf("a log of %d: %v", c.N, err)
			}
		}
	}
}

func TestOnlyPublishedTilesAreServedAndOnlyFullOnesAreImmutable(t *testing.T) {
	s := start(t)
	s.growLog(0, 300)
	s.publish()
	for path, immutable := range map[string]bool{"0/000": true, "entries/000": true, "0/001.p/44": false, "entries/001.p/44": false, "1/000.p/1": false} {
		got := s.get("/log/tile/" + path)
		got.is(t, http.StatusOK)
		equal(t, "whether "+path+" is immutable", strings.Contains(got.header.Get("Cache-Control"), "immutable"), immutable)
	}
	for _, path := range []string{
		"0/001", "entries/001", "0/001.p/45", "entries/001.p/45", "1/000.p/2", "2/000.p/1", "63/000", "9999999999/000", "0/0", "data/000", "0/x000/000",
		"0/000.p/0", "0/000.p/256", "0/x072/x057/x594/x037/x927/936", "entries", "-1/000", "0/%00",
	} {
		got := s.get("/log/tile/" + path)
		got.refused(t, http.StatusNotFound, "not_found")
		equal(t, "the caching of "+path, got.header.Get("Cache-Control"), "no-store")
	}
}

func TestAllThatMovesARankIsInTheLogAndNothingPrivate(t *testing.T) {
	s := start(t, background)
	adder, first := s.entrant("adder", eat(1))
	_, second := s.entrant("mamba", eat(2))
	admin := s.Admin()
	try(admin.SetRunStatus(s.ctx, first.ID, client.Disqualified, "a private reason")).must(t)
	for _, change := range []client.PlayerChange{{Banned: new(true)}, {Banned: new(false)}, {Division: new(client.Bot)}, {Name: new("asp")}} {
		try(admin.ChangePlayer(s.ctx, adder.ID, change)).must(t)
	}
	did(admin.DeletePlayer(s.ctx, adder.ID)).must(t)

	entries := new(logtest.Watcher).Check(t, s.URL, first.ID, second.ID)

	equal(t, "the types", each(entries, func(e event.Event) event.Type { return e.Type }), []event.Type{
		event.RunAccepted, event.RunAccepted, event.RunRuled, event.PlayerBanned, event.PlayerUnbanned, event.PlayerMoved, event.PlayerDeleted,
	})
	for _, private := range []string{`"adder"`, `"asp"`, "private reason", adder.Token, "127.0.0.1"} {
		if bundle := s.get("/log/tile/entries/000.p/7").body; strings.Contains(bundle, private) {
			t.Errorf("the log has %s: %s", private, bundle)
		}
	}
	equal(t, "the second run's place", try(s.Client.LogPlace(s.ctx, second.ID)).must(t), client.LogPlace{Index: new(int64(1)), Size: 7})
	try(s.Client.LogPlace(s.ctx, first.ID)).refused(t, "deleted")
}

func TestReplaysComeInBulkInOrder(t *testing.T) {
	s := start(t)
	_, short := s.entrant("adder", eat(1))
	long := plan{laps: 3000, apples: 2}.play()
	mamba, stored := s.entrant("mamba", long)
	gone, erased := s.entrant("asp", eat(3))
	did(gone.api.DeletePlayer(s.ctx, gone.ID)).must(t)
	try(s.Admin().ChangePlayer(s.ctx, mamba.ID, client.PlayerChange{Banned: new(true)})).must(t)

	equal(t, "the replays", try(s.Client.Replays(s.ctx, []string{stored.ID, "nobody", erased.ID, short.ID})).must(t), []client.RunReplay{
		{RunID: stored.ID, Status: client.Verified, Division: client.Human, Banned: true, Replay: json.RawMessage(long.Canonical())},
		{RunID: "nobody"},
		{RunID: erased.ID},
		{RunID: short.ID, Status: client.Verified, Division: client.Human, Replay: json.RawMessage(eat(1).Canonical())},
	})

	ids := strings.Fields(strings.Repeat(stored.ID+" ", 251))
	equal(t, "how many fit an answer", len(try(s.Client.Replays(s.ctx, ids[:250])).must(t)), 1<<20/len(long.Canonical()))
	try(s.Client.Replays(s.ctx, ids)).refused(t, "invalid_parameter")
}
