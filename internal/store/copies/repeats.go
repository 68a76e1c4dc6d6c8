package copies

import (
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/store"
)

// anyBarred is a cheap test of a whole batch. Most runs are their player's first on a deal and meet
// no barred path, and those need no closer look.
func anyBarred(tx *store.Tx, subjects []*Subject) store.Pending[bool] {
	var (
		hashes []int64
		found  bool
	)
	for _, s := range subjects {
		hashes = append(append(hashes, s.Hashes.Repeats...), s.Hashes.Prefixes...)
	}
	tx.Queue(`SELECT true FROM barred_paths WHERE hash = ANY ($1) LIMIT 1`, hashes).Scan(&found)
	return store.Later(tx, &found)
}

// LookOnArrival is [Look] for new runs. It also finds what each repeats: its player's own runs, and barred paths.
func LookOnArrival(tx *store.Tx, board engine.Board, subjects []*Subject) (*Index, error) {
	pending := anyBarred(tx, subjects)
	index, err := Look(tx, board, subjects)
	if err != nil {
		return nil, err
	}
	barred, err := pending()
	if err != nil {
		return nil, err
	}
	for _, s := range subjects {
		s.newRecords = s.Hashes.Repeats
	}
	doubtful := slices.DeleteFunc(slices.Clone(subjects), func(s *Subject) bool { return !barred && !s.PlayedBefore })
	return index, findRepeats(tx, board, doubtful)
}

// salt keeps a mode's rows of mark_records apart from those of other modes on its board, whose scores and seasons
// say nothing of its own. A board's mode has none, since its rows are older than modes.
func (s *Subject) salt() int64 {
	if s.Mode.IsBoard() {
		return 0
	}
	return int64(s.Mode.FirstSeason)
}

// salts is [Subject.salt] in SQL, as a table by season.
const salts = `(SELECT s.seq AS season, CASE WHEN m.name = m.board THEN 0 ELSE m.seq END AS salt
	FROM seasons s JOIN modes m ON m.name = s.mode) salts`

var repeating = store.NewTable(
	store.Column("player bigint", func(s *Subject) int64 { return s.Run.Player.Seq }),
	store.Column("seq bigint", func(*Subject) int64 { return math.MaxInt64 }), // after every stored run
	store.Column("game bigint", func(s *Subject) int64 { return int64(s.Run.Game) }),
	store.Column("score int", func(s *Subject) int32 { return int32(s.Run.Result.Score) }),
	store.Column("mode text", func(s *Subject) string { return s.Mode.Name }),
	store.Column("salt bigint", (*Subject).salt),
	store.ListColumn("marks", func(s *Subject) []int64 { return s.Hashes.Repeats }),
	store.ListColumn("prefixes", func(s *Subject) []int64 { return s.Hashes.Prefixes }),
)

func findRepeats(tx *store.Tx, board engine.Board, subjects []*Subject) error {
	if len(subjects) == 0 {
		return nil
	}
	args := repeating.Args(subjects)
	args["board"] = board.String()
	found, err := store.Rows(tx, func(s *Subject) []any {
		return []any{&s.Restriction.DisqualifiedRunID, &s.Restriction.Barred, &s.RepeatedAt, &s.newRecords}
	}, `
		SELECT `+restriction+`, least(own.repeated_at, first.submitted_at), own.new_records
		FROM `+repeating.SQL+` s
		LEFT JOIN LATERAL (SELECT * FROM runs WHERE game = s.game AND board = @board AND unindexed LIMIT 1) first
			ON first.player = s.player AND first.score >= s.score AND first.marks && s.marks
				AND (SELECT mode FROM seasons WHERE seq = first.season) = s.mode
		CROSS JOIN LATERAL (
			SELECT min(record.submitted_at) AS repeated_at,
				array_agg(m.mark) FILTER (WHERE record.submitted_at IS NULL) AS new_records
			FROM unnest(s.marks) AS m (mark)
			LEFT JOIN LATERAL (
				SELECT submitted_at FROM mark_records
				WHERE player = s.player AND mark = m.mark # s.salt AND score >= s.score ORDER BY score LIMIT 1
			) record ON true
		) own
		ORDER BY s.place`, args)
	for i, f := range found {
		s := subjects[i]
		s.Restriction, s.RepeatedAt, s.newRecords = f.Restriction, f.RepeatedAt, f.newRecords
	}
	return err
}
