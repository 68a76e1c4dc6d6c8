package main

import (
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestTheModeratorCommandPrintsALinkThatWorks(t *testing.T) {
	s := apitest.Start(t)
	moderator := func(args ...string) (int, string, string) {
		return api(t, append([]string{"--database-url", s.DatabaseURL, "moderator"}, args...)...)
	}
	for _, c := range []struct{ args, address string }{
		{"mongoose", "http://127.0.0.1:8080"},
		{"heron --addr :9000", "http://127.0.0.1:9000"},
		{"Heron --new-link --addr [::1]:9000", "http://[::1]:9000"},
		{"hawk --addr :9000 --public-url https://example.com/snake/", "https://example.com/snake"},
	} {
		status, stdout, stderr := moderator(strings.Fields(c.args)...)
		_, code, found := strings.Cut(strings.TrimSpace(stdout), "\n"+c.address+"/moderate#code=")
		if status != exitOK || !found {
			t.Fatalf("%s: status %d, %s%s; want a link to %s", c.args, status, stdout, stderr, c.address)
		}
		token := testkit.Must(s.Client.SignIn(t.Context(), code))(t).Token
		if _, err := s.Client.As(token).Disputes(t.Context(), client.Open, client.Page{}); err != nil {
			t.Errorf("the link's token: %v", err)
		}
	}
	for want, args := range map[string][]string{
		"name": {" "}, "with --new-link": {"Mongoose"}, "0 moderators": {"owl", "--new-link"},
	} {
		if status, _, stderr := moderator(args...); status != exitUsage || !strings.Contains(stderr, want) {
			t.Errorf("%q: status %d, %s", args, status, stderr)
		}
	}
}
