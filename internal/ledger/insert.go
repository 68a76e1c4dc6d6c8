package ledger

import (
	"encoding/json"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/audit"
)

// insertRuns returns the statements that store runs with their marks and disputes, one for each table.
func insertRuns(runs []*newRun) *pgx.Batch {
	batch := new(pgx.Batch)
	if len(runs) == 0 {
		return batch
	}
	queueRuns(batch, runs)
	queueMarks(batch, runs)
	var doubted []newDispute
	for _, r := range runs {
		if len(r.doubts) > 0 {
			run := &storedRun{seq: r.seq, division: r.player.Division, banned: r.player.Banned, Run: r.answer.Run}
			doubted = append(doubted, newDispute{run: run, reasons: r.doubts})
		}
	}
	if len(doubted) > 0 {
		queueDisputes(batch, doubted, runs[0].answer.SubmittedAt)
	}
	return batch
}

// queueMarks fills the indexes by which later runs find those that they copy or repeat.
func queueMarks(batch *pgx.Batch, runs []*newRun) {
	var hashes, holders, players, marks []int64
	var scores []int32
	for _, r := range runs {
		for _, stretch := range r.stretches {
			hashes, holders = append(hashes, stretch.Hash), append(holders, r.seq)
		}
		for _, mark := range r.newRecords {
			players, marks, scores = append(players, r.player.seq), append(marks, mark), append(scores, int32(r.report.Result.Score))
		}
	}
	// Two hashes of one run could be equal, and that must not fail the whole batch.
	if len(hashes) > 0 {
		batch.Queue(`INSERT INTO stretches (hash, run) SELECT * FROM unnest($1::bigint[], $2::bigint[]) ON CONFLICT DO NOTHING`, hashes, holders)
	}
	if len(marks) > 0 {
		batch.Queue(`
			INSERT INTO mark_records (player, mark, score, submitted_at)
			SELECT *, $4 FROM unnest($1::bigint[], $2::bigint[], $3::int[]) ON CONFLICT DO NOTHING`,
			players, marks, scores, runs[0].answer.SubmittedAt)
	}
}

func queueRuns(batch *pgx.Batch, runs []*newRun) {
	var marks ragged
	for _, r := range runs {
		marks.add(r.marks)
	}
	batch.Queue(`
		INSERT INTO runs (seq, player, game, score, length, ticks, last_apple_tick, id, board, clock, outcome, status, daily,
			not_live_reason, ticket, repeated_at, rejection_code, rejection_detail, flags, digest, replay, marks, submitted_at)
		SELECT seq, player, game, score, length, ticks, last_apple_tick, id, board, clock, outcome, status, daily,
			nullif(not_live_reason, ''), ticket, repeated_at, nullif(code, ''), nullif(detail, ''), flags::jsonb, digest, replay,
			($24::bigint[])[first_mark:last_mark], $25
		FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::int[], $5::int[], $6::int[], $7::int[],
			$8::text[], $9::text[], $10::text[], $11::text[], $12::text[], $13::boolean[],
			$14::text[], $15::bigint[], $16::timestamptz[], $17::text[], $18::text[], $19::text[], $20::bytea[], $21::bytea[], $22::int[], $23::int[])
		AS r (seq, player, game, score, length, ticks, last_apple_tick, id, board, clock, outcome, status, daily,
			not_live_reason, ticket, repeated_at, code, detail, flags, digest, replay, first_mark, last_mark)`,
		column(runs, func(r *newRun) int64 { return r.seq }),
		column(runs, func(r *newRun) int64 { return r.player.seq }),
		column(runs, func(r *newRun) int64 { return int64(r.game) }),
		column(runs, func(r *newRun) int32 { return int32(r.report.Result.Score) }),
		column(runs, func(r *newRun) int32 { return int32(r.report.Result.Length) }),
		column(runs, func(r *newRun) int32 { return int32(r.report.Result.Ticks) }),
		column(runs, func(r *newRun) int32 { return int32(r.report.Result.LastAppleTick) }),
		column(runs, func(r *newRun) string { return r.answer.ID }),
		column(runs, func(r *newRun) string { return r.board.String() }),
		column(runs, func(r *newRun) string { return string(r.clock) }),
		column(runs, func(r *newRun) string { return string(r.report.Result.Outcome) }),
		column(runs, func(r *newRun) string { return string(r.answer.Status) }),
		column(runs, func(r *newRun) bool { return r.daily }),
		column(runs, func(r *newRun) string { return string(r.answer.NotLiveReason) }),
		column(runs, func(r *newRun) *int64 { return r.spentTicket }),
		column(runs, func(r *newRun) *time.Time { return r.repeatedAt }),
		column(runs, func(r *newRun) string { return string(r.answer.Code) }),
		column(runs, func(r *newRun) string { return r.answer.Detail }),
		column(runs, func(r *newRun) string { return encodeFlags(r.answer.Flags) }),
		column(runs, func(r *newRun) []byte { return r.digest[:] }),
		column(runs, func(r *newRun) []byte { return r.canonical }),
		marks.firsts, marks.lasts, marks.values, runs[0].answer.SubmittedAt)
}

// column takes one value from each row, for unnest.
func column[Row, Value any](rows []Row, value func(Row) Value) []Value {
	values := make([]Value, len(rows))
	for i, row := range rows {
		values[i] = value(row)
	}
	return values
}

func encodeFlags(flags []audit.Flag) string {
	encoded, _ := json.Marshal(flags) // strings always encode
	return string(encoded)
}
