package publiclog_test

import (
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
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

var longLog = flag.Bool("long-log", false, "grow the public log past 65,536 entries, to a third level of tiles")

// publish does the log's background work now.
func publish(s Instance) {
	s.T.Helper()
	Did(journal.Sequence(s.Ctx, s.Core.DB.Background)).Must(s.T)
	for more := true; more; {
		more = Try(publiclog.Publish(s.Ctx, s.Core.DB.Background)).Must(s.T)
	}
}

// growLog appends a ban of the player "pN" at each index N, in rows that straddle the tiles.
func growLog(s Instance, from, to int) {
	s.T.Helper()
	const perRow = 100
	Did(s.Core.DB.Writes.Write(s.Ctx, func(tx *store.Tx) error {
		for ; from < to; from += perRow {
			var events []event.Event
			for i := from; i < min(from+perRow, to); i++ {
				events = append(events, event.Event{Type: event.PlayerBanned, At: tx.Now(), PlayerID: fmt.Sprint("p", i)})
			}
			journal.Public.Append(tx, events...)
		}
		return nil
	})).Must(s.T)
}

// This test uses nothing of ours to read the log.
func TestTorchwoodReadsAndAuthenticatesTheWholeLog(t *testing.T) {
	s := Start(t)
	fetcher := Try(torchwood.NewTileFetcher(s.URL+"/log", torchwood.WithConcurrencyLimit(4))).Must(t)
	reader := Try(torchwood.NewClient(fetcher)).Must(t)
	sizes := []int{0, 1, 255, 256, 257, 512, 1000}
	if *longLog {
		sizes = append(sizes, 65535, 65536, 65537)
	}
	var checkpoints []torchwood.Checkpoint
	for i, size := range sizes {
		growLog(s, sizes[max(i-1, 0)], size)
		publish(s)
		log := Try(s.Client.Log(s.Ctx)).Must(t)
		signed := Try(fetcher.ReadEndpoint(s.Ctx, "checkpoint")).Must(t)
		opened := Try(note.Open(signed, note.VerifierList(Try(note.NewVerifier(log.Keys[0])).Must(t)))).Must(t)
		latest := Try(torchwood.ParseCheckpoint(opened.Text)).Must(t)
		Equal(t, "the checkpoint", fmt.Sprint(latest.Origin, latest.N, opened.Sigs[0].Name),
			fmt.Sprint(log.Origin, size, log.Origin))
		checkpoints = append(checkpoints, latest)
	}
	// The earlier checkpoints are read last, so their partial tiles must still be served.
	for _, c := range checkpoints {
		for next := int64(0); next < c.N; {
			for index, entry := range reader.Entries(s.Ctx, c.Tree, next) {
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

func TestTilesAreCompressedForThoseWhoAcceptIt(t *testing.T) {
	s := Start(t)
	growLog(s, 0, 256)
	publish(s)
	for accepted, want := range map[string]string{"gzip, deflate;q=0.5": "gzip", "gzip;q=0": "", "identity": ""} {
		r := Request{Line: "GET /log/tile/entries/000", Header: http.Header{"Accept-Encoding": {accepted}}}
		Equal(t, accepted, s.Send(r).Is(t, http.StatusOK).Header.Get("Content-Encoding"), want)
	}
}

func TestOnlyPublishedTilesAreServedAndOnlyFullOnesAreImmutable(t *testing.T) {
	s := Start(t)
	growLog(s, 0, 300)
	publish(s)
	for path, immutable := range map[string]bool{
		"0/000": true, "entries/000": true, "0/001.p/44": false, "entries/001.p/44": false, "1/000.p/1": false,
	} {
		got := s.Get("/log/tile/" + path)
		got.Is(t, http.StatusOK)
		Equal(t, "whether "+path+" is immutable",
			strings.Contains(got.Header.Get("Cache-Control"), "immutable"), immutable)
	}
	for _, path := range []string{
		"0/001", "entries/001", "0/001.p/45", "entries/001.p/45", "1/000.p/2", "2/000.p/1", "63/000", "9999999999/000",
		"0/0", "data/000", "0/x000/000",
		"0/000.p/0", "0/000.p/256", "0/x072/x057/x594/x037/x927/936", "entries", "-1/000", "0/%00",
	} {
		got := s.Get("/log/tile/" + path)
		got.Refused(t, http.StatusNotFound, "not_found")
		Equal(t, "the caching of "+path, got.Header.Get("Cache-Control"), "no-store")
	}
}

func TestAllThatMovesARankIsInTheLogAndNothingPrivate(t *testing.T) {
	s := Start(t, Background)
	adder, first := s.Entrant("adder", Eat(1))
	_, second := s.Entrant("mamba", Eat(2))
	admin := s.Admin()
	Try(admin.SetRunStatus(s.Ctx, first.ID, client.Disqualified, "a private reason")).Must(t)
	for _, change := range []client.PlayerChange{
		{Banned: new(true)}, {Banned: new(false)}, {Division: new(client.Bot)}, {Name: new("asp")},
	} {
		Try(admin.ChangePlayer(s.Ctx, adder.ID, change)).Must(t)
	}
	Did(admin.DeletePlayer(s.Ctx, adder.ID)).Must(t)

	entries := new(logtest.Watcher).Check(t, s.URL, first.ID, second.ID)

	Equal(t, "the types", Each(entries, func(e event.Event) event.Type { return e.Type }), []event.Type{
		event.RunAccepted, event.RunAccepted, event.RunRuled, event.PlayerBanned, event.PlayerUnbanned,
		event.PlayerMoved, event.PlayerDeleted,
	})
	for _, private := range []string{`"adder"`, `"asp"`, "private reason", adder.Token, "127.0.0.1"} {
		if bundle := s.Get("/log/tile/entries/000.p/7").Body; strings.Contains(bundle, private) {
			t.Errorf("the log has %s: %s", private, bundle)
		}
	}
	Equal(t, "the second run's place", Try(s.Client.LogPlace(s.Ctx, second.ID)).Must(t),
		client.LogPlace{Index: new(int64(1)), Size: 7})
	Try(s.Client.LogPlace(s.Ctx, first.ID)).Refused(t, "deleted")
}
