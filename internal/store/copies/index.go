package copies

import (
	"bytes"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// Subject is a run that is being compared with earlier ones.
type Subject struct {
	Run    *model.Run
	Hashes *Hashes
	// Public is true if what [Index.Nearest] finds will be shown with the run, and not only to moderators.
	Public bool
	// PlayedBefore is true if its player has a stored run of this deal.
	PlayedBefore bool
	// Mode is needed only by [LookOnArrival] and [Index.Add].
	Mode *model.Mode

	// Restriction and RepeatedAt are set by [LookOnArrival].
	Restriction model.Restriction
	// RepeatedAt is when the player first sent a run in this mode that this one repeats without scoring more.
	RepeatedAt *time.Time

	// newRecords are its repeat hashes with which no indexed run of the player's has scored as much.
	newRecords []int64
}

func (s *Subject) keys() []int64 { return s.Hashes.IndexKeys(s.Run.Result.Apples) }

// Original is an earlier run that another may have copied.
type Original struct {
	Seq, Player int64
	ID          string
	Fingerprint evidence.Fingerprint
	// sealedUntil is nil unless the run is on a competition's shared deal.
	sealedUntil *time.Time
}

// Index is the part of the indexes that concerns a batch of runs on one board. It learns each run that is
// added, so that the runs of a batch are also compared with each other. No two may be one player's on one game.
type Index struct {
	// unindexed has each game's run that is in no index, and holders the first run that had each key.
	unindexed map[uint32]*Original
	holders   map[int64]*Original

	newKeys    []heldKey
	newRecords []record
}

// Look reads the runs that the subjects may have copied.
func Look(tx *store.Tx, board engine.Board, subjects []*Subject) (*Index, error) {
	index := &Index{unindexed: make(map[uint32]*Original, len(subjects)), holders: map[int64]*Original{}}
	index.queueUnindexed(tx, board, subjects)
	index.queueHolders(tx, subjects)
	if err := tx.Flush(); err != nil {
		return nil, err
	}
	return index, index.loadFingerprints(tx, subjects)
}

func (x *Index) queueUnindexed(tx *store.Tx, board engine.Board, subjects []*Subject) {
	var (
		game uint32
		o    Original
	)
	tx.Queue(`
		SELECT game, seq, player, id, fingerprint, sealed_until(competition) FROM runs
		WHERE game = ANY ($1) AND board = $2 AND unindexed`,
		xslices.Map(subjects, func(s *Subject) int64 { return int64(s.Run.Game) }), board.String(),
	).ForEach([]any{&game, &o.Seq, &o.Player, &o.ID, (*[]byte)(&o.Fingerprint), &o.sealedUntil}, func() error {
		x.unindexed[game] = new(o)
		return nil
	})
}

// queueHolders finds the first run that had each of the subjects' keys. Only that one counts, so a
// player is not flagged for repeating their own run after someone has copied it.
func (x *Index) queueHolders(tx *store.Tx, subjects []*Subject) {
	var keys []int64
	for _, s := range subjects {
		keys = append(keys, s.keys()...)
	}
	if len(keys) == 0 {
		return
	}
	var (
		key, run, player int64
		bySeq            = map[int64]*Original{}
	)
	// The key of an erased run stays, with no player.
	tx.Queue(`
		SELECT hash, run, coalesce((SELECT player FROM runs WHERE seq = run), 0)
		FROM stretches WHERE hash = ANY ($1)`, keys).
		ForEach([]any{&key, &run, &player}, func() error {
			if bySeq[run] == nil {
				bySeq[run] = &Original{Seq: run, Player: player}
			}
			x.holders[key] = bySeq[run]
			return nil
		})
}

func (x *Index) loadFingerprints(tx *store.Tx, subjects []*Subject) error {
	wanted := map[int64]*Original{}
	var seqs []int64
	for _, s := range subjects {
		for _, o := range x.likeliest(s) {
			wanted[o.Seq], seqs = o, append(seqs, o.Seq)
		}
	}
	if len(seqs) == 0 {
		return nil
	}
	var o Original
	tx.Queue(`SELECT seq, id, fingerprint, sealed_until(competition) FROM runs WHERE seq = ANY ($1)`,
		seqs).ForEach([]any{&o.Seq, &o.ID, (*[]byte)(&o.Fingerprint), &o.sealedUntil}, func() error {
		wanted[o.Seq].ID, wanted[o.Seq].Fingerprint, wanted[o.Seq].sealedUntil = o.ID, o.Fingerprint, o.sealedUntil
		return nil
	})
	return tx.Flush()
}

// mayHaveCopied reports whether the original is another player's, and earlier. A subject that is not stored yet has
// no number.
func (s *Subject) mayHaveCopied(o *Original) bool {
	return o != nil && o.Player != 0 && o.Player != s.Run.Player.Seq && (s.Run.Seq == 0 || o.Seq < s.Run.Seq)
}

// wouldUnseal reports whether naming the original would give its game number away, which the subject shows sooner.
func (s *Subject) wouldUnseal(o *Original) bool {
	own := s.Run.Competition.SealedUntil
	return s.Public && o.sealedUntil != nil && o.sealedUntil.After(s.Run.SubmittedAt) &&
		(own == nil || o.sealedUntil.After(*own))
}

// likeliest returns the first run with the subject's whole path, and the few that hold most of its keys.
func (x *Index) likeliest(s *Subject) []*Original {
	// The deal's unindexed run comes before the holders of its keys, which matters if it is the player's own.
	var ownKeys []int64
	own := x.unindexed[s.Run.Game]
	if own != nil && own.Player == s.Run.Player.Seq && own.Seq != s.Run.Seq {
		if bytes.Equal(own.Fingerprint, s.Hashes.Fingerprint) {
			ownKeys = s.keys()
		} else {
			ownKeys = own.Fingerprint.Keys(s.Run.Board, s.Run.Game)
		}
	}
	var holders, samePath []*Original
	for _, key := range s.keys() {
		if o := x.holders[key]; s.mayHaveCopied(o) && (!slices.Contains(ownKeys, key) || o.Seq < own.Seq) {
			if holders = append(holders, o); key == s.Hashes.Repeats[0] {
				samePath = append(samePath, o)
			}
		}
	}
	seqs := evidence.Candidates(xslices.Map(holders, func(o *Original) int64 { return o.Seq }))
	return append(samePath, xslices.Map(seqs, func(seq int64) *Original {
		return holders[slices.IndexFunc(holders, func(o *Original) bool { return o.Seq == seq })]
	})...)
}

// Nearest returns the earlier run by another player that the subject follows most closely, or nil. A copy's
// original comes first.
func (x *Index) Nearest(s *Subject, e *evidence.Evidence) (nearest *Original, similarity evidence.Similarity) {
	candidates := x.likeliest(s)
	if first := x.unindexed[s.Run.Game]; s.mayHaveCopied(first) {
		candidates = append([]*Original{first}, candidates...)
	}
	for _, o := range candidates {
		if o.Fingerprint == nil || s.wouldUnseal(o) {
			continue
		}
		next := e.Compare(o.Fingerprint)
		closer := next.Copied == similarity.Copied && next.SharedLegs > similarity.SharedLegs
		if closer || (next.Copied && !similarity.Copied) {
			nearest, similarity = o, next
		}
	}
	return nearest, similarity
}

// Add indexes a subject that has been accepted, or reports that it is the one run of its deal to leave out.
func (x *Index) Add(s *Subject) (unindexed bool) {
	if s.Hashes.Fingerprint == nil {
		return false
	}
	run := s.Run
	original := &Original{run.Seq, run.Player.Seq, run.ID, s.Hashes.Fingerprint, run.Competition.SealedUntil}
	// Every later run is compared with the unindexed one, so it must not be a copy: its original's owner would be flagged.
	keys := s.keys()
	if x.unindexed[run.Game] == nil && !slices.ContainsFunc(keys, func(key int64) bool { return x.holders[key] != nil }) {
		x.unindexed[run.Game] = original
		return true
	}
	for _, key := range keys {
		if x.holders[key] == nil {
			x.holders[key], x.newKeys = original, append(x.newKeys, heldKey{key, run.Seq})
		}
	}
	for _, hash := range s.newRecords {
		x.newRecords = append(x.newRecords, record{run.Player.Seq, hash ^ s.salt(), int32(run.Result.Score), run.SubmittedAt})
	}
	return false
}

// Save stores what was added.
func (x *Index) Save(tx *store.Tx) {
	insertKeys(tx, x.newKeys)
	records.Insert(tx, "mark_records", x.newRecords, `ON CONFLICT DO NOTHING`)
}
