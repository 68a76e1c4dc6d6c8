package intake

import (
	"context"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/rejections"
	"github.com/snakeproof/snakeproof/replay"
)

// acceptance is a moderator's part in a submission.
type acceptance struct {
	action model.Action
	// season is that of the rejected attempt.
	season model.SeasonSeq
}

// ErrNotAcceptable refuses a run that dropping its claim would not mend.
var ErrNotAcceptable = model.Refuse(model.Conflict,
	"only an attempt that was rejected with claim_mismatch can be accepted")

// Accept submits the replay of a rejected attempt for its player, without its claim and with no ticket.
func (in *Intake) Accept(
	ctx context.Context, attempt *model.Run, r replay.Replay, by model.Caller, reason string,
) (Result, error) {
	switch {
	case attempt.Code != replay.ClaimMismatch:
		return Result{}, ErrNotAcceptable
	case attempt.Sealed:
		return Result{}, model.Refuse(model.Conflict,
			"accepting this attempt would give away its competition's deal: wait until that has ended")
	}
	player := attempt.Player
	token, err := store.Read(ctx, in.db.Tokens, func(tx *store.Tx) (accounts.TokenHash, error) {
		return accounts.TokenOf(tx, player.Seq)
	})
	if err != nil {
		return Result{}, err
	}
	r.Claim = replay.Claim{}
	labels := Labels{Mode: attempt.Season.Mode, Client: attempt.Client}
	s := in.Simulate(model.Caller{ID: player.ID, Seq: player.Seq}, r, labels)
	s.acceptance = &acceptance{
		model.Action{Name: accounts.ActionAccept, By: by, PlayerID: player.ID, RunID: s.run().ID, Reason: reason},
		attempt.Season.Seq,
	}
	result, err := in.submit(ctx, token, s)
	if model.CodeOf(err) == model.Unauthorized {
		return result, model.Refuse(model.Unavailable, "the player's account has just changed; try again")
	} else if err != nil {
		return result, err
	}
	return result, in.db.Writes.Write(ctx, func(tx *store.Tx) error {
		rejections.MarkAccepted(tx, attempt.Seq)
		return accounts.AddHistory(tx, result.Run)
	})
}
