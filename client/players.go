package client

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/snakeproof/snakeproof/engine"
)

// Division keeps people and programs on separate leaderboards.
type Division string

// The divisions.
const (
	Human Division = "human"
	Bot   Division = "bot"
)

// PlayerRef names a player inside a run or an entry.
type PlayerRef struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Player is an account.
type Player struct {
	ID         string    `json:"id"`
	Name       string    `json:"name"`
	Division   Division  `json:"division"`
	Banned     bool      `json:"banned"`
	NameLocked bool      `json:"name_locked"`
	CreatedAt  time.Time `json:"created_at"`
	// BanReason is the moderator's reason for a ban. Only [Client.Me] and [Client.ChangePlayer] give it.
	BanReason string `json:"ban_reason,omitempty"`
	// Accepted tells of the latest runs that a moderator made of rejected attempts. The same two methods give it.
	Accepted []Action `json:"accepted,omitempty"`
	// FormerNames are the latest ten, newest first. Only a moderator's search or list, and an export, give them.
	FormerNames []string `json:"former_names,omitempty"`
	// Stats has one item for each mode in whose current season the player has a verified run.
	Stats []Stats `json:"stats"`
	// Token is set only by [Client.Register]. The service cannot show it again.
	Token string `json:"token,omitempty"`
}

// Stats sums up a player's verified runs in one season.
type Stats struct {
	Mode   string       `json:"mode"`
	Season int          `json:"season"`
	Board  engine.Board `json:"board"`
	Runs   int          `json:"runs"`
	Wins   int          `json:"wins"`
	Apples int          `json:"apples"`
	// Ends counts the runs by outcome. All four outcomes are present.
	Ends map[engine.Outcome]int `json:"ends"`
	// Best is the highest score, and BestRunID the personal best that made it.
	Best      int    `json:"best"`
	BestRunID string `json:"best_run_id"`
	// Rank is the all-time rank in the player's division, or nil.
	Rank *int `json:"rank"`
}

// Registration asks for a new player.
type Registration struct {
	Name     string   `json:"name"`
	Division Division `json:"division,omitempty"`
	// ExternalID is a studio's own id for the player, and needs the admin token. Registering a
	// known one again returns the same player and token.
	ExternalID string `json:"external_id,omitempty"`
}

// PlayerChange changes the fields that are not nil. All but Name need a moderator.
type PlayerChange struct {
	Name       *string   `json:"name,omitempty"`
	Division   *Division `json:"division,omitempty"`
	Banned     *bool     `json:"banned,omitempty"`
	NameLocked *bool     `json:"name_locked,omitempty"`
	// Reason goes into the history with a moderator's change.
	Reason string `json:"reason,omitempty"`
}

// Register creates a player. Pass the answer's Token to [Client.As].
func (c *Client) Register(ctx context.Context, r Registration) (Player, error) {
	return call[Player](ctx, c, request{method: http.MethodPost, path: "/v1/players", body: r})
}

// Player returns a player with their statistics.
func (c *Client) Player(ctx context.Context, id string) (Player, error) {
	return call[Player](ctx, c, get(pathOf("/v1/players/%s", id), nil))
}

// Me returns the player whose token c holds.
func (c *Client) Me(ctx context.Context) (Player, error) {
	return call[Player](ctx, c, get("/v1/me", nil))
}

// PlayerPage is a part of a search's results.
type PlayerPage struct {
	Players    []Player `json:"players"`
	NextCursor Cursor   `json:"next_cursor"`
}

// Players returns a page of all players, newest first. It needs a moderator.
func (c *Client) Players(ctx context.Context, page Page) (PlayerPage, error) {
	return call[PlayerPage](ctx, c, get("/v1/players", page.values()))
}

// FindPlayers returns a page of the players with a word in their name that begins with name, regardless of case,
// accents and apostrophes. An exact match comes first. A moderator also finds former names.
func (c *Client) FindPlayers(ctx context.Context, name string, page Page) (PlayerPage, error) {
	query := page.values()
	query.Set("name", name)
	return call[PlayerPage](ctx, c, get("/v1/players", query))
}

// PlayerByExternalID returns the player with a studio's own id, or nil if there is none. It needs the admin.
func (c *Client) PlayerByExternalID(ctx context.Context, externalID string) (*Player, error) {
	page, err := call[PlayerPage](ctx, c, get("/v1/players", url.Values{"external_id": {externalID}}))
	if err != nil || len(page.Players) == 0 {
		return nil, err
	}
	return &page.Players[0], nil
}

// ChangePlayer renames a player, or applies a moderator's change.
func (c *Client) ChangePlayer(ctx context.Context, id string, change PlayerChange) (Player, error) {
	return call[Player](ctx, c, request{method: http.MethodPatch, path: pathOf("/v1/players/%s", id), body: change})
}

// ReplaceToken returns a new token for a player. The old one stops working.
func (c *Client) ReplaceToken(ctx context.Context, id string) (string, error) {
	answer, err := call[Player](ctx, c, request{method: http.MethodPost, path: pathOf("/v1/players/%s/token", id)})
	return answer.Token, err
}

// DeletePlayer erases a player's name, runs and replays.
func (c *Client) DeletePlayer(ctx context.Context, id string) error {
	return c.callForNothing(ctx, request{method: http.MethodDelete, path: pathOf("/v1/players/%s", id)})
}

// DeletePlayerWithReason is [Client.DeletePlayer] for a moderator, whose reason goes into the history.
func (c *Client) DeletePlayerWithReason(ctx context.Context, id, reason string) error {
	body := map[string]string{"reason": reason}
	return c.callForNothing(ctx, request{method: http.MethodDelete, path: pathOf("/v1/players/%s", id), body: body})
}

// Export writes all that the service holds on a player to w, as one JSON document. It is not
// retried, and only ctx limits how long it takes.
func (c *Client) Export(ctx context.Context, id string, w io.Writer) error {
	patient, transport := *c, *c.http
	patient.http, transport.Timeout = &transport, 0
	response, err := patient.send(ctx, get(pathOf("/v1/players/%s/export", id), nil))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	_, err = io.Copy(w, response.Body)
	return err
}
