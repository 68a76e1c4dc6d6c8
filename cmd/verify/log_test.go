package main

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/logtest"
	"github.com/snakeproof/snakeproof/receipt"
)

// published waits until the log has all that is stored.
func published(t *testing.T, s *apitest.Service) {
	t.Helper()
	new(logtest.Watcher).Check(t, s.URL)
}

// rewriteLog changes the text of the journal, and has the service build and sign another tree over it.
func rewriteLog(t *testing.T, s *apitest.Service, old, replacement string) {
	t.Helper()
	awaitPublished := func() {
		for testkit.Must(s.Client.Log(t.Context()))(t).Pending > 0 {
			time.Sleep(50 * time.Millisecond)
		}
	}
	awaitPublished()
	entries := testkit.Must(store.Read(t.Context(), s.Core.DB.Reads, func(tx *store.Tx) ([][]byte, error) {
		return journal.Public.Read(tx, 0, 1000)
	}))(t)
	lines := make([]string, len(entries))
	for i, entry := range entries {
		lines[i] = strings.ReplaceAll(string(entry), old, replacement) + "\n"
	}
	editDatabase(t, s, `
		WITH edited AS (
			UPDATE journal SET events = convert_to(array_to_string(($1::text[])[position + 1:position + size], ''), 'UTF8')
			WHERE stream = 'public')
		UPDATE log SET size = 0, root = sha256(''), published_size = 0, published_root = sha256('')`, lines)
	awaitPublished()
}

func appendEntries(t *testing.T, s *apitest.Service, n int, e event.Event) {
	t.Helper()
	testkit.Must(0, s.Core.DB.Writes.Write(t.Context(), func(tx *store.Tx) error {
		e.At = tx.Now()
		journal.Public.Append(tx, slices.Repeat([]event.Event{e}, n)...)
		return nil
	}))(t)
}

var filler = event.Event{Type: event.PlayerUnbanned, PlayerID: "nobody"}

// watched is a service whose log has been checked once, with a state file.
func watched(t *testing.T) (s *apitest.Service, stateFile string) {
	t.Helper()
	s, _ = fourPlayers(t)
	published(t, s)
	stateFile = filepath.Join(t.TempDir(), "state")
	verify(t, "", "log", "--state", stateFile, s.URL).want(t, allWell, "sound: 4 entries, and 4 read now", "first use")
	return s, stateFile
}

// proxied serves s with some answers changed.
func proxied(t *testing.T, s *apitest.Service, change func(path string, answer *httptest.ResponseRecorder)) string {
	t.Helper()
	return strings.TrimSuffix(serve(t, func(w http.ResponseWriter, r *http.Request) {
		answer := httptest.NewRecorder()
		r.Header.Del("Accept-Encoding")
		s.Handler.ServeHTTP(answer, r)
		change(r.URL.Path, answer)
		w.WriteHeader(answer.Code)
		_, _ = answer.Body.WriteTo(w)
	}), leaderboardPath)
}

func TestTheNextRunReadsOnlyWhatIsNew(t *testing.T) {
	t.Parallel()
	s, stateFile := watched(t)
	appendEntries(t, s, 600, filler)
	published(t, s)
	verify(t, "", "log", "--state", stateFile, s.URL).want(t, allWell, "604 entries, and 600 read now",
		"extends the checkpoint of 4 entries", "(pinned)")

	enter(t, s, "viper", 5)
	published(t, s)
	var bundles sync.Map
	address := proxied(t, s, func(path string, _ *httptest.ResponseRecorder) { bundles.Store(path, true) })
	verify(t, "", "log", "--state", stateFile, address).want(t, allWell, "605 entries, and 1 read now")
	for path := range bundles.Range {
		if strings.Contains(path.(string), "entries") && path != "/log/tile/entries/002.p/93" {
			t.Errorf("it read %s again", path)
		}
	}
}

func TestARewrittenHistoryIsCaughtAndProved(t *testing.T) {
	t.Parallel()
	for name, grown := range map[string]int{"at the same size": 0, "and then extended": 300} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, stateFile := watched(t)
			saved, before := testkit.Must(os.ReadFile(stateFile))(t),
				testkit.Must(s.Client.LogFile(t.Context(), "checkpoint"))(t)
			appendEntries(t, s, grown, filler)
			rewriteLog(t, s, `"score":30`, `"score":31`)
			after := testkit.Must(s.Client.LogFile(t.Context(), "checkpoint"))(t)

			verify(t, "", "log", s.URL).want(t, allWell) // a newcomer cannot tell
			verify(t, "", "log", "--state", stateFile, s.URL).want(t, differs, "history was rewritten", "saved as proof")
			verify(t, "", "leaderboard", "--json", "--state", stateFile, s.URL+leaderboardPath).want(t, differs,
				"history was rewritten", `"proof":[`)

			var proof []string
			for _, path := range testkit.Must(filepath.Glob(stateFile + ".*.checkpoint"))(t) {
				proof = append(proof, string(testkit.Must(os.ReadFile(path))(t)))
			}
			if len(proof) != 2 || !slices.Contains(proof, string(before)) || !slices.Contains(proof, string(after)) {
				t.Errorf("the proof is %q, want %q and %q", proof, before, after)
			}
			if !bytes.Equal(saved, testkit.Must(os.ReadFile(stateFile))(t)) {
				t.Error("the state was changed")
			}
		})
	}
}

func TestAShortenedLogIsCaught(t *testing.T) {
	t.Parallel()
	s, stateFile := watched(t)
	editDatabase(t, s, `DELETE FROM journal WHERE stream = 'public' AND position = 3`)
	editDatabase(t, s, `UPDATE log SET size = 0, root = sha256(''), published_size = 0, published_root = sha256('')`)
	published(t, s)
	verify(t, "", "log", "--state", stateFile, s.URL).want(t, differs, "shrunk from 4 entries to 3", "saved as proof")
}

func TestARunThatIsAcceptedTwiceIsCaught(t *testing.T) {
	t.Parallel()
	s, _ := fourPlayers(t)
	again := new(logtest.Watcher).Check(t, s.URL)[0]
	appendEntries(t, s, 1, again)
	verify(t, "", "leaderboard", s.URL+leaderboardPath).want(t, differs, "entry 4 accepts run "+again.RunID+" again")
	verify(t, "", "log", s.URL).want(t, differs, "entry 4 accepts run "+again.RunID+" again")
}

func TestAMoveWithNoEntryIsCaught(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	_, adder := s.Player("adder")
	play(t, adder, 1, 5)
	editDatabase(t, s, `UPDATE players SET division = 'bot'`)
	play(t, adder, 2, 5)
	verify(t, "", "leaderboard", s.URL+leaderboardPath+"?game=1").want(t, differs, "no entry moved them there")
}

func TestOnlyASignedRotationIsFollowed(t *testing.T) {
	t.Parallel()
	s, stateFile := watched(t)
	first := testkit.Must(s.Client.Log(t.Context()))(t).Keys[0]
	testkit.Must(s.Core.RotateKey(t.Context()))(t)
	testkit.Must(s.Core.RotateKey(t.Context()))(t)
	verify(t, "", "log", "--state", stateFile, s.URL).want(t, allWell, "new, and signed by the pinned key")

	fileKey := testkit.Must(receipt.GenerateKey())(t)
	moved := s.Another(apitest.WithService(func(c *service.Config) { c.ReceiptKey = fileKey }))
	verify(t, "", "log", "--key", first, moved.URL).want(t, allWell, "new, and signed by the pinned key")
	verify(t, "", "log", "--state", stateFile, moved.URL).want(t, allWell, "new, and signed by the pinned key")

	unsigned := testkit.Must(receipt.GenerateKey())(t)
	usurper := s.Another(apitest.WithService(func(c *service.Config) { c.ReceiptKey = unsigned }))
	verify(t, "", "log", "--state", stateFile, usurper.URL).want(t, differs, "signed neither by the pinned key")
	verify(t, "", "log", "--state", stateFile, "--key", testkit.Must(receipt.NewSigner(unsigned))(t).VerifierKey(),
		usurper.URL).want(t, allWell, "extends")
}

func TestANewOriginIsFollowedOnlyIfNothingWasLost(t *testing.T) {
	t.Parallel()
	s, stateFile := watched(t)
	origin := testkit.Must(s.Core.NewLogOrigin(t.Context()))(t)
	verify(t, "", "log", "--state", stateFile, s.URL).want(t, allWell, origin+": sound", "a new origin", "extends")

	origin = testkit.Must(s.Core.NewLogOrigin(t.Context()))(t)
	rewriteLog(t, s, `"score":30`, `"score":31`)
	verify(t, "", "log", "--state", stateFile, s.URL).want(t, differs, "origin has changed", origin, "new state file")
	verify(t, "", "log", "--state", stateFile+"2", s.URL).want(t, allWell, origin+": sound")
}

func TestAStateFileOpensHoweverAnEditorSavedIt(t *testing.T) {
	t.Parallel()
	s, stateFile := watched(t)
	saved := strings.ReplaceAll(string(testkit.Must(os.ReadFile(stateFile))(t)), "\n", "\r\n")
	for _, encoding := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		testkit.Must(0, os.WriteFile(stateFile, testkit.Must(encoding.NewEncoder().Bytes([]byte(saved)))(t), 0o600))(t)
		verify(t, "", "log", "--state", stateFile, s.URL).want(t, allWell, "extends the checkpoint of 4 entries")
	}
}

func TestABadKeyOrStateIsRefusedAndLeftAlone(t *testing.T) {
	t.Parallel()
	s, stateFile := watched(t)
	secret := testkit.Must(receipt.GenerateKey())(t)
	verify(t, "", "log", "--key", "snakeproof+1+AAAA", s.URL).want(t, invalid, "--key", "mistyped")
	verify(t, "", "log", "--key", secret, s.URL).want(t, invalid, "secret")
	verify(t, "", "log", "--state", filepath.Dir(stateFile), s.URL).want(t, invalid, "--state")
	for _, content := range []string{
		"a shopping list", good, strings.Replace(string(testkit.Must(os.ReadFile(stateFile))(t)), `\n4\n`, `\n3\n`, 1),
	} {
		testkit.Must(0, os.WriteFile(stateFile, []byte(content), 0o600))(t)
		verify(t, "", "log", "--state", stateFile, s.URL).want(t, invalid, "left as it is")
		if string(testkit.Must(os.ReadFile(stateFile))(t)) != content {
			t.Errorf("%q was overwritten", content)
		}
	}
}

func TestVersion(t *testing.T) {
	verify(t, "", "--version").want(t, allWell, "verify (devel)\n")
}

func FuzzParseState(f *testing.F) {
	f.Add([]byte(`{"key":"snakeproof+928abcd2+AZp2UZR3VMz2JLah/jSdOjYC62E5c67Q2io6DB1IASpN",` +
		`"checkpoint":"o\n1\nAAAA\n\n— o AAAAAAAA\n"}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if key, latest, err := parseState(text); err == nil && (key.IsZero() || latest.Origin == "" || latest.N < 0) {
			t.Errorf("%q gave the key %v and the checkpoint %+v", text, key, latest)
		}
	})
}
