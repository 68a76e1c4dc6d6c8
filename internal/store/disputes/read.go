package disputes

import (
	"cmp"
	"maps"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const maxComplaintsShown = 100

// ErrNoDispute refuses an id that is unknown.
var ErrNoDispute = model.Refuse(model.NotFound, "there is no dispute with this id")

// row is a dispute as it is stored, with its rank.
type row struct {
	model.Dispute
	seq, run    int64
	leaderboard leaderboards.Leaderboard
	key         leaderboards.SortKey
	// ruling is 0 while the dispute is open.
	ruling int64
	// openingReasons are the service's complaints about a run as it arrived. They come before any others.
	openingReasons []string
}

// query reads and ranks the disputes that follow FROM.
func query(tx *store.Tx, from string, args ...any) ([]row, error) {
	rows, err := store.Rows(tx, func(d *row) []any {
		return []any{&d.seq, &d.run, &d.leaderboard, &d.key, &d.ruling, &d.ID, &d.OpenedAt, &d.openingReasons}
	},
		`SELECT seq, run, leaderboard, sort_key, coalesce(ruling, 0), id, opened_at, opening_reasons FROM `+from, args...)
	if err != nil {
		return nil, err
	}
	wanted := leaderboards.Wanted{}
	for _, d := range rows {
		if d.leaderboard != unrankable {
			wanted.Add(d.leaderboard, d.key)
		}
	}
	rank, err := leaderboards.Ranks(tx, wanted)
	if err != nil {
		return nil, err
	}
	for i, d := range rows {
		if d.leaderboard != unrankable {
			rows[i].Rank = rank(d.leaderboard, d.key)
		}
	}
	return rows, nil
}

// one describes the dispute that a clause picks.
func one(tx *store.Tx, reader model.Caller, clause string, args ...any) (model.Dispute, error) {
	found, err := query(tx, `disputes `+clause, args...)
	if err != nil || len(found) == 0 {
		return model.Dispute{}, cmp.Or(err, ErrNoDispute)
	}
	described, err := describe(tx, reader, found)
	if err != nil || len(described) == 0 {
		return model.Dispute{}, cmp.Or(err, ErrNoDispute)
	}
	return described[0], nil
}

// ByID returns a dispute to a moderator, to a player who complained in it, or to its run's owner.
func ByID(tx *store.Tx, reader model.Caller, id string) (model.Dispute, error) {
	if !model.IsID(id) {
		return model.Dispute{}, ErrNoDispute
	}
	d, err := one(tx, reader, `WHERE id = $1`, id)
	if err == nil && !reader.Moderates() && len(d.Complaints) == 0 && d.Run.Player.ID != reader.ID {
		return model.Dispute{}, model.Refuse(model.Forbidden, "only a moderator, the run's owner and those who complained can read a dispute")
	}
	return d, err
}

// describe adds each dispute's run, ruling and complaints: all of those for a moderator, and only their own for a player.
func describe(tx *store.Tx, reader model.Caller, rows []row) ([]model.Dispute, error) {
	disputed, err := runs.BySeq(tx, xslices.Map(rows, func(d row) int64 { return d.run }))
	if err != nil {
		return nil, err
	}
	if err := accounts.AddHistory(tx, slices.Collect(maps.Values(disputed))...); err != nil {
		return nil, err
	}
	type complaint struct {
		model.Complaint
		place int
	}
	complaints, err := store.Rows(tx, func(c *complaint) []any { return []any{&c.place, &c.PlayerID, &c.PlayerName, &c.Reason, &c.At} }, `
		SELECT d.place, coalesce(p.id, ''), coalesce(p.name, ''), c.reason, c.made_at
		FROM unnest($1::bigint[]) WITH ORDINALITY AS d (seq, place),
		LATERAL (SELECT * FROM complaints WHERE dispute = d.seq AND ($2 OR player = $3) ORDER BY seq LIMIT $4) c
		LEFT JOIN LATERAL (SELECT id, name FROM players WHERE seq = c.player LIMIT 1) p ON true
		ORDER BY c.seq`,
		xslices.Map(rows, func(d row) int64 { return d.seq }), reader.Moderates(), reader.Seq, maxComplaintsShown)
	if err != nil {
		return nil, err
	}
	if reader.Moderates() {
		for i, d := range rows {
			rows[i].Complaints = xslices.Map(d.openingReasons, func(reason string) model.Complaint { return model.Complaint{Reason: reason, At: d.OpenedAt} })
		}
	}
	for _, c := range complaints {
		rows[c.place-1].Complaints = append(rows[c.place-1].Complaints, c.Complaint)
	}
	var described []model.Dispute
	for _, d := range rows {
		if d.Run = disputed[d.run]; d.Run == nil {
			continue
		}
		d.Run.RevealTo(reader)
		if i := slices.IndexFunc(d.Run.History, func(a model.Action) bool { return a.Seq == d.ruling }); i >= 0 {
			d.Ruling = &d.Run.History[i]
		}
		for i := range d.Complaints {
			d.Complaints[i].RunID = d.Run.ID
		}
		described = append(described, d.Dispute)
	}
	return described, nil
}

// ComplaintsBy returns all of a player's complaints, oldest first.
func ComplaintsBy(tx *store.Tx, player model.Player) ([]model.Complaint, error) {
	return store.Rows(tx, func(c *model.Complaint) []any { return []any{&c.PlayerID, &c.PlayerName, &c.RunID, &c.Reason, &c.At} }, `
		SELECT $2::text, $3::text, (SELECT id FROM runs WHERE seq = (SELECT run FROM disputes WHERE seq = c.dispute)), c.reason, c.made_at
		FROM complaints c WHERE c.player = $1 ORDER BY c.seq + 0`, player.Seq, player.ID, player.Name)
}

// CountOpen returns the number of disputes that await a ruling.
func CountOpen(tx *store.Tx) (open int64, err error) {
	err = tx.Row(`SELECT count(*) FROM disputes WHERE ruling IS NULL`).Scan(&open)
	return open, err
}
