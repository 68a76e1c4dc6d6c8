package upgrade

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/postgres/backup"
	"github.com/snakeproof/snakeproof/internal/testkit/scenario"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/receipt"
	"github.com/snakeproof/snakeproof/replay"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// manifest says what a release's files must still mean. Its tokens and keys are for that database alone.
type manifest struct {
	Now        time.Time `json:"now"`
	AdminToken string    `json:"admin_token"`
	// Tokens are by the name of their holder.
	Tokens     map[string]string `json:"tokens"`
	ExternalID string            `json:"external_id"`
	ReceiptKey string            `json:"receipt_key"`
	// Ticket was issued to adder and not yet used. TicketRun is a live run on it, at Now.
	Ticket    string        `json:"ticket"`
	TicketRun replay.Replay `json:"ticket_run"`
	// Stamp makes that run refereed. Log has the public log's files by their paths. The first release had neither.
	Stamp string            `json:"stamp"`
	Log   map[string][]byte `json:"log"`
	// Invite admits to PrivateCompetition. The first two releases had no such thing.
	PrivateCompetition string `json:"private_competition"`
	Invite             string `json:"invite"`
	// Results are by the name of the replay's file.
	Results map[string]engine.Result `json:"results"`
	// Answers are by path.
	Answers map[string]json.RawMessage `json:"answers"`
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eachRelease(t *testing.T, test func(*testing.T, Release, manifest)) {
	Each(t, func(t *testing.T, r Release) {
		var m manifest
		must(0, json.Unmarshal(r.Read(t, "manifest.json"), &m))
		test(t, r, m)
	})
}

func readReplay(t *testing.T, r Release, name string) replay.Replay {
	return scenario.Parsed(t, string(r.Read(t, name)))
}

func TestStoredFilesStillOpen(t *testing.T) {
	eachRelease(t, func(t *testing.T, r Release, m manifest) {
		for name, want := range m.Results {
			if got := readReplay(t, r, name).Verify(); got.Verdict != replay.Verified || got.Result != want {
				t.Errorf("%s: got %+v, want %+v", name, got, want)
			}
		}
		if got := must(replay.Resume(readReplay(t, r, "saved.json"))).Game().Result(); got != m.Results["saved.json"] {
			t.Errorf("the saved game resumed at %+v", got)
		}
		signed := must(receipt.Open(r.Read(t, "win.receipt"), m.ReceiptKey))
		if err := signed.Check(readReplay(t, r, "win.json")); err != nil {
			t.Error(err)
		}
	})
}

// startOn upgrades a release's database, and starts a service on it at the time at which it was left.
func startOn(t *testing.T, url string, m manifest, options ...apitest.Option) *apitest.Service {
	admin := apitest.WithService(func(c *service.Config) { c.AdminToken = m.AdminToken })
	return apitest.Start(t, append(options, apitest.WithClock(apitest.NewClock(m.Now)), Onto(t, url), admin)...)
}

func wantAnswers(t *testing.T, s *apitest.Service, m manifest) {
	t.Helper()
	catchUp(t, s)
	for path, stored := range m.Answers {
		var got, want any
		if json.Unmarshal(fetch(t, s, m.Tokens["mongoose"], path), &got) != nil || json.Unmarshal(stored, &want) != nil {
			t.Fatalf("%s is not JSON", path)
		}
		if lost := firstLoss(got, want); lost != "" {
			t.Errorf("%s%s", path, lost)
		}
	}
}

func TestAStoredBackupStillRestores(t *testing.T) {
	eachRelease(t, func(t *testing.T, r Release, m manifest) {
		ctx, url := t.Context(), pgtest.Empty(t)
		must(backup.Restore(ctx, url, bytes.NewReader(r.Read(t, "backup.dump")), false))
		s := startOn(t, url, m)
		must(0, s.Admin().ResumeModerator(ctx, must(s.Admin().Moderators(ctx))[0].ID))
		delete(m.Answers, "/v1/log") // A restored log has a new origin.
		wantAnswers(t, s, m)
		s.Check()
	})
}

func TestAStoredDatabaseStillOpens(t *testing.T) {
	eachRelease(t, func(t *testing.T, r Release, m manifest) {
		ctx, s := t.Context(), startOn(t, r.Database(t), m)
		wantAnswers(t, s, m)
		for path, stored := range m.Log {
			if got := fetch(t, s, "", path); !bytes.Equal(got, stored) {
				t.Errorf("%s is %.200q, not %.200q", path, got, stored)
			}
		}

		adder, mamba := s.Client.As(m.Tokens["adder"]), s.Client.As(m.Tokens["mamba"])
		win := readReplay(t, r, "win.json")
		live := must(adder.SubmitStamped(ctx, m.TicketRun, m.Ticket, m.Stamp))
		if !live.Live || live.Refereed != (m.Stamp != "") {
			t.Errorf("the ticket or its stamp was not honoured: %q, %q", live.NotLiveReason, live.NotRefereedReason)
		}
		if retry := must(adder.Submit(ctx, win, "")); retry.Created {
			t.Error("a stored run was not known again")
		}
		win.Clock = replay.Blitz
		if copied := must(mamba.Submit(ctx, win, "")); !strings.Contains(fmt.Sprint(copied.Flags), "copied") {
			t.Errorf("a copy of a stored run has the flags %v", copied.Flags)
		}
		repeat := readReplay(t, r, "disqualified.json")
		repeat.Clock = replay.Blitz
		if got := must(mamba.Submit(ctx, repeat, "")); got.Status != client.Held {
			t.Errorf("a repeat of a disqualified run is %s", got.Status)
		}
		if m.Invite != "" {
			must(0, mamba.Enter(ctx, m.PrivateCompetition, m.Invite))
		}
		again := must(s.Admin().Register(ctx, client.Registration{ExternalID: m.ExternalID}))
		if again.Token != m.Tokens["mamba"] {
			t.Error("an external id gave another token")
		}
		s.Check()
	})
}

func fetch(t *testing.T, s *apitest.Service, token, path string) []byte {
	request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL+path, nil))
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return must(io.ReadAll(response.Body))
}

// firstLoss says where got lacks something of want. Later versions may add keys, and reword a detail or a cursor.
func firstLoss(got, want any) string {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key := range want {
			if _, kept := object[key]; kept && (key == "detail" || strings.HasSuffix(key, "_cursor")) {
				continue
			}
			if lost := firstLoss(object[key], want[key]); lost != "" {
				return " ." + key + lost
			}
		}
	case []any:
		list, _ := got.([]any)
		if len(list) != len(want) {
			return fmt.Sprintf(" has %d items, not %d", len(list), len(want))
		}
		for i := range want {
			if lost := firstLoss(list[i], want[i]); lost != "" {
				return fmt.Sprintf(" [%d]%s", i, lost)
			}
		}
	default:
		if got != want {
			return fmt.Sprintf(" is %v, not %v", got, want)
		}
	}
	return ""
}
