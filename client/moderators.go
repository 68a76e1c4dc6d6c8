package client

import (
	"context"
	"net/http"
	"time"
)

// Moderator is a named token that can rule on runs and players.
type Moderator struct {
	ID        string     `json:"id"`
	Name      string     `json:"name"`
	CreatedAt time.Time  `json:"created_at"`
	RevokedAt *time.Time `json:"revoked_at"`
	// Suspended is true from a restore until [Client.ResumeModerator].
	Suspended bool `json:"suspended,omitempty"`
	// Token is set only by [Client.AddModerator]. The service cannot show it again.
	Token string `json:"token,omitempty"`
	// SignInLink is set only by [Client.AddModerator]. Hand a person this, and a program the token.
	SignInLink *SignInLink `json:"sign_in_link,omitempty"`
}

// AddModerator issues a moderator's token. It needs the admin.
func (c *Client) AddModerator(ctx context.Context, name string) (Moderator, error) {
	body := map[string]string{"name": name}
	return call[Moderator](ctx, c, request{method: http.MethodPost, path: "/v1/moderators", body: body})
}

// Moderators lists all moderators, revoked ones too. It needs the admin.
func (c *Client) Moderators(ctx context.Context) ([]Moderator, error) {
	answer, err := call[struct{ Moderators []Moderator }](ctx, c, get("/v1/moderators", nil))
	return answer.Moderators, err
}

// ResumeModerator ends the suspension that a restore put on a moderator. It needs the admin.
func (c *Client) ResumeModerator(ctx context.Context, id string) error {
	return c.callForNothing(ctx, request{method: http.MethodPost, path: pathOf("/v1/moderators/%s/resume", id)})
}

// RevokeModerator ends a moderator's token. Their actions stay in the history. It needs the admin.
func (c *Client) RevokeModerator(ctx context.Context, id string) error {
	return c.callForNothing(ctx, request{method: http.MethodDelete, path: pathOf("/v1/moderators/%s", id)})
}
