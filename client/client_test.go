package client_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

func TestNewRefusesWhatIsNotAnAddress(t *testing.T) {
	for _, address := range []string{
		"", "127.0.0.1:8080", "service.test", "ftp://service.test", "http://",
		"http://service.test/?a=b", "http://service.test/#a",
	} {
		if _, err := client.New(address); err == nil {
			t.Errorf("New(%q) succeeded", address)
		}
	}
}

func TestAsLeavesTheOriginalAnonymous(t *testing.T) {
	network := scripted(success)
	anonymous := network.client(t)
	ctx := t.Context()
	if err := errors.Join(failure(anonymous.As("secret").Me(ctx)), failure(anonymous.Me(ctx))); err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"Bearer secret", ""} {
		if got := network.sent[i].Header.Get("Authorization"); got != want {
			t.Errorf("request %d has Authorization %q, want %q", i+1, got, want)
		}
	}
}

func TestAnIDStaysInsideItsPathSegment(t *testing.T) {
	network := scripted(success)
	if _, err := network.client(t).Run(t.Context(), "a/b?c#d"); err != nil {
		t.Fatal(err)
	}
	if got, want := network.sent[0].URL.String(), "http://service.test/under/v1/runs/a%2Fb%3Fc%23d"; got != want {
		t.Errorf("asked for %s, want %s", got, want)
	}
}

func TestAnswersFromSomethingElseAreErrors(t *testing.T) {
	for _, test := range []struct {
		answer reply
		want   string
	}{
		{
			reply{status: http.StatusForbidden, body: "<h1>Blocked</h1>"},
			"HTTP 403: the answer did not come from a Snakeproof service",
		},
		{reply{status: http.StatusOK, body: "<h1>Sign in to this network</h1>"}, "not what a Snakeproof service sends"},
		{reply{status: http.StatusOK, body: strings.Repeat(" ", 32<<20) + "{}"}, "over 32 MiB"},
	} {
		network := scripted(test.answer)
		_, err := network.client(t).Me(t.Context())
		if err == nil || !strings.Contains(err.Error(), test.want) || len(network.sent) != 1 {
			t.Errorf("sent %d times, error %v; want once, and %q", len(network.sent), err, test.want)
		}
	}
}
