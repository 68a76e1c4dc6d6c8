package runs

import (
	"crypto/sha256"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// A replay of more than maxInlineBytes, when packed, is kept in long_replays, not in its run's row. That way it can
// be written before the board's lock is taken.
const maxInlineBytes = 8 << 10

// storedReplay is the SQL for the replay of the run r, wherever it is kept.
const storedReplay = `coalesce(r.replay,
	(SELECT replay FROM long_replays WHERE player = r.player AND digest = r.digest))`

// replaySize is the SQL for the length of that replay once it is unpacked.
const replaySize = `coalesce(r.replay_size, octet_length(` + storedReplay + `))`

// replayDigest is the SQL for the SHA-256 of the replay of the run r.
const replayDigest = `coalesce(r.replay_digest, r.digest)`

// Digest is the SHA-256 of a replay in canonical form.
type Digest = [sha256.Size]byte

// IsLong reports whether the replay must be stored with [StoreLongReplay].
func (r *Record) IsLong() bool { return len(r.Packed) > maxInlineBytes }

// Key identifies a run by what was submitted. No two runs have the same key.
type Key struct {
	Player int64
	Game   uint32
	Digest Digest
}

// indexedPart returns the SQL for the part of a digest that the index of keys has.
func indexedPart(digest string) string { return `substr(` + digest + `, 1, 15)` }

// noRunWithKey also keeps a run that it finds from being pruned.
var noRunWithKey = `NOT EXISTS (
	SELECT FROM runs WHERE player = $1 AND game = $2
	AND ` + indexedPart(`digest`) + ` = ` + indexedPart(`$3::bytea`) + ` FOR KEY SHARE)`

// StoreLongReplay stores a replay ahead of its run. If no run follows, [DropLongReplay] must.
func StoreLongReplay(tx *store.Tx, key Key, packed []byte) {
	tx.Queue(`INSERT INTO long_replays (player, digest, replay)
		SELECT $1::bigint, $3::bytea, $4 WHERE `+noRunWithKey+` ON CONFLICT DO NOTHING`,
		key.Player, int64(key.Game), key.Digest[:], packed)
}

// DropLongReplay removes a replay that has no run.
func DropLongReplay(tx *store.Tx, key Key) {
	tx.Queue(`DELETE FROM long_replays WHERE player = $1 AND digest = $3 AND `+noRunWithKey,
		key.Player, int64(key.Game), key.Digest[:])
}

// Replay returns a run's canonical replay. admit is first told its size, and may refuse to have it loaded.
func Replay(tx *store.Tx, run *model.Run, admit func(size int) error) (canonical []byte, err error) {
	var size int
	if err := tx.Row(`SELECT `+replaySize+` FROM runs r WHERE seq = $1`, run.Seq).Scan(&size); err != nil {
		return nil, err
	}
	if err := admit(size); err != nil {
		return nil, err
	}
	err = tx.Row(`SELECT `+storedReplay+` FROM runs r WHERE seq = $1`, run.Seq).Scan((*store.Unpacked)(&canonical))
	return canonical, err
}

// DigestOf returns the digest of a run's replay.
func DigestOf(tx *store.Tx, run *model.Run) (Digest, error) {
	var digest []byte
	if err := tx.Row(`SELECT `+replayDigest+` FROM runs r WHERE seq = $1`, run.Seq).Scan(&digest); err != nil {
		return Digest{}, err
	}
	return Digest(digest), nil
}
