package client

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"path"
	"runtime/debug"
	"sync"
	"time"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Status is a run's standing. Only a verified run ranks.
type Status string

// The statuses.
const (
	Verified     Status = "verified"
	Rejected     Status = "rejected"
	Held         Status = "held"
	Disqualified Status = "disqualified"
)

// Run is a stored submission. Its result comes from the service's own simulation.
type Run struct {
	ID            string        `json:"id"`
	Player        PlayerRef     `json:"player"`
	Mode          string        `json:"mode"`
	Season        int           `json:"season"`
	Board         engine.Board  `json:"board"`
	Game          uint32        `json:"game,omitzero"`  // 0 while the run is sealed, unless its owner or a moderator asks
	Clock         replay.Clock  `json:"clock,omitzero"` // empty if the rules have their own tick
	Status        Status        `json:"status"`
	Result        engine.Result `json:"result"`
	Flags         []audit.Flag  `json:"flags"`
	Live          bool          `json:"live"`
	NotLiveReason NotLiveReason `json:"not_live_reason"`
	SubmittedAt   time.Time     `json:"submitted_at"`
	// Client names the program that sent the run, if it said.
	Client string `json:"client,omitempty"`
	// Refereed is true for a live run that was reported piece by piece, at its true pace. See [Client.Start].
	Refereed          bool              `json:"refereed"`
	NotRefereedReason NotRefereedReason `json:"not_refereed_reason"`
	// Reviewed is true once a moderator has kept the run.
	Reviewed bool `json:"reviewed"`
	// NotRanked says in plain words why the run counts on no leaderboard. It is empty for one that does.
	NotRanked string `json:"not_ranked,omitempty"`
	// Code and Detail say why a rejected run was rejected.
	Code   replay.Code `json:"code,omitempty"`
	Detail string      `json:"detail,omitempty"`
	// History lists the rulings on the run, oldest first.
	History []Action `json:"history"`
	// Competition is nil unless the run came with a competition's ticket.
	Competition *Participation `json:"competition,omitzero"`
	// Sealed is true until the end of the competition whose shared deal the run is on. Only its
	// owner and moderators then get its game number, its replay, and the text of its flags and rulings.
	Sealed bool `json:"sealed,omitzero"`
}

// Submission is the answer to an accepted run.
type Submission struct {
	Run
	// Rank is the player's all-time rank in the run's season and their division, or nil.
	Rank *int `json:"rank"`
	// PersonalBest is true when this run is the one that holds that rank.
	PersonalBest bool `json:"personal_best"`
	// Warnings name the keys of the replay that were ignored, and say so if it had no claim.
	Warnings []string `json:"warnings,omitempty"`
	// Hold is nil unless the run is [Held].
	Hold *Hold `json:"hold,omitzero"`
	// Created is false when the service already had the run.
	Created bool `json:"-"`
}

// Hold says why a stored run waits for a moderator.
type Hold struct {
	// Message is in plain words, to be shown to the player.
	Message string `json:"message"`
	// MoveReleases is true if the player can release the run by moving to the [Bot] division,
	// with [Client.ChangePlayer].
	MoveReleases bool `json:"move_releases"`
}

// RunPage is a part of a player's history.
type RunPage struct {
	Runs       []Run  `json:"runs"`
	NextCursor Cursor `json:"next_cursor"`
}

// Submit has a replay verified and stored. The ticket is one from [Client.Ticket], or empty.
// A rejected run is a [*Problem] with its Result and RunID. Submitting a replay again is always safe.
func (c *Client) Submit(ctx context.Context, r replay.Replay, ticket string) (Submission, error) {
	return c.SubmitStamped(ctx, r, ticket, "")
}

// SubmitStamped is [Client.Submit] for a run that was reported with [Client.Progress], given the last stamp.
func (c *Client) SubmitStamped(ctx context.Context, r replay.Replay, ticket, stamp string) (Submission, error) {
	return c.SubmitWith(ctx, r, Labels{Ticket: ticket, Stamp: stamp})
}

// Labels are what may be sent beside a replay. Each may be empty.
type Labels struct {
	// Mode says where the run ranks. By default that is the ticket's mode, or else the one that fits the replay.
	Mode          string
	Ticket, Stamp string
	// Client names the program and its version in up to 64 characters, such as "mygame/1.4.0". Rejections are
	// grouped by it, and anyone can read it. By default it comes from the running program's build.
	Client string
}

var thisProgram = sync.OnceValue(func() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return ""
	}
	return fmt.Sprintf("%.64s", path.Base(info.Path)+"/"+info.Main.Version)
})

// SubmitWith is [Client.Submit] with any labels.
func (c *Client) SubmitWith(ctx context.Context, r replay.Replay, labels Labels) (Submission, error) {
	query := url.Values{}
	setText(query, "mode", labels.Mode)
	setText(query, "ticket", labels.Ticket)
	setText(query, "stamp", labels.Stamp)
	setText(query, "client", cmp.Or(labels.Client, thisProgram()))
	submission, status, err := callWithStatus[Submission](ctx, c,
		request{method: http.MethodPost, path: "/v1/runs", query: query, body: r})
	submission.Created = status == http.StatusCreated
	return submission, err
}

// Run returns a run.
func (c *Client) Run(ctx context.Context, id string) (Run, error) {
	return call[Run](ctx, c, get(pathOf("/v1/runs/%s", id), nil))
}

// Replay returns a run's replay as the service sends it, in canonical form. [replay.Parse] reads it.
func (c *Client) Replay(ctx context.Context, runID string) ([]byte, error) {
	body, _, err := c.fetch(ctx, get(pathOf("/v1/runs/%s/replay", runID), nil))
	return body, err
}

// Runs returns a page of a player's runs, newest first.
func (c *Client) Runs(ctx context.Context, playerID string, page Page) (RunPage, error) {
	return call[RunPage](ctx, c, get(pathOf("/v1/players/%s/runs", playerID), page.values()))
}

// AllRuns iterates over a player's runs, newest first.
func (c *Client) AllRuns(ctx context.Context, playerID string) iter.Seq2[Run, error] {
	return walk("", func(at Cursor) ([]Run, Cursor, error) {
		page, err := c.Runs(ctx, playerID, Page{Cursor: at})
		return page.Runs, page.NextCursor, err
	})
}
