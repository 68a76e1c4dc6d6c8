package ledger

import (
	"time"

	"github.com/jackc/pgx/v5"
)

// precedent is what the database already holds that bears on a submission.
type precedent struct {
	*submission
	player account
	// seq is the number of the same replay if the player has sent it before, or else a new one.
	seq   int64
	retry bool

	ticketUsed bool
	// disqualifiedRun is the id of a disqualified run of the player's that this one repeats.
	disqualifiedRun string
	// repeatedAt is when the player first sent a run that this one repeats without scoring more.
	repeatedAt *time.Time
	// newRecords are its marks with which the player has not scored as much before.
	newRecords []int64
}

// findings are the answers to the queries that open a batch's transaction.
type findings struct {
	// precedents has one item for each submission whose token is a player's, in order.
	precedents []precedent
	// originals are by the hash of a stretch.
	originals map[int64]original
}

func (f *findings) queuePrecedents(queries *pgx.Batch, batch []*submission) {
	var (
		tokenHashes, digests = make([][]byte, len(batch)), make([][]byte, len(batch))
		games, tickets       = make([]int64, len(batch)), make([]*int64, len(batch))
		scores               = make([]int32, len(batch))
		marks                ragged
	)
	for i, s := range batch {
		tokenHashes[i], digests[i], games[i], scores[i] = s.tokenHash[:], s.digest[:], int64(s.game), int32(s.report.Result.Score)
		if s.ticket != nil {
			tickets[i] = &s.ticket.Serial
		}
		marks.add(s.marks)
	}
	query := queries.Queue(`
		SELECT s.place, p.seq, p.id, p.name, p.division, p.banned,
			coalesce(same.seq, nextval('runs_seq_seq')), same.seq IS NOT NULL,
			s.ticket IS NOT NULL AND (SELECT true FROM runs WHERE ticket = s.ticket AND player = p.seq LIMIT 1) IS NOT NULL,
			coalesce((
				SELECT id FROM runs
				WHERE player = p.seq AND game = s.game AND status = 'disqualified' AND marks && ($8::bigint[])[s.first_mark:s.last_mark] LIMIT 1), ''),
			own.repeated_at, own.new_records
		FROM unnest($1::bytea[], $2::bytea[], $3::bigint[], $4::bigint[], $5::int[], $6::int[], $7::int[])
			WITH ORDINALITY AS s (token_hash, digest, game, ticket, score, first_mark, last_mark, place)
		CROSS JOIN LATERAL (SELECT seq, id, name, division, banned FROM players WHERE token_hash = s.token_hash LIMIT 1) p
		LEFT JOIN LATERAL (SELECT seq FROM runs WHERE player = p.seq AND game = s.game AND digest = s.digest LIMIT 1) same ON true
		CROSS JOIN LATERAL (
			SELECT min(record.submitted_at) AS repeated_at, array_agg(m.mark) FILTER (WHERE record.submitted_at IS NULL) AS new_records
			FROM unnest(($8::bigint[])[s.first_mark:s.last_mark]) AS m (mark)
			LEFT JOIN LATERAL (
				SELECT submitted_at FROM mark_records WHERE player = p.seq AND mark = m.mark AND score >= s.score ORDER BY score LIMIT 1
			) record ON true
		) own`,
		tokenHashes, digests, games, tickets, scores, marks.firsts, marks.lasts, marks.values)
	query.Query(func(rows pgx.Rows) error {
		var p precedent
		var place int
		f.precedents = make([]precedent, 0, len(batch))
		_, err := pgx.ForEachRow(rows, []any{
			&place, &p.player.seq, &p.player.ID, &p.player.Name, (*string)(&p.player.Division), &p.player.Banned,
			&p.seq, &p.retry, &p.ticketUsed, &p.disqualifiedRun, &p.repeatedAt, &p.newRecords,
		}, func() error {
			p.submission = batch[place-1]
			f.precedents = append(f.precedents, p)
			return nil
		})
		return err
	})
}

// original is the first run that had a stretch.
type original struct {
	runID  string
	player int64
}

// queueOriginals looks up the batch's stretches in the index. Only the first holder of a stretch
// counts, so a player is not flagged for repeating their own run after someone has copied it.
func (f *findings) queueOriginals(queries *pgx.Batch, batch []*submission) {
	var hashes []int64
	for _, s := range batch {
		for _, stretch := range s.stretches {
			hashes = append(hashes, stretch.Hash)
		}
	}
	if len(hashes) == 0 {
		return
	}
	query := queries.Queue(`
		SELECT wanted.hash, r.id, r.player
		FROM unnest($1::bigint[]) AS wanted (hash),
		LATERAL (SELECT run FROM stretches WHERE hash = wanted.hash ORDER BY run LIMIT 1) s,
		LATERAL (SELECT id, player FROM runs WHERE seq = s.run LIMIT 1) r`, hashes)
	query.Query(func(rows pgx.Rows) error {
		var hash int64
		var o original
		f.originals = map[int64]original{}
		_, err := pgx.ForEachRow(rows, []any{&hash, &o.runID, &o.player}, func() error {
			f.originals[hash] = o
			return nil
		})
		return err
	})
}

// ragged passes lists of unequal length to SQL, where list i is values[firsts[i]:lasts[i]].
type ragged struct {
	values        []int64
	firsts, lasts []int32
}

func (r *ragged) add(list []int64) {
	if r.values == nil {
		r.values = []int64{} // nil would be NULL
	}
	r.firsts = append(r.firsts, int32(len(r.values)+1))
	r.values = append(r.values, list...)
	r.lasts = append(r.lasts, int32(len(r.values)))
}
