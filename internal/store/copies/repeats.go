package copies

import (
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// Repeats is a search for what new runs repeat: their players' own runs, and barred paths.
//
// Most runs are their player's first on a deal, and meet no barred path. So the search begins with a
// cheap test of the whole batch, and looks closer only at the runs that may repeat something.
type Repeats struct {
	board     engine.Board
	subjects  []*Subject
	anyBarred bool
}

// QueueRepeats begins the search. The queue must be flushed before [Repeats.Find].
func QueueRepeats(tx *store.Tx, board engine.Board, subjects []*Subject) *Repeats {
	r := &Repeats{board: board, subjects: subjects}
	var hashes []int64
	for _, s := range subjects {
		hashes = append(append(hashes, s.Hashes.Repeats...), s.Hashes.Prefixes...)
	}
	tx.Queue(`SELECT true FROM barred_paths WHERE hash = ANY ($1) LIMIT 1`, hashes).ForEach([]any{&r.anyBarred}, func() error { return nil })
	return r
}

// Find completes the subjects, whose runs must by now say whether the deal was played before.
func (r *Repeats) Find(tx *store.Tx) error {
	for _, s := range r.subjects {
		s.newRecords = s.Hashes.Repeats
	}
	subjects := slices.DeleteFunc(slices.Clone(r.subjects), func(s *Subject) bool { return !r.anyBarred && !s.Run.PlayedBefore })
	if len(subjects) == 0 {
		return nil
	}
	var (
		repeats  = store.ListsOf(subjects, func(s *Subject) []int64 { return s.Hashes.Repeats })
		prefixes = store.ListsOf(subjects, func(s *Subject) []int64 { return s.Hashes.Prefixes })
		place    int
		found    Subject
	)
	tx.Queue(selectRepeats,
		xslices.Map(subjects, func(s *Subject) int64 { return s.Run.Player.Seq }),
		xslices.Map(subjects, func(s *Subject) int64 { return int64(s.Run.Game) }),
		xslices.Map(subjects, func(s *Subject) int32 { return int32(s.Run.Result.Score) }),
		repeats.Firsts, repeats.Lasts, prefixes.Firsts, prefixes.Lasts, repeats.Values, prefixes.Values, r.board.String(), int64(math.MaxInt64),
	).ForEach([]any{&place, &found.Restriction.DisqualifiedRunID, &found.Restriction.Barred, &found.RepeatedAt, &found.newRecords}, func() error {
		s := subjects[place-1]
		s.Restriction, s.RepeatedAt, s.newRecords = found.Restriction, found.RepeatedAt, found.newRecords
		return nil
	})
	return tx.Flush()
}

var selectRepeats = `
	SELECT s.place, ` + restriction + `, least(own.repeated_at, first.submitted_at), own.new_records
	FROM (
		SELECT place, player, game, score, $11::bigint AS seq, ($8::bigint[])[a:b] AS marks, ($9::bigint[])[c:d] AS prefixes
		FROM ` + store.Unnest(`player bigint, game bigint, score int, a int, b int, c int, d int, place`) + ` given OFFSET 0
	) s
	LEFT JOIN LATERAL (SELECT * FROM runs WHERE game = s.game AND board = $10 AND unindexed LIMIT 1) first
		ON first.player = s.player AND first.score >= s.score AND first.marks && s.marks
	CROSS JOIN LATERAL (
		SELECT min(record.submitted_at) AS repeated_at, array_agg(m.mark) FILTER (WHERE record.submitted_at IS NULL) AS new_records
		FROM unnest(s.marks) AS m (mark)
		LEFT JOIN LATERAL (
			SELECT submitted_at FROM mark_records WHERE player = s.player AND mark = m.mark AND score >= s.score ORDER BY score LIMIT 1
		) record ON true
	) own`
