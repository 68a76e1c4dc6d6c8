package client

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
)

// ModeName chooses a mode's leaderboards, as an [engine.Board] does those of the mode that is named after it.
type ModeName string

func (n ModeName) String() string { return string(n) }

// ModeRequest describes a new mode. Its title is by default its name.
type ModeRequest struct {
	Name  string       `json:"name"`
	Title string       `json:"title"`
	Board engine.Board `json:"board"`
	Rules engine.Rules `json:"rules"`
}

// Mode is a name for a board and its rules, with leaderboards of its own.
type Mode struct {
	ModeRequest
	Season int `json:"season"`
	// Open is false for a mode that takes no new run outside a competition.
	Open      bool   `json:"open"`
	MaxScore  int    `json:"max_score"`
	DailyGame uint32 `json:"daily_game"`
	// FlagsOff are the flags whose reasoning does not hold under the mode's rules.
	FlagsOff []FlagOff `json:"flags_off"`
}

// FlagOff is a flag that is not raised in a mode.
type FlagOff struct {
	Flag string `json:"flag"`
	// Partly is true if some of its signs are still looked for.
	Partly bool   `json:"partly"`
	Reason string `json:"reason"`
}

// ModeChange sets those of a mode's fields that are not nil.
type ModeChange struct {
	Title *string `json:"title,omitzero"`
	Open  *bool   `json:"open,omitzero"`
}

// Modes returns every mode, the closed ones too.
func (c *Client) Modes(ctx context.Context) ([]Mode, error) {
	return c.SomeModes(ctx, 0)
}

// SomeModes returns up to limit modes, the open ones first. With names, it returns only those. A limit of 0 is none.
func (c *Client) SomeModes(ctx context.Context, limit int, names ...string) ([]Mode, error) {
	query := url.Values{}
	setNumber(query, "limit", int64(limit))
	setText(query, "names", strings.Join(names, ","))
	answer, err := call[struct{ Modes []Mode }](ctx, c, get("/v1/modes", query))
	return answer.Modes, err
}

// Mode returns a mode with its daily deal for a UTC day, or for today if day is empty.
func (c *Client) Mode(ctx context.Context, name, day string) (Mode, error) {
	query := url.Values{}
	setText(query, "day", day)
	return call[Mode](ctx, c, get(pathOf("/v1/modes/%s", name), query))
}

// CreateMode is for the admin.
func (c *Client) CreateMode(ctx context.Context, r ModeRequest) (Mode, error) {
	return call[Mode](ctx, c, request{method: http.MethodPost, path: "/v1/modes", body: r})
}

// ChangeMode is for the admin.
func (c *Client) ChangeMode(ctx context.Context, name string, change ModeChange) (Mode, error) {
	return call[Mode](ctx, c, request{method: http.MethodPatch, path: pathOf("/v1/modes/%s", name), body: change})
}

// StartSeason gives a mode empty leaderboards, and keeps the old ones readable. It is for the admin.
func (c *Client) StartSeason(ctx context.Context, name string) (Mode, error) {
	return call[Mode](ctx, c, request{method: http.MethodPost, path: pathOf("/v1/modes/%s/seasons", name)})
}
