package client

import (
	"context"
	"iter"
	"net/http"
	"time"
)

// DisputeStatus says whether a dispute awaits a ruling.
type DisputeStatus string

// The statuses of a dispute.
const (
	Open   DisputeStatus = "open"
	Closed DisputeStatus = "closed"
)

// Decision is a moderator's answer to a dispute.
type Decision string

// The decisions.
const (
	Keep       Decision = "keep"
	Disqualify Decision = "disqualify"
)

// Dispute is a doubt about a run. A run has at most one that is open.
type Dispute struct {
	ID     string        `json:"id"`
	Status DisputeStatus `json:"status"`
	RunID  string        `json:"run_id"`
	Run    Run           `json:"run"`
	// Rank is the all-time rank that the run's result is worth now, or nil if no ruling could make it rank.
	Rank     *int      `json:"rank"`
	OpenedAt time.Time `json:"opened_at"`
	// Reasons are the first 100, oldest first. A player is shown only their own.
	Reasons []Complaint `json:"reasons"`
	// Ruling is what closed the dispute, or nil.
	Ruling *Action `json:"ruling"`
}

// Complaint is one reason for a dispute.
type Complaint struct {
	// Player is nil when the service itself complains, about a flag or a repeat.
	Player *PlayerRef `json:"player"`
	RunID  string     `json:"run_id"`
	Reason string     `json:"reason"`
	At     time.Time  `json:"at"`
}

// DisputePage is a part of a list of disputes.
type DisputePage struct {
	Disputes   []Dispute `json:"disputes"`
	NextCursor Cursor    `json:"next_cursor"`
	// Erased is set only on the first page of [Client.MyDisputes].
	Erased []ErasedRun `json:"erased,omitempty"`
}

// ErasedRun is a run about which the player had complained, and which was erased with its owner's account.
type ErasedRun struct {
	RunID       string    `json:"run_id"`
	ByModerator bool      `json:"by_moderator"`
	At          time.Time `json:"at"`
}

// Dispute opens a dispute about a run, or adds the reason to the one that is open.
func (c *Client) Dispute(ctx context.Context, runID, reason string) (Dispute, error) {
	body := map[string]string{"reason": reason}
	return call[Dispute](ctx, c, request{method: http.MethodPost, path: pathOf("/v1/runs/%s/disputes", runID), body: body})
}

// Disputes returns a page of the open disputes, the best-ranked run first, or of the closed
// ones, the latest ruling first. It needs a moderator.
func (c *Client) Disputes(ctx context.Context, status DisputeStatus, page Page) (DisputePage, error) {
	query := page.values()
	setText(query, "status", string(status))
	return call[DisputePage](ctx, c, get("/v1/disputes", query))
}

// AllDisputes iterates over what [Client.Disputes] lists.
func (c *Client) AllDisputes(ctx context.Context, status DisputeStatus) iter.Seq2[Dispute, error] {
	return walk("", func(at Cursor) ([]Dispute, Cursor, error) {
		page, err := c.Disputes(ctx, status, Page{Cursor: at})
		return page.Disputes, page.NextCursor, err
	})
}

// DisputeByID returns a dispute to a moderator, to a player who complained in it, or to its run's owner.
func (c *Client) DisputeByID(ctx context.Context, id string) (Dispute, error) {
	return call[Dispute](ctx, c, get(pathOf("/v1/disputes/%s", id), nil))
}

// MyDisputes returns a page of the disputes about the player's runs, and of those in which they complained, newest
// first.
func (c *Client) MyDisputes(ctx context.Context, page Page) (DisputePage, error) {
	return call[DisputePage](ctx, c, get("/v1/me/disputes", page.values()))
}

// Rule closes a dispute. It needs a moderator.
func (c *Client) Rule(ctx context.Context, disputeID string, decision Decision, reason string) (Dispute, error) {
	body := map[string]string{"decision": string(decision), "reason": reason}
	path := pathOf("/v1/disputes/%s/ruling", disputeID)
	return call[Dispute](ctx, c, request{method: http.MethodPost, path: path, body: body})
}

// SetRunStatus makes a run [Disqualified] or [Verified], and closes its open dispute. It needs a moderator.
func (c *Client) SetRunStatus(ctx context.Context, runID string, status Status, reason string) (Run, error) {
	body := map[string]string{"status": string(status), "reason": reason}
	return call[Run](ctx, c, request{method: http.MethodPut, path: pathOf("/v1/runs/%s/status", runID), body: body})
}
