package moderation

import (
	"context"
	"strings"

	"github.com/snakeproof/snakeproof/internal/fairplay"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
)

// Hold tells its owner why a run is held.
type Hold struct {
	Message string
	// MoveReleases is true if the owner's move to the bot division would release the run.
	MoveReleases bool
}

// Explain says in plain words why a held run waits, and what its owner can do.
func (m *Moderation) Explain(ctx context.Context, run *model.Run) (Hold, error) {
	const waits = "This run is stored, and waits for a moderator before it ranks"
	restrictions, err := store.Read(ctx, m.DB.Reads, func(tx *store.Tx) (map[int64]model.Restriction, error) {
		return copies.Restrictions(tx, []int64{run.Seq})
	})
	switch restriction := restrictions[run.Seq]; {
	case restriction.DisqualifiedRunID != "":
		return Hold{Message: waits + ", because it repeats a run of yours that was disqualified."}, err
	case restriction.Barred:
		return Hold{Message: waits + ", because it repeats a run of a banned or deleted player."}, err
	case !fairplay.Doubted(run):
		return Hold{Message: waits + "."}, err
	}
	doubt, names := "it follows another player's run", []string(nil)
	for _, flag := range run.Flags {
		if names = append(names, flag.Name); flag.Name != evidence.FlagCopied {
			doubt = "it looks like a program's play"
		}
	}
	hold := Hold{
		Message: waits + ", because " + doubt + " (flagged " + strings.Join(names, ", ") + "). " +
			"If you played it yourself, you need do nothing.",
		MoveReleases: !run.Player.Banned,
	}
	if hold.MoveReleases {
		hold.Message += " Programs rank at once in the bot division. Moving your account there releases its runs, " +
			"and only a moderator can move it back."
	}
	return hold, err
}

// CountHeld returns how many runs wait for a moderator, up to 1,000.
func (m *Moderation) CountHeld(ctx context.Context) (int, error) {
	return store.Read(ctx, m.DB.Reads, disputes.CountHeld)
}
