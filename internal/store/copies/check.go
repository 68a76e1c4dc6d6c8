package copies

import (
	"slices"

	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// rowsPerMend keeps the transaction of each [Damage] short.
const rowsPerMend = 2000

// Damage is some rows of an index that do not follow from the runs.
type Damage struct {
	Rows int
	// Players are those whom the caller must lock for Mend.
	Players []int64
	Mend    func(*store.Tx)
}

func recordFields(r *record) []any { return []any{&r.player, &r.hash, &r.score, &r.at} }

// CheckRepeats compares the index of repeats with the runs of the players numbered first to last, but for those to
// skip.
func CheckRepeats(tx *store.Tx, first, last int64, skip []int64) (damage []Damage, err error) {
	const tables = `
		WITH expected AS (
			SELECT player, mark, score, submitted_at FROM (
				SELECT player, mark # salt AS mark, score, submitted_at, max(score) OVER (
					PARTITION BY player, mark # salt ORDER BY seq ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS earlier
				FROM runs JOIN ` + salts + ` USING (season), unnest(marks) AS mark
				WHERE player BETWEEN $1 AND $2 AND player <> ALL ($3) AND NOT unindexed
			) scored WHERE earlier IS NULL OR score > earlier),
		stored AS (
			SELECT player, mark, score, submitted_at FROM mark_records
			WHERE player BETWEEN $1 AND $2 AND player <> ALL ($3)) `
	for _, kind := range []struct {
		find string
		mend func(*store.Tx, []record)
	}{{`TABLE stored EXCEPT TABLE expected`, deleteRecords}, {`TABLE expected EXCEPT TABLE stored`, restoreRecords}} {
		wrong, err := store.Rows(tx, recordFields, tables+kind.find, first, last, append([]int64{}, skip...))
		if err != nil {
			return nil, err
		}
		for rows := range slices.Chunk(wrong, rowsPerMend) {
			players := xslices.Map(rows, func(r record) int64 { return r.player })
			damage = append(damage, Damage{len(rows), players, func(tx *store.Tx) { kind.mend(tx, rows) }})
		}
	}
	return damage, nil
}

func deleteRecords(tx *store.Tx, rows []record) {
	tx.Queue(`
		DELETE FROM mark_records WHERE ctid = ANY (ARRAY(
			SELECT (SELECT ctid FROM mark_records WHERE (player, mark, score) = (given.player, given.mark, given.score))
			FROM `+records.SQL+` given))`, records.Args(rows))
}

func restoreRecords(tx *store.Tx, rows []record) {
	records.Insert(tx, "mark_records", rows,
		`WHERE (SELECT NOT deleted FROM players WHERE seq = given.player) ON CONFLICT DO NOTHING`)
}

// CheckCopies compares the index of copies with the runs numbered first to last.
func CheckCopies(tx *store.Tx, first, last int64) (damage []Damage, err error) {
	// A key may be held by any run that has it, or by one that was erased.
	missing, err := store.Rows(tx, func(k *heldKey) []any { return []any{&k.hash, &k.run} }, `
		SELECT key, min(r.seq) FROM runs r, unnest(`+indexKeys+`) AS key
		WHERE r.seq BETWEEN $1 AND $2 AND (
			SELECT coalesce((SELECT key = ANY (`+indexKeys+`) FROM runs r WHERE seq = s.run), true)
			FROM stretches s WHERE s.hash = key) IS NOT TRUE
		GROUP BY key`, first, last)
	for keys := range slices.Chunk(missing, rowsPerMend) {
		damage = append(damage, Damage{Rows: len(keys), Mend: func(tx *store.Tx) {
			deleteStrayKeys(tx, xslices.Map(keys, func(k heldKey) int64 { return k.hash }))
			insertKeys(tx, keys)
		}})
	}
	return damage, err
}

var isStray = `(SELECT s.hash <> ALL (` + indexKeys + `) FROM runs r WHERE seq = s.run)`

// CheckStrayCopies finds the keys that are held by a run that does not have them.
func CheckStrayCopies(tx *store.Tx) (damage []Damage, err error) {
	stray, err := store.Values[int64](tx, `SELECT hash FROM stretches s WHERE `+isStray)
	for hashes := range slices.Chunk(stray, rowsPerMend) {
		damage = append(damage, Damage{Rows: len(hashes), Mend: func(tx *store.Tx) { deleteStrayKeys(tx, hashes) }})
	}
	return damage, err
}

func deleteStrayKeys(tx *store.Tx, hashes []int64) {
	tx.Queue(`DELETE FROM stretches s WHERE hash = ANY ($1) AND `+isStray, hashes)
}
