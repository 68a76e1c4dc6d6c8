package client_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

func TestOnlyReadsFollowARedirect(t *testing.T) {
	moved := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/new" {
			http.Redirect(w, r, "/new", http.StatusMovedPermanently)
			return
		}
		_, _ = io.WriteString(w, `{"name":"adder"}`)
	}))
	defer moved.Close()
	for _, options := range [][]client.Option{nil, {client.WithHTTPClient(moved.Client())}} {
		c, err := client.New(moved.URL, options...)
		if err != nil {
			t.Fatal(err)
		}
		if player, err := c.Player(t.Context(), "id"); err != nil || player.Name != "adder" {
			t.Errorf("a read gave %+v, %v", player, err)
		}
		ban := failure(c.ChangePlayer(t.Context(), "id", client.PlayerChange{Banned: new(true)}))
		for _, err := range []error{ban, c.DeletePlayer(t.Context(), "id")} {
			if err == nil || !strings.Contains(err.Error(), moved.URL+"/new") {
				t.Errorf("a write gave %v", err)
			}
		}
	}
}
