package client

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/replay"
)

// Verification is the audit of a replay that was not stored.
type Verification struct {
	audit.Audit
	Replay replay.Replay `json:"replay"`
}

// Verify has the service audit a replay, without storing it.
func (c *Client) Verify(ctx context.Context, r replay.Replay) (Verification, error) {
	body := json.RawMessage(r.Canonical())
	if r.AppleCells != nil { // the hint is in no canonical form
		cells, err := json.Marshal(r.AppleCells)
		if err != nil {
			return Verification{}, err
		}
		body = fmt.Appendf(body[:len(body)-1], `,"apple_cells":%s}`, cells)
	}
	return call[Verification](ctx, c, request{method: http.MethodPost, path: "/v1/verify", body: body})
}

// Audit returns the account of a stored run.
func (c *Client) Audit(ctx context.Context, runID string) (audit.Audit, error) {
	return call[audit.Audit](ctx, c, get(pathOf("/v1/runs/%s/audit", runID), nil))
}

// Receipt returns the service's signed note for an accepted run. Package receipt checks it.
func (c *Client) Receipt(ctx context.Context, runID string) ([]byte, error) {
	body, _, err := c.fetch(ctx, get(pathOf("/v1/runs/%s/receipt", runID), nil))
	return body, err
}

// ReceiptKeys returns the keys that verify the service's receipts, the current one first.
func (c *Client) ReceiptKeys(ctx context.Context) ([]string, error) {
	answer, err := call[struct{ Keys []string }](ctx, c, get("/v1/receipt-keys", nil))
	return answer.Keys, err
}
