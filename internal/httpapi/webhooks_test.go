package httpapi_test

import (
	"net/http"
	"net/http/httptest"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func init() {
	for _, route := range []string{
		"POST /v1/webhooks", "GET /v1/webhooks", "DELETE /v1/webhooks/{id}",
		"POST /v1/webhooks/{id}/retry", "POST /v1/webhooks/{id}/test", "POST /v1/moderators/{id}/resume",
	} {
		audiences[route] = "admin"
	}
	// A test makes many casts, which would soon reach the limit on webhooks.
	castExtras["webhooks"] = func(s Instance) string {
		for _, earlier := range Try(s.Admin().Webhooks(s.Ctx)).Must(s.T) {
			Did(s.Admin().DeleteWebhook(s.Ctx, earlier.ID)).Must(s.T)
		}
		receiver := httptest.NewServer(http.NotFoundHandler())
		s.T.Cleanup(receiver.Close)
		request := client.WebhookRequest{URL: receiver.URL, Events: []string{"competition.final"}}
		return Try(s.Admin().AddWebhook(s.Ctx, request)).Must(s.T).ID
	}
}
