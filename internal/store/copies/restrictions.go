package copies

import (
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// resembles is true if the run s repeats the run e, or is the same path with a few apples more or fewer.
const resembles = `(e.marks && s.marks OR e.marks[1] = ANY (s.prefixes) OR s.marks[1] = ANY (e.prefixes))`

// restriction selects the fields of a [model.Restriction] for the run s. No index can serve "seq + 0", which keeps
// the planner, here and in [Resembling], from walking all runs on one side of a number.
const restriction = `
	coalesce((
		SELECT id FROM runs e WHERE e.player = s.player AND e.game = s.game AND e.status = 'disqualified'
			AND e.seq + 0 < s.seq AND ` + resembles + ` LIMIT 1), ''),
	(SELECT true FROM barred_paths
		WHERE hash = ANY (s.marks || s.prefixes) AND player <> s.player AND (NOT prefix OR hash = s.marks[1])
		LIMIT 1) IS NOT NULL`

// Restrictions returns the restriction that now applies to each of the numbered runs.
func Restrictions(tx *store.Tx, runs []int64) (map[int64]model.Restriction, error) {
	var (
		all = map[int64]model.Restriction{}
		seq int64
		r   model.Restriction
	)
	tx.Queue(`SELECT s.seq, `+restriction+` FROM runs s WHERE s.seq = ANY ($1)`, runs).
		ForEach([]any{&seq, &r.DisqualifiedRunID, &r.Barred}, func() error {
			all[seq] = r
			return nil
		})
	return all, tx.Flush()
}

// Resembling returns those of the numbered runs that the original would restrict if it were disqualified.
func Resembling(tx *store.Tx, original int64, runs []int64) ([]int64, error) {
	return store.Values[int64](tx, `
		SELECT s.seq FROM runs s, (SELECT marks, prefixes FROM runs WHERE seq = $1 LIMIT 1) e
		WHERE s.seq = ANY ($2) AND s.seq + 0 > $1 AND `+resembles,
		original, runs)
}

// barrable selects hash, player and prefix for the runs numbered $1: the whole path, its prefixes, and every
// eighth stretch, which together cover it. Honest players often share a path of under ten apples, so that
// counts only if it was in trouble already. A copy is left out, or it could bar its original's owner.
const barrable = `
	SELECT h.hash, r.player, h.prefix FROM runs r, LATERAL (
		SELECT hash, false FROM unnest(r.marks) WITH ORDINALITY AS m (hash, place) WHERE place = 1 OR place % 8 = 2
		UNION ALL SELECT unnest(r.prefixes), true
	) h (hash, prefix)
	WHERE r.seq = ANY ($1) AND (r.apples >= 10 OR r.status <> 'verified') AND NOT r.flags @> '[{"name":"copied"}]'`

// Bar restricts other players' runs that repeat the numbered ones.
func Bar(tx *store.Tx, runs []int64) {
	if len(runs) > 0 {
		tx.Queue(`INSERT INTO barred_paths (hash, player, prefix) `+barrable+` ORDER BY 1, 2, 3 ON CONFLICT DO NOTHING`, runs)
	}
}

// Unbar undoes [Bar] for some runs of one player.
func Unbar(tx *store.Tx, player int64, runs []int64) {
	tx.Queue(`
		DELETE FROM barred_paths
		WHERE player = $1 AND hash = ANY (ARRAY(SELECT unnest(marks || prefixes) FROM runs WHERE seq = ANY ($2)))`,
		player, runs)
}
