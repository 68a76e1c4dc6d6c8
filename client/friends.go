package client

import (
	"context"
	"net/http"
)

// Friends lists the players whom the token's player follows, by name.
func (c *Client) Friends(ctx context.Context) ([]PlayerRef, error) {
	answer, err := call[struct{ Friends []PlayerRef }](ctx, c, get("/v1/me/friends", nil))
	return answer.Friends, err
}

// AddFriend adds a player to that list. The friend is not asked or told.
func (c *Client) AddFriend(ctx context.Context, id string) error {
	return c.callForNothing(ctx, request{method: http.MethodPut, path: pathOf("/v1/me/friends/%s", id)})
}

// RemoveFriend takes a player off that list.
func (c *Client) RemoveFriend(ctx context.Context, id string) error {
	return c.callForNothing(ctx, request{method: http.MethodDelete, path: pathOf("/v1/me/friends/%s", id)})
}
