package runs

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// Record is all that is stored in a run's row.
type Record struct {
	model.Run
	Canonical []byte
	// Digest is ReplayDigest, unless the run came with a competition's ticket. It is then salted by that
	// ticket, so that a retry is the same replay with the same ticket. The Salt is not stored here.
	Digest, ReplayDigest Digest
	Salt                 []byte
	// Ticket is the serial number of the ticket that the run spent, if it spent one.
	Ticket *int64
	Hashes copies.Hashes
	// Unindexed is true for a run that [copies.Index] finds by its deal alone.
	Unindexed bool
}

// Key returns the record's key.
func (r *Record) Key() Key { return Key{r.Player.Seq, r.Game, r.Digest} }

// Prior is what a player's stored runs say of a new submission.
type Prior struct {
	// Seq is the stored run's number if this is a retry, and otherwise a new one.
	Seq                             int64
	Retry, TicketUsed, PlayedBefore bool
}

// QueuePriors looks up the prior of each record, all of one board. The list is filled when the queue is flushed.
// A competition's run that is sent again without its ticket is a retry too, or that would publish a sealed one.
func QueuePriors(tx *store.Tx, board engine.Board, records []*Record) []Prior {
	// No index has the board. A player with this many runs on the game number is taken to have played it on this one.
	const sampled = 20
	var (
		priors = make([]Prior, len(records))
		place  int
		p      Prior
	)
	tx.Queue(`
		SELECT s.place, coalesce(same.seq, nextval('runs_seq_seq')), same.seq IS NOT NULL,
			s.ticket IS NOT NULL AND (SELECT true FROM runs WHERE ticket = s.ticket AND player = s.player LIMIT 1) IS NOT NULL, earlier.played
		FROM `+store.Unnest(`player bigint, game bigint, digest bytea, ticket bigint, place`)+` s
		CROSS JOIN LATERAL (
			SELECT count(*) = $6 OR count(*) FILTER (WHERE board = $5) > 0 AS played
			FROM (SELECT board FROM runs WHERE player = s.player AND game = s.game ORDER BY digest LIMIT $6) sample
		) earlier
		LEFT JOIN LATERAL (
			SELECT seq FROM runs WHERE earlier.played AND player = s.player AND game = s.game AND digest = s.digest
			UNION ALL SELECT seq FROM runs WHERE earlier.played AND player = s.player AND replay_digest = s.digest
			LIMIT 1
		) same ON true`,
		xslices.Map(records, func(r *Record) int64 { return r.Player.Seq }),
		xslices.Map(records, func(r *Record) int64 { return int64(r.Game) }),
		xslices.Map(records, func(r *Record) []byte { return r.Digest[:] }),
		xslices.Map(records, func(r *Record) *int64 { return r.Ticket }),
		board.String(), sampled).ForEach([]any{&place, &p.Seq, &p.Retry, &p.TicketUsed, &p.PlayedBefore}, func() error {
		priors[place-1] = p
		return nil
	})
	return priors
}

var insertRuns = `
	INSERT INTO runs (seq, player, game, score, length, ticks, last_apple_tick, id, clock, outcome, status, daily, played_before, unindexed,
		ticket, repeated_at, digest, replay, fingerprint, not_live_reason, not_refereed_reason, rejection_code, rejection_detail, flags,
		competition, round, not_counted_reason, sealed_until, replay_digest, marks, prefixes, copy_keys, board, submitted_at, journal_row)
	SELECT seq, player, game, score, length, ticks, last_apple_tick, id, clock, outcome, status, daily, played_before, unindexed,
		ticket, repeated_at, digest, replay, fingerprint, nullif(not_live, ''), nullif(not_refereed, ''), nullif(code, ''), nullif(detail, ''), flags::jsonb,
		nullif(competition, 0), nullif(round, 0), nullif(not_counted, ''), sealed_until, replay_digest,
		($36::bigint[])[first_repeat:last_repeat], ($37::bigint[])[first_prefix:last_prefix], ($38::bigint[])[first_key:last_key], $39, $40,
		CASE WHEN status <> 'rejected' THEN ` + journal.LatestRow + ` END
	FROM ` + store.Unnest(`seq bigint, player bigint, game bigint, score int, length int, ticks int, last_apple_tick int,
		id text, clock text, outcome text, status text, daily boolean, played_before boolean, unindexed boolean,
		ticket bigint, repeated_at timestamptz, digest bytea, replay bytea, fingerprint bytea, not_live text, not_refereed text, code text, detail text, flags text,
		competition bigint, round int, not_counted text, sealed_until timestamptz, replay_digest bytea,
		first_repeat int, last_repeat int, first_prefix int, last_prefix int, first_key int, last_key int`) + ` r`

// Insert stores runs of one board that were accepted at one time. Unless they are rejected
// attempts, the journal's row for them must be the last that the transaction appended.
func Insert(tx *store.Tx, records []*Record) {
	if len(records) == 0 {
		return
	}
	repeats := store.ListsOf(records, func(r *Record) []int64 { return r.Hashes.Repeats })
	prefixes := store.ListsOf(records, func(r *Record) []int64 { return r.Hashes.Prefixes })
	keys := store.ListsOf(records, func(r *Record) []int64 {
		if r.Unindexed {
			return nil
		}
		return r.Hashes.Keys
	})
	// unnest pads a short array with nulls, so an ordinary batch sends nothing for the competitions' columns.
	var entered []*Record
	if slices.ContainsFunc(records, func(r *Record) bool { return r.Competition.Seq != 0 }) {
		entered = records
	}
	tx.Queue(insertRuns,
		xslices.Map(records, func(r *Record) int64 { return r.Seq }),
		xslices.Map(records, func(r *Record) int64 { return r.Player.Seq }),
		xslices.Map(records, func(r *Record) int64 { return int64(r.Game) }),
		xslices.Map(records, func(r *Record) int32 { return int32(r.Result.Score) }),
		xslices.Map(records, func(r *Record) int32 { return int32(r.Result.Length) }),
		xslices.Map(records, func(r *Record) int32 { return int32(r.Result.Ticks) }),
		xslices.Map(records, func(r *Record) int32 { return int32(r.Result.LastAppleTick) }),
		xslices.Map(records, func(r *Record) string { return r.ID }),
		xslices.Map(records, func(r *Record) string { return string(r.Clock) }),
		xslices.Map(records, func(r *Record) string { return string(r.Result.Outcome) }),
		xslices.Map(records, func(r *Record) string { return string(r.Status) }),
		xslices.Map(records, func(r *Record) bool { return r.Daily }),
		xslices.Map(records, func(r *Record) bool { return r.PlayedBefore }),
		xslices.Map(records, func(r *Record) bool { return r.Unindexed }),
		xslices.Map(records, func(r *Record) *int64 { return r.Ticket }),
		xslices.Map(records, func(r *Record) *time.Time { return r.RepeatedAt }),
		xslices.Map(records, func(r *Record) []byte { return r.Digest[:] }),
		xslices.Map(records, (*Record).inlineReplay),
		xslices.Map(records, func(r *Record) []byte { return r.Hashes.Fingerprint }),
		xslices.Map(records, func(r *Record) string { return string(r.NotLive) }),
		xslices.Map(records, func(r *Record) string { return string(r.NotRefereed) }),
		xslices.Map(records, func(r *Record) string { return string(r.Code) }),
		xslices.Map(records, func(r *Record) string { return r.Detail }),
		xslices.Map(records, (*Record).encodedFlags),
		xslices.Map(entered, func(r *Record) int64 { return r.Competition.Seq }),
		xslices.Map(entered, func(r *Record) int32 { return int32(r.Competition.Round) }),
		xslices.Map(entered, func(r *Record) string { return string(r.Competition.NotCounted) }),
		xslices.Map(entered, func(r *Record) *time.Time { return r.Competition.SealedUntil }),
		xslices.Map(entered, (*Record).separateReplayDigest),
		repeats.Firsts, repeats.Lasts, prefixes.Firsts, prefixes.Lasts, keys.Firsts, keys.Lasts, repeats.Values, prefixes.Values, keys.Values,
		records[0].Board.String(), records[0].SubmittedAt)
}

func (r *Record) separateReplayDigest() []byte {
	if r.Competition.Seq == 0 {
		return nil
	}
	return r.ReplayDigest[:]
}

func (r *Record) inlineReplay() []byte {
	if IsLong(r.Canonical) {
		return nil
	}
	return r.Canonical
}

func (r *Record) encodedFlags() string {
	if len(r.Flags) == 0 {
		return "[]"
	}
	encoded, _ := json.Marshal(r.Flags) // strings always encode
	return string(encoded)
}

// SaveStatus stores the status of some runs, and whether each is reviewed.
func SaveStatus(tx *store.Tx, runs []*model.Run) {
	for _, run := range runs {
		tx.Queue(`UPDATE runs SET status = $2, reviewed = $3 WHERE seq = $1`, run.Seq, string(run.Status), run.Reviewed)
	}
}
