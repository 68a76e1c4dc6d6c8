package ledger

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
)

// storedRun is a run with the numbers by which other tables know it and its player.
type storedRun struct {
	seq, player int64
	division    client.Division
	banned      bool
	client.Run
}

// boardColumn scans a board from its text.
type boardColumn engine.Board

func (b *boardColumn) ScanText(text pgtype.Text) error {
	board, err := engine.ParseBoard(text.String)
	*b = boardColumn(board)
	return err
}

const runColumns = `r.seq, r.player, p.division, p.banned, r.id, p.id, p.name, r.board, r.game, r.clock, r.status,
	r.score, r.length, r.ticks, r.last_apple_tick, r.outcome, r.flags, coalesce(r.not_live_reason, ''), r.submitted_at,
	coalesce(r.rejection_code, ''), coalesce(r.rejection_detail, '')`

const runsWithPlayers = `runs r, LATERAL (SELECT id, name, division, banned FROM players WHERE seq = r.player LIMIT 1) p`

// scan reads runColumns, and then any more.
func (r *storedRun) scan(row pgx.Row, more ...any) error {
	err := row.Scan(append([]any{
		&r.seq, &r.player, &r.division, &r.banned, &r.ID, &r.Player.ID, &r.Player.Name, (*boardColumn)(&r.Board), &r.Game, &r.Clock, &r.Status,
		&r.Result.Score, &r.Result.Length, &r.Result.Ticks, &r.Result.LastAppleTick, &r.Result.Outcome, &r.Flags, &r.NotLiveReason, &r.SubmittedAt,
		&r.Code, &r.Detail,
	}, more...)...)
	r.Result.Apples = r.Result.Length - openingLength
	r.Live = r.NotLiveReason == ""
	r.History = []client.Action{}
	return err
}

const openingLength = 3

// queryRuns returns the runs, with their history, that a clause about runs r picks.
func queryRuns(ctx context.Context, tx pgx.Tx, clause string, args ...any) ([]*storedRun, error) {
	rows, _ := tx.Query(ctx, `SELECT `+runColumns+` FROM `+runsWithPlayers+` `+clause, args...)
	var ids []string
	byID := map[string]*storedRun{}
	runs, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (*storedRun, error) {
		run := new(storedRun)
		err := run.scan(row)
		ids, byID[run.ID] = append(ids, run.ID), run
		return run, err
	})
	if err != nil || len(runs) == 0 {
		return nil, err
	}
	lines, err := queryHistory(ctx, tx, `WHERE h.run_id = ANY ($1) ORDER BY h.run_id, h.seq`, ids)
	for _, line := range lines {
		byID[line.RunID].History = append(byID[line.RunID].History, line.Action)
	}
	return runs, err
}

func runsBySeq(ctx context.Context, tx pgx.Tx, seqs []int64) (map[int64]*storedRun, error) {
	runs, err := queryRuns(ctx, tx, `WHERE r.seq = ANY ($1)`, seqs)
	bySeq := make(map[int64]*storedRun, len(runs))
	for _, run := range runs {
		bySeq[run.seq] = run
	}
	return bySeq, err
}

func runByID(ctx context.Context, tx pgx.Tx, id string) (*storedRun, error) {
	if !isID(id) {
		return nil, errNoRun
	}
	runs, err := queryRuns(ctx, tx, `WHERE r.id = $1`, id)
	switch {
	case err != nil:
		return nil, err
	case len(runs) == 0:
		return nil, whyNoRun(ctx, tx, id)
	}
	return runs[0], nil
}

var errNoRun = Refuse(NotFound, "there is no run with this id; a rejected attempt is kept only for a time")

func whyNoRun(ctx context.Context, tx pgx.Tx, id string) error {
	var deleted bool
	if err := tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM deleted_runs WHERE id = $1)`, id).Scan(&deleted); err != nil {
		return err
	}
	if deleted {
		return Refuse(Deleted, "this run was erased with its player's account")
	}
	return errNoRun
}

// Run returns a run.
func (l *Ledger) Run(ctx context.Context, id string) (client.Run, error) {
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) (client.Run, error) {
		run, err := runByID(ctx, tx, id)
		if err != nil {
			return client.Run{}, err
		}
		return run.Run, nil
	})
}

// Replay returns a run's canonical replay. admit is first told its size, and may refuse to have it loaded.
func (l *Ledger) Replay(ctx context.Context, id string, admit func(size int) error) ([]byte, error) {
	if !isID(id) {
		return nil, errNoRun
	}
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) (canonical []byte, err error) {
		var size int
		err = tx.QueryRow(ctx, `SELECT octet_length(replay) FROM runs WHERE id = $1`, id).Scan(&size)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil, whyNoRun(ctx, tx, id)
		}
		if err == nil {
			err = admit(size)
		}
		if err == nil {
			err = tx.QueryRow(ctx, `SELECT replay FROM runs WHERE id = $1`, id).Scan(&canonical)
		}
		return canonical, err
	})
}

// Runs returns a page of a player's runs, newest first.
func (l *Ledger) Runs(ctx context.Context, playerID string, page client.Page) (client.RunPage, error) {
	p, err := runList.newestFirst(page)
	if err != nil {
		return client.RunPage{}, err
	}
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) (answer client.RunPage, err error) {
		player, err := playerByID(ctx, tx, playerID)
		if err != nil {
			return answer, err
		}
		runs, err := queryRuns(ctx, tx, `WHERE r.player = $1 AND r.seq < $2 ORDER BY r.seq DESC LIMIT $3`, player.seq, p.before, p.limit+1)
		runs, answer.NextCursor = cut(p, runs, func(r *storedRun) int64 { return r.seq })
		answer.Runs = make([]client.Run, len(runs))
		for i, run := range runs {
			answer.Runs[i] = run.Run
		}
		return answer, err
	})
}
