package client

import (
	"context"
	"iter"
	"net/http"
	"time"
)

// Action is one line of the append-only history of moderation.
type Action struct {
	// Action is what was done. To a run: accept, keep, disqualify, reinstate, hold, release, reopen or close. To a player:
	// ban, unban, rename, lock_name, unlock_name, move_to_bot, move_to_human, replace_token, sign_in_link or
	// delete. To a moderator: add_moderator or revoke_moderator.
	Action      string    `json:"action"`
	By          Actor     `json:"by"`
	PlayerID    string    `json:"player_id,omitempty"`
	RunID       string    `json:"run_id,omitempty"`
	ModeratorID string    `json:"moderator_id,omitempty"`
	Reason      string    `json:"reason"`
	At          time.Time `json:"at"`

	// Only [Client.History] sets the rest. SubjectName is the player's or the moderator's name today, and FormerName
	// the one that a rename replaced.
	SubjectName string `json:"subject_name,omitempty"`
	FormerName  string `json:"former_name,omitempty"`
	// Mode is that of the run. Only the history has it.
	Mode string `json:"mode,omitempty"`
	// RulingID is shared by the actions of one ruling, and is what [Client.Undo] takes.
	RulingID string `json:"ruling_id,omitempty"`
	// Undoable is true while what the action did is in effect, and can be reversed.
	Undoable bool `json:"undoable,omitempty"`
	IsUndo   bool `json:"is_undo,omitempty"`
}

// Actor is who took an action.
type Actor struct {
	// Role is admin or moderator.
	Role string `json:"role"`
	// ID and Name are a moderator's.
	ID   string `json:"id,omitempty"`
	Name string `json:"name,omitempty"`
}

// HistoryPage is a part of the history.
type HistoryPage struct {
	History    []Action `json:"history"`
	NextCursor Cursor   `json:"next_cursor"`
}

// History returns a page of the actions on one player and their runs, or of all actions if
// playerID is empty, newest first. It needs a moderator.
func (c *Client) History(ctx context.Context, playerID string, page Page) (HistoryPage, error) {
	query := page.values()
	setText(query, "player", playerID)
	return call[HistoryPage](ctx, c, get("/v1/history", query))
}

// AllHistory iterates over what [Client.History] lists.
func (c *Client) AllHistory(ctx context.Context, playerID string) iter.Seq2[Action, error] {
	return walk("", func(at Cursor) ([]Action, Cursor, error) {
		page, err := c.History(ctx, playerID, Page{Cursor: at})
		return page.History, page.NextCursor, err
	})
}

// Undo reverses all that is still in effect of a ruling, and opens its disputes again. The reason may be empty.
// It needs a moderator.
func (c *Client) Undo(ctx context.Context, rulingID, reason string) error {
	body := map[string]string{"reason": reason}
	_, _, err := c.fetch(ctx, request{method: http.MethodPost, path: pathOf("/v1/history/%s/undo", rulingID), body: body})
	return err
}
