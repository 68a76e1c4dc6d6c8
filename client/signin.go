package client

import (
	"context"
	"net/http"
	"time"
)

// SignInLink signs someone in once. A player opens /account#code=CODE, and a moderator /moderate#code=CODE.
type SignInLink struct {
	Code      string    `json:"code"`
	ExpiresAt time.Time `json:"expires_at"`
}

// SignIn is the player or moderator whom a link signs in.
type SignIn struct {
	// Role is player or moderator.
	Role string `json:"role"`
	ID   string `json:"id"`
	Name string `json:"name"`
	// Token is set only by [Client.SignIn].
	Token string `json:"token,omitempty"`
}

// PlayerSignInLink makes a link in place of the player's last one. A player's own link shares their token with
// another device. Using one that a moderator made replaces the token.
func (c *Client) PlayerSignInLink(ctx context.Context, id string) (SignInLink, error) {
	return call[SignInLink](ctx, c, request{method: http.MethodPost, path: pathOf("/v1/players/%s/sign-in-link", id)})
}

// ModeratorSignInLink makes a link in place of the moderator's last one. Using it replaces their token.
// It needs the admin.
func (c *Client) ModeratorSignInLink(ctx context.Context, id string) (SignInLink, error) {
	path := pathOf("/v1/moderators/%s/sign-in-link", id)
	return call[SignInLink](ctx, c, request{method: http.MethodPost, path: path})
}

// SignIn uses up a link's code. Pass the answer's Token to [Client.As].
func (c *Client) SignIn(ctx context.Context, code string) (SignIn, error) {
	body := map[string]string{"code": code}
	return call[SignIn](ctx, c, request{method: http.MethodPost, path: "/v1/sign-ins", body: body})
}
