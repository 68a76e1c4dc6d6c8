package runs

import (
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
)

// Prior is what a player's stored runs say of a new submission.
type Prior struct {
	// Seq is the stored run's number if this is a retry, and otherwise a new one.
	Seq                             int64
	Retry, TicketUsed, PlayedBefore bool
}

var submitted = store.NewTable(
	store.Column("player bigint", func(r *Record) int64 { return r.Player.Seq }),
	store.Column("game bigint", func(r *Record) int64 { return int64(r.Game) }),
	store.Column("digest bytea", func(r *Record) []byte { return r.Digest[:] }),
	store.Column("ticket bigint", func(r *Record) *int64 { return r.Ticket }),
)

// Priors returns the prior of each record, all of one board. A competition's run that is sent
// again without its ticket is a retry too, or that would publish a sealed one.
func Priors(tx *store.Tx, board engine.Board, records []*Record) ([]Prior, error) {
	args := submitted.Args(records)
	// No index has the board. A player with this many runs on the game number is taken to have played it on this one.
	args["board"], args["sampled"] = board.String(), 20
	return store.Rows(tx, func(p *Prior) []any { return []any{&p.Seq, &p.Retry, &p.TicketUsed, &p.PlayedBefore} }, `
		SELECT coalesce(same.seq, nextval('runs_seq_seq')), same.seq IS NOT NULL,
			s.ticket IS NOT NULL
				AND (SELECT true FROM runs WHERE ticket = s.ticket AND player = s.player LIMIT 1) IS NOT NULL,
			earlier.played
		FROM `+submitted.SQL+` s
		CROSS JOIN LATERAL (
			SELECT count(*) = @sampled OR count(*) FILTER (WHERE board = @board) > 0 AS played
			FROM (
				SELECT board FROM runs WHERE player = s.player AND game = s.game
				ORDER BY `+indexedPart(`digest`)+` LIMIT @sampled
			) few
		) earlier
		LEFT JOIN LATERAL (
			SELECT seq FROM runs WHERE earlier.played AND player = s.player AND game = s.game
				AND `+indexedPart(`digest`)+` = `+indexedPart(`s.digest`)+`
			UNION ALL SELECT seq FROM runs WHERE earlier.played AND player = s.player AND replay_digest = s.digest
			LIMIT 1
		) same ON true
		ORDER BY s.place`, args)
}

// ApplesReached asks for the apples in the player's best ranked run of a new run's deal, or 0 if there is none.
// A new season does not make them forget a deal, so the mode's last ten count.
// On a competition's shared deal, that may be a run which ranks only there.
func ApplesReached(tx *store.Tx, r *Record) store.Pending[int] {
	var apples int
	onGame := leaderboards.Of(0, r.Player.Division, leaderboards.AllRuns, leaderboards.Game(r.Game))
	tx.Queue(`
		SELECT coalesce(max(apples), 0) FROM (
			SELECT (SELECT apples FROM runs WHERE seq = (
				SELECT run FROM entries WHERE player = @player AND leaderboard = s.seq * @step::bigint + @game)) AS apples
			FROM (SELECT seq FROM seasons WHERE mode = @mode ORDER BY number DESC LIMIT 10) s
			UNION ALL (
				SELECT apples FROM runs WHERE @shared AND player = @player AND competition = @competition AND round = @round
				AND not_counted_reason IS NULL AND status = 'verified' ORDER BY score DESC LIMIT 1)
		) ranked`, store.Args{
		"player": r.Player.Seq, "game": onGame, "mode": r.Season.Mode, "step": leaderboards.Main(1, model.Human),
		"shared": r.Competition.SealedUntil != nil, "competition": r.Competition.Seq, "round": r.Competition.Round,
	}).Scan(&apples)
	return store.Later(tx, &apples)
}
