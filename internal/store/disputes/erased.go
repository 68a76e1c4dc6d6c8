package disputes

import (
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

// maxErasedListed is how many [ErasedRun]s a player is shown.
const maxErasedListed = 20

// ErasedRun is all that a complainant keeps of a dispute whose run was erased with its player's account.
// Even their own words go, since they may name that player.
type ErasedRun struct {
	RunID       string
	ByModerator bool
	At          time.Time
}

// TellOfErasure leaves an [ErasedRun] for each player who complained about one of a deleted player's runs.
func TellOfErasure(tx *store.Tx, doomed []*model.Run, byModerator bool) {
	// Each OFFSET 0 keeps its subquery apart, so that it is one look-up by index, whatever the statistics say.
	tx.Queue(`
		INSERT INTO erased_disputes (player, run_id, by_moderator, erased_at)
		SELECT c.player, (SELECT id FROM runs WHERE seq = d.run), $2, $3
		FROM (SELECT * FROM disputes WHERE run = ANY ($1) OFFSET 0) d,
			LATERAL (SELECT player FROM complaints WHERE dispute = d.seq OFFSET 0) c
		WHERE c.player <> d.player ON CONFLICT DO NOTHING`, runs.Seqs(doomed), byModerator, tx.Now())
}

// Erased returns the latest of the erased runs about which a player had complained.
func Erased(tx *store.Tx, player int64) ([]ErasedRun, error) {
	return store.Rows(tx, func(e *ErasedRun) []any { return []any{&e.RunID, &e.ByModerator, &e.At} }, `
		SELECT run_id, by_moderator, erased_at FROM erased_disputes WHERE player = $1
		ORDER BY erased_at DESC, run_id LIMIT $2`, player, maxErasedListed)
}
