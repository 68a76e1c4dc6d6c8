package client_test

import (
	"iter"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
)

var board = engine.Board{Width: 12, Height: 12}

// page is a page of any list, with an item for each id.
func page(next string, ids ...string) reply {
	items := make([]string, len(ids))
	for i, id := range ids {
		items[i] = `{"id":"` + id + `","run_id":"` + id + `"}`
	}
	const lists = `"entries":LIST,"runs":LIST,"disputes":LIST,"history":LIST`
	fields := strings.ReplaceAll(lists, "LIST", "["+strings.Join(items, ",")+"]")
	return reply{status: http.StatusOK, body: `{"next_cursor":` + next + `,` + fields + `}`}
}

// collect reads a list to its end, even past an error.
func collect[T any](items iter.Seq2[T, error], id func(T) string) (ids []string) {
	for item, err := range items {
		if err != nil {
			ids = append(ids, "error")
			continue
		}
		ids = append(ids, id(item))
	}
	return ids
}

func TestListsAreWalkedToTheirEnd(t *testing.T) {
	ctx := t.Context()
	lists := map[string]func(*client.Client) []string{
		"entries": func(c *client.Client) []string {
			return collect(c.AllEntries(ctx, board, client.LeaderboardQuery{}), func(e client.Entry) string { return e.RunID })
		},
		"runs": func(c *client.Client) []string {
			return collect(c.AllRuns(ctx, "id"), func(r client.Run) string { return r.ID })
		},
		"disputes": func(c *client.Client) []string {
			return collect(c.AllDisputes(ctx, client.Open), func(d client.Dispute) string { return d.ID })
		},
		"history": func(c *client.Client) []string {
			return collect(c.AllHistory(ctx, ""), func(a client.Action) string { return a.RunID })
		},
	}
	for _, test := range []struct {
		name           string
		replies        []reply
		items, cursors []string
	}{
		{"empty", []reply{page("null")}, nil, []string{""}},
		{
			"with an empty page inside", []reply{page(`"x"`, "a", "b"), page(`"y"`), page("null", "c")},
			[]string{"a", "b", "c"}, []string{"", "x", "y"},
		},
		{
			"failing midway", []reply{page(`"x"`, "a"), {status: http.StatusNotFound}},
			[]string{"a", "error"}, []string{"", "x"},
		},
		{"going in a circle", []reply{page(`"x"`, "a")}, []string{"a", "error"}, []string{"", "x"}},
	} {
		for name, list := range lists {
			t.Run(name+" "+test.name, func(t *testing.T) {
				network := scripted(test.replies...)
				items := list(network.client(t))
				var cursors []string
				for _, request := range network.sent {
					cursors = append(cursors, request.URL.Query().Get("cursor"))
				}
				if !slices.Equal(items, test.items) || !slices.Equal(cursors, test.cursors) {
					t.Errorf("got %q from cursors %q, want %q from %q", items, cursors, test.items, test.cursors)
				}
			})
		}
	}
}

func TestAWalkIsLazyAndStartsAtItsCursorEachTime(t *testing.T) {
	network := scripted(page(`"y"`, "a", "b"))
	query := client.LeaderboardQuery{Period: "today", Limit: 2, Cursor: "x"}
	entries := network.client(t).AllEntries(t.Context(), board, query)
	for range 2 {
		for entry, err := range entries {
			if err != nil || entry.RunID != "a" {
				t.Errorf("the first entry is %q, error %v", entry.RunID, err)
			}
			break
		}
	}
	if len(network.sent) != 2 {
		t.Fatalf("sent %d requests, want one for each walk", len(network.sent))
	}
	for _, request := range network.sent {
		if got, want := request.URL.RawQuery, "cursor=x&limit=2&period=today"; got != want {
			t.Errorf("asked for %s, want %s", got, want)
		}
	}
}
