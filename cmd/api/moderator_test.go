package main

import (
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

func TestTheModeratorCommandPrintsALinkThatWorks(t *testing.T) {
	s := apitest.Start(t)
	for address, flags := range map[string][]string{
		"http://127.0.0.1:8080":     nil,
		"http://127.0.0.1:9000":     {"--addr", ":9000"},
		"http://[::1]:9000":         {"--addr", "[::1]:9000"},
		"https://example.com/snake": {"--addr", ":9000", "--public-url", "https://example.com/snake/"},
	} {
		status, stdout, stderr := api(t, append(flags, "--database-url", s.DatabaseURL, "moderator", "mongoose")...)
		_, token, found := strings.Cut(strings.TrimSpace(stdout), "\n"+address+"/moderate#token=")
		if status != exitOK || !found {
			t.Fatalf("%q: status %d, %s%s; want a link to %s", flags, status, stdout, stderr, address)
		}
		if _, err := s.Client.As(token).Disputes(t.Context(), client.Open, client.Page{}); err != nil {
			t.Errorf("the link's token: %v", err)
		}
	}
	if status, _, stderr := api(t, "--database-url", s.DatabaseURL, "moderator", " "); status != exitUsage || !strings.Contains(stderr, "name") {
		t.Errorf("a blank name: status %d, %s", status, stderr)
	}
}
