package runs

import (
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/copies"
)

// eachRecord passes the whole record of each run that a clause picks to use, as it arrives.
func eachRecord(tx *store.Tx, use func(*Record) error, clause string, args ...any) error {
	var (
		r                Record
		digest, ofReplay []byte
	)
	h := &r.Hashes
	dest := append(fields(&r.Run), &r.Packed, &digest, &ofReplay,
		&h.Repeats, &h.Prefixes, (*[]byte)(&h.Fingerprint), &h.Keys, &r.Unindexed)
	tx.Queue(`SELECT `+columns+`, `+storedReplay+`, r.digest, `+replayDigest+`,
		r.marks, r.prefixes, r.fingerprint, r.copy_keys, r.unindexed`+withPlayers+clause, args...).
		ForEach(dest, func() error {
			whole := r
			// A damaged replay is left for its digest to show, so that a check can name its run.
			_ = (*store.Unpacked)(&whole.Canonical).ScanBytes(r.Packed)
			copy(whole.Digest[:], digest)
			copy(whole.ReplayDigest[:], ofReplay)
			r = Record{}
			return use(&whole)
		})
	return tx.Flush()
}

// EachRecord passes every stored record to use.
func EachRecord(tx *store.Tx, use func(*Record) error) error { return eachRecord(tx, use, "") }

// Unfingerprinted returns the oldest runs of the first release that still lack a fingerprint, up to a number and
// about a size.
func Unfingerprinted(tx *store.Tx, limit, maxBytes int) (records []*Record, err error) {
	err = eachRecord(tx, func(r *Record) error {
		records = append(records, r)
		return nil
	}, `WHERE r.seq = ANY (ARRAY(
		SELECT seq FROM (
			SELECT seq, sum(size) OVER (ORDER BY seq) - size AS earlier FROM (
				SELECT seq, octet_length(replay) AS size FROM runs
				WHERE fingerprint IS NULL AND status <> 'rejected' AND apples > 0 ORDER BY seq LIMIT $1) oldest
		) sized WHERE earlier < $2)) ORDER BY r.seq`, limit, maxBytes)
	return records, err
}

// SaveHashes replaces the hashes that are stored with a run.
func SaveHashes(tx *store.Tx, run int64, h copies.Hashes) {
	tx.Queue(`
		UPDATE runs SET marks = coalesce($2::bigint[], '{}'), prefixes = coalesce($3::bigint[], '{}'), fingerprint = $4,
			copy_keys = CASE WHEN unindexed THEN '{}' ELSE coalesce($5::bigint[], '{}') END
		WHERE seq = $1`, run, h.Repeats, h.Prefixes, []byte(h.Fingerprint), h.Keys)
}

// Journaled is what the journal must say of an accepted run.
type Journaled struct {
	ID string
	// Digest is salted if the run is on a shared deal.
	Digest               []byte
	Score, LastAppleTick int
}

// JournaledAs returns those of the runs that are stored as accepted.
func JournaledAs(tx *store.Tx, ids []string) ([]Journaled, error) {
	return store.Rows(tx, func(j *Journaled) []any { return []any{&j.ID, &j.Digest, &j.Score, &j.LastAppleTick} },
		`SELECT id, CASE WHEN sealed_until(competition) IS NULL THEN `+replayDigest+` ELSE digest END,
			score, last_apple_tick
		FROM runs r WHERE id = ANY ($1) AND status <> 'rejected'`, ids)
}

// CountAccepted counts the runs that were not rejected.
func CountAccepted(tx *store.Tx) (n int, err error) {
	err = tx.Row(`SELECT count(*) FROM runs WHERE status <> 'rejected'`).Scan(&n)
	return n, err
}
