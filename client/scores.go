package client

import (
	"context"
	"time"

	"github.com/snakeproof/snakeproof/engine"
)

// Score is a verified run, as a point of its player's progress.
type Score struct {
	RunID       string       `json:"run_id"`
	Mode        string       `json:"mode"`
	Season      int          `json:"season"`
	Board       engine.Board `json:"board"`
	Score       int          `json:"score"`
	SubmittedAt time.Time    `json:"submitted_at"`
	// CompetitionOnly is true for a run that ranks only in its competition: on a shared deal, or a person's program.
	CompetitionOnly bool `json:"competition_only"`
}

// Scores returns a player's latest verified runs, a sample of the earlier ones and their bests, oldest first.
func (c *Client) Scores(ctx context.Context, playerID string) ([]Score, error) {
	answer, err := call[struct{ Scores []Score }](ctx, c, get(pathOf("/v1/players/%s/scores", playerID), nil))
	return answer.Scores, err
}
