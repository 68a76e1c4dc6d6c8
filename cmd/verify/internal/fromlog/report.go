package fromlog

import (
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
)

// Report is the outcome of checking a leaderboard or a competition's standings.
type Report struct {
	// Leaderboard says in words which one was checked.
	Leaderboard string       `json:"leaderboard"`
	Entries     int          `json:"entries"`
	Differences []Difference `json:"differences"`
	// Log is nil if the log itself is unsound.
	Log        *LogSummary `json:"log,omitempty"`
	NotChecked []string    `json:"not_checked,omitempty"`
	// Proof names the files in which checkpoints that disagree were saved.
	Proof []string `json:"proof,omitempty"`
}

// LogSummary names the checkpoint that a leaderboard was compared with.
type LogSummary struct {
	Origin string `json:"origin"`
	Size   int64  `json:"size"`
	// Moved counts the players whose entries changed during the check.
	Moved int `json:"moved"`
}

// Difference is one thing that a leaderboard shows wrongly.
type Difference struct {
	// Player and RunID are zero for a difference in the leaderboard as a whole.
	Player client.PlayerRef `json:"player,omitzero"`
	RunID  string           `json:"run_id,omitempty"`
	remote.Mismatch
}

type differences []Difference

func (ds *differences) add(player client.PlayerRef, runID string, ms ...remote.Mismatch) {
	for _, m := range ms {
		*ds = append(*ds, Difference{Player: player, RunID: runID, Mismatch: m})
	}
}
