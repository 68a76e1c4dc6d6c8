package client

import (
	"context"
	"encoding/json"
	"net/url"
	"strings"
)

// Log describes the public log. Nothing in it is signed but the rotations.
type Log struct {
	// Origin is the first line of the log's checkpoints.
	Origin string `json:"origin"`
	// Keys verify the checkpoints, the current one first.
	Keys []string `json:"keys"`
	Size int64    `json:"size"`
	// Pending counts the entries that have been stored, and will be in the next checkpoints.
	Pending int64 `json:"pending"`
	// Rotations are signed notes in which a retired key names its successor, oldest first.
	Rotations []string `json:"rotations"`
	// Reranking has the ids of up to 100 players whose entries have yet to follow a ruling, a ban, a move or a deletion.
	Reranking []string `json:"reranking"`
}

// LogPlace is where the public log records that a run was accepted.
type LogPlace struct {
	// Index counts from 0. It is nil for the moment that a new run takes to get there.
	Index *int64 `json:"index"`
	// Size is that of the latest checkpoint.
	Size int64 `json:"size"`
}

// RunReplay is a run's replay, with the standing of the run and of its player.
type RunReplay struct {
	RunID    string   `json:"run_id"`
	Status   Status   `json:"status,omitzero"`
	Division Division `json:"division,omitzero"`
	Banned   bool     `json:"banned,omitzero"`
	// Replay is nil for a run that is unknown, erased or sealed.
	Replay json.RawMessage `json:"replay,omitzero"`
}

// Log describes the service's public log.
func (c *Client) Log(ctx context.Context) (Log, error) {
	return call[Log](ctx, c, get("/v1/log", nil))
}

// LogFile returns a file of the public log by its path in c2sp.org/tlog-tiles, such as "checkpoint" or
// "tile/entries/000".
func (c *Client) LogFile(ctx context.Context, path string) ([]byte, error) {
	body, _, err := c.fetch(ctx, get("/log/"+path, nil))
	return body, err
}

// LogPlace returns an accepted run's place in the public log.
func (c *Client) LogPlace(ctx context.Context, runID string) (LogPlace, error) {
	return call[LogPlace](ctx, c, get(pathOf("/v1/runs/%s/log", runID), nil))
}

// Replays downloads the replays of up to 250 runs, in order. When they are long, it returns only the first few: ask
// again for the rest.
func (c *Client) Replays(ctx context.Context, runIDs []string) ([]RunReplay, error) {
	// Commas need no escaping in a query, and escaped they would make the address too long for some proxies.
	list := strings.ReplaceAll(url.QueryEscape(strings.Join(runIDs, ",")), "%2C", ",")
	answer, err := call[struct{ Replays []RunReplay }](ctx, c, get("/v1/replays?runs="+list, nil))
	return answer.Replays, err
}
