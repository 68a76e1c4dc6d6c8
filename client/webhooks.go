package client

import (
	"context"
	"net/http"
	"time"
)

// WebhookRequest says what the service should announce, and where.
type WebhookRequest struct {
	URL string `json:"url"`
	// Events has one or more of "record.set", "dispute.opened", "dispute.closed" and "competition.final".
	Events []string `json:"events"`
	// Format is "standard", the default, or "discord".
	Format string `json:"format,omitempty"`
}

// Webhook is a receiver of the service's events, with the state of its deliveries.
type Webhook struct {
	ID string `json:"id"`
	WebhookRequest
	CreatedAt time.Time `json:"created_at"`
	// Secret verifies the signatures. It is set only by [Client.AddWebhook].
	Secret string `json:"secret,omitempty"`

	// LastResult is nil before the first attempt.
	LastResult *WebhookResult `json:"last_result"`
	// Failures counts the attempts since the last success.
	Failures int `json:"failures"`
	// RetryAt is the time of the next attempt after a failure.
	RetryAt *time.Time `json:"retry_at"`
	// Disabled is true once the receiver has said that it is gone, or a restore has paused the webhook.
	// It lasts until [Client.RetryWebhook].
	Disabled bool `json:"disabled"`
	// Testing is true from [Client.TestWebhook] until LastResult has the test's result.
	Testing bool `json:"testing"`
	// LastSkip is nil if the webhook has never given an event up.
	LastSkip *WebhookSkip `json:"last_skip"`
}

// WebhookSkip says when and why a webhook gave up on delivering something.
type WebhookSkip struct {
	At     time.Time `json:"at"`
	Reason string    `json:"reason"`
}

// WebhookResult is what came of one attempt at a delivery.
type WebhookResult struct {
	At    time.Time `json:"at"`
	Event string    `json:"event"`
	OK    bool      `json:"ok"`
	// Status is the receiver's, or 0 if it did not answer.
	Status int    `json:"status,omitempty"`
	Error  string `json:"error,omitempty"`
}

// AddWebhook has the service announce events from now on. It needs the admin.
func (c *Client) AddWebhook(ctx context.Context, r WebhookRequest) (Webhook, error) {
	return call[Webhook](ctx, c, request{method: http.MethodPost, path: "/v1/webhooks", body: r})
}

// Webhooks lists all webhooks, the oldest first. It needs the admin.
func (c *Client) Webhooks(ctx context.Context) ([]Webhook, error) {
	answer, err := call[struct{ Webhooks []Webhook }](ctx, c, get("/v1/webhooks", nil))
	return answer.Webhooks, err
}

// RetryWebhook ends a failing or disabled webhook's wait for its next attempt. It needs the admin.
func (c *Client) RetryWebhook(ctx context.Context, id string) error {
	return c.callForNothing(ctx, request{method: http.MethodPost, path: pathOf("/v1/webhooks/%s/retry", id)})
}

// TestWebhook has one "webhook.test" message sent to the receiver. It needs the admin.
func (c *Client) TestWebhook(ctx context.Context, id string) error {
	return c.callForNothing(ctx, request{method: http.MethodPost, path: pathOf("/v1/webhooks/%s/test", id)})
}

// DeleteWebhook removes a webhook, with all that it had yet to deliver. It needs the admin.
func (c *Client) DeleteWebhook(ctx context.Context, id string) error {
	return c.callForNothing(ctx, request{method: http.MethodDelete, path: pathOf("/v1/webhooks/%s", id)})
}
