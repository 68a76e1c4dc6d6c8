package runs

import (
	"encoding/json"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/copies"
)

// Record is all that is stored in a run's row.
type Record struct {
	model.Run
	// Canonical is the replay, and Packed is what [store.Pack] makes of it.
	Canonical, Packed []byte
	// Digest is ReplayDigest, unless the run came with a competition's ticket. It is then salted by that
	// ticket, so that a retry is the same replay with the same ticket. The Salt is not stored here.
	Digest, ReplayDigest Digest
	Salt                 []byte
	// Ticket is the serial number of the ticket that the run spent, if it spent one.
	Ticket *int64
	Hashes copies.Hashes
	// Unindexed is true for a run that [copies.Index] finds by its deal alone.
	Unindexed bool
	// JournalRow has the run's event. It is 0 for a rejected attempt, which has none.
	JournalRow int64
}

// Key returns the record's key.
func (r *Record) Key() Key { return Key{r.Player.Seq, r.Game, r.Digest} }

var newRuns = store.NewTable(
	store.Column("seq bigint", func(r *Record) int64 { return r.Seq }),
	store.Column("id text", func(r *Record) string { return r.ID }),
	store.Column("player bigint", func(r *Record) int64 { return r.Player.Seq }),
	store.Column("submitted_at timestamptz", func(r *Record) time.Time { return r.SubmittedAt }),
	store.Column("journal_row bigint", func(r *Record) *int64 { return store.OrNull(r.JournalRow) }),
	store.Column("client text", func(r *Record) *string { return store.OrNull(r.Client) }),

	store.Column("season int", func(r *Record) int32 { return int32(r.Season.Seq) }),
	store.Column("board text", func(r *Record) string { return r.Board.String() }),
	store.Column("game bigint", func(r *Record) int64 { return int64(r.Game) }),
	store.Column("clock text", func(r *Record) string { return string(r.Clock) }),
	store.Column("daily boolean", func(r *Record) bool { return r.Daily }),
	store.Column("replay bytea", (*Record).inlineReplay),
	store.Column("replay_size int", func(r *Record) int32 { return int32(len(r.Canonical)) }),
	store.Column("digest bytea", func(r *Record) []byte { return r.Digest[:] }),

	store.Column("score int", func(r *Record) int32 { return int32(r.Result.Score) }),
	store.Column("length int", func(r *Record) int32 { return int32(r.Result.Length) }),
	store.Column("apples int", func(r *Record) int32 { return int32(r.Result.Apples) }),
	store.Column("ticks int", func(r *Record) int32 { return int32(r.Result.Ticks) }),
	store.Column("last_apple_tick int", func(r *Record) int32 { return int32(r.Result.LastAppleTick) }),
	store.Column("outcome text", func(r *Record) string { return string(r.Result.Outcome) }),

	store.Column("status text", func(r *Record) string { return string(r.Status) }),
	store.Column("rejection_code text", func(r *Record) *string { return store.OrNull(string(r.Code)) }),
	store.Column("rejection_detail text", func(r *Record) *string { return store.OrNull(r.Detail) }),
	store.Column("flags jsonb", (*Record).encodedFlags),
	store.Column("ticket bigint", func(r *Record) *int64 { return r.Ticket }),
	store.Column("not_live_reason text", func(r *Record) *string { return store.OrNull(string(r.NotLive)) }),
	store.Column("not_refereed_reason text", func(r *Record) *string { return store.OrNull(string(r.NotRefereed)) }),

	store.Column("competition bigint", func(r *Record) *int64 { return store.OrNull(r.Competition.Seq) }),
	store.Column("round int", func(r *Record) *int { return store.OrNull(r.Competition.Round) }),
	store.Column("not_counted_reason text", func(r *Record) *string {
		return store.OrNull(string(r.Competition.NotCounted))
	}),
	store.Column("replay_digest bytea", (*Record).separateReplayDigest),

	store.Column("repeated_at timestamptz", func(r *Record) *time.Time { return r.RepeatedAt }),
	store.Column("unindexed boolean", func(r *Record) bool { return r.Unindexed }),
	store.Column("fingerprint bytea", func(r *Record) []byte { return r.Hashes.Fingerprint }),
	store.ListColumn("marks", func(r *Record) []int64 { return r.Hashes.Repeats }),
	store.ListColumn("prefixes", func(r *Record) []int64 { return r.Hashes.Prefixes }),
	store.ListColumn("copy_keys", (*Record).indexedKeys),
)

// Insert stores new runs.
func Insert(tx *store.Tx, records []*Record) { newRuns.Insert(tx, "runs", records, "") }

func (r *Record) indexedKeys() []int64 {
	if r.Unindexed {
		return nil
	}
	return r.Hashes.Keys
}

func (r *Record) separateReplayDigest() []byte {
	if r.Competition.Seq == 0 {
		return nil
	}
	return r.ReplayDigest[:]
}

func (r *Record) inlineReplay() []byte {
	if r.IsLong() {
		return nil
	}
	return r.Packed
}

func (r *Record) encodedFlags() string {
	if len(r.Flags) == 0 {
		return "[]"
	}
	encoded, _ := json.Marshal(r.Flags) // strings and numbers always encode
	return string(encoded)
}

// SaveStatus stores the status of some runs, and whether each is reviewed.
func SaveStatus(tx *store.Tx, runs []*model.Run) {
	for _, run := range runs {
		tx.Queue(`UPDATE runs SET status = $2, reviewed = $3 WHERE seq = $1`, run.Seq, string(run.Status), run.Reviewed)
	}
}
