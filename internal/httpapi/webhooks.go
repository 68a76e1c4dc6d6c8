package httpapi

import (
	"encoding/json"
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/service/webhooks"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func (s *server) webhookRoutes() []route {
	return []route{
		{http.MethodPost, "/v1/webhooks", admin, limits.Write, s.addWebhook, nil},
		{http.MethodGet, "/v1/webhooks", admin, limits.Read, s.webhooks, nil},
		{http.MethodDelete, "/v1/webhooks/{id}", admin, limits.Write, s.deleteWebhook, nil},
		{http.MethodPost, "/v1/webhooks/{id}/retry", admin, limits.Write, s.retryWebhook, nil},
		{http.MethodPost, "/v1/webhooks/{id}/test", admin, limits.Write, s.testWebhook, nil},
	}
}

// textList also reads {}, which is how Lua writes an empty list.
type textList []string

func (l *textList) UnmarshalJSON(text []byte) error {
	var object map[string]any
	if json.Unmarshal(text, &object) == nil && len(object) == 0 {
		return nil
	}
	return json.Unmarshal(text, (*[]string)(l))
}

func (s *server) addWebhook(c *call) error {
	var body struct {
		URL    string          `json:"url"`
		Events textList        `json:"events"`
		Format webhooks.Format `json:"format"`
	}
	if err := c.decode(&body); err != nil {
		return err
	}
	if err := s.CatchUp(c.context()); err != nil { // What happened before this request is not announced.
		return err
	}
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		created, err := webhooks.Create(tx, webhooks.Subscription{URL: body.URL, Events: body.Events, Format: body.Format})
		answer := wireWebhook(created)
		answer.Secret = created.Secret
		return service.Outcome{Status: http.StatusCreated, Body: answer}, err
	})
}

func (s *server) webhooks(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		all, err := webhooks.All(tx)
		return map[string]any{"webhooks": xslices.Map(all, wireWebhook)}, err
	})
}

func (s *server) deleteWebhook(c *call) error {
	return s.writeEmpty(c, func(tx *store.Tx) error { return webhooks.Delete(tx, c.subject()) })
}

func (s *server) retryWebhook(c *call) error {
	return s.writeEmpty(c, func(tx *store.Tx) error { return webhooks.Retry(tx, c.subject()) })
}

func (s *server) testWebhook(c *call) error {
	return s.writeEmpty(c, func(tx *store.Tx) error { return webhooks.Test(tx, c.subject()) })
}

func wireWebhook(w webhooks.Webhook) client.Webhook {
	wire := client.Webhook{
		ID: w.ID, WebhookRequest: client.WebhookRequest{URL: w.URL, Events: w.Events, Format: string(w.Format)},
		CreatedAt: w.CreatedAt, Failures: w.Failures, Disabled: w.DueAt == nil, Testing: w.TestAt != nil,
	}
	if last := w.Last; last.At != nil {
		wire.LastResult = &client.WebhookResult{
			At: *last.At, Event: last.Event, OK: last.Error == "", Status: last.Status, Error: last.Error,
		}
	}
	if w.SkippedAt != nil {
		wire.LastSkip = &client.WebhookSkip{At: *w.SkippedAt, Reason: w.SkippedReason}
	}
	if w.Failures > 0 {
		wire.RetryAt = w.DueAt
	}
	return wire
}
