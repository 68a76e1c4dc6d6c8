package client

import (
	"context"
	"net/http"
	"strconv"
	"time"
)

// Rejection is a group of the kept attempts that were rejected alike.
type Rejection struct {
	ID int64 `json:"id,string"`
	// Client is nil for attempts with no label, and LikelyCause for those whose audit names none.
	Client      *string `json:"client"`
	Mode        string  `json:"mode"`
	Code        string  `json:"code"`
	LikelyCause *string `json:"likely_cause"`
	Runs        int     `json:"runs"`
	Players     int     `json:"players"`
	// Accepted counts the attempts of which a run has been made. Accepting is true while more are on their way.
	Accepted  int  `json:"accepted"`
	Accepting bool `json:"accepting"`
	// LastAt and RunID are those of the latest attempt.
	LastAt time.Time `json:"last_at"`
	RunID  string    `json:"run_id"`
}

// RejectionPage is a part of the list of rejections.
type RejectionPage struct {
	Rejections []Rejection `json:"rejections"`
	NextCursor Cursor      `json:"next_cursor"`
}

// Day is what was sent on one UTC day. Runs leaves out the rejected attempts.
type Day struct {
	Day      string `json:"day"`
	Players  int    `json:"players"`
	Runs     int    `json:"runs"`
	Rejected int    `json:"rejected"`
}

// Rejections returns a page of the groups, the largest first. It is for moderators.
func (c *Client) Rejections(ctx context.Context, page Page) (RejectionPage, error) {
	return call[RejectionPage](ctx, c, get("/v1/rejections", page.values()))
}

// AcceptRun makes a run of an attempt whose claim was wrong, at the score that the rules give. It is for moderators.
func (c *Client) AcceptRun(ctx context.Context, id, reason string) (Submission, error) {
	return call[Submission](ctx, c, accept(pathOf("/v1/runs/%s/accept", id), reason))
}

// AcceptRejections starts [Client.AcceptRun] for each attempt that a group has now.
func (c *Client) AcceptRejections(ctx context.Context, id int64, reason string) (Rejection, error) {
	return call[Rejection](ctx, c, accept("/v1/rejections/"+strconv.FormatInt(id, 10)+"/accept", reason))
}

func accept(path, reason string) request {
	return request{method: http.MethodPost, path: path, body: map[string]string{"reason": reason}}
}
