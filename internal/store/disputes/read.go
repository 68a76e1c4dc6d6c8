package disputes

import (
	"cmp"
	"maps"
	"slices"

	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const maxComplaintsShown = 100

// shownComplaints selects the first $4 complaints of a dispute d: anyone's if $2 is true, or else those of player $3.
const shownComplaints = `(SELECT * FROM complaints WHERE dispute = d.seq AND ($2 OR player = $3) ORDER BY seq LIMIT $4)`

// ErrNoDispute refuses an id that is unknown.
var ErrNoDispute = model.Refuse(model.NotFound, "there is no dispute with this id")

// row is a dispute as it is stored, with its rank.
type row struct {
	model.Dispute
	seq, run int64
	queue    queue
	key      leaderboards.SortKey
	flagged  bool
	// ruling is 0 while the dispute is open.
	ruling int64
}

func (d row) number() int64 { return d.seq }

// query reads and ranks the disputes that follow FROM.
func query(tx *store.Tx, from string, args ...any) ([]row, error) {
	rows, err := store.Rows(tx, func(d *row) []any {
		return []any{&d.seq, &d.run, &d.queue, &d.key, &d.ruling, &d.ID, &d.OpenedAt, &d.flagged}
	}, `SELECT seq, run, leaderboard, sort_key, coalesce(ruling, 0), id, opened_at, flagged FROM `+from, args...)
	if err != nil {
		return nil, err
	}
	wanted := leaderboards.Wanted{}
	for _, d := range rows {
		if d.queue.leaderboard() != unrankable {
			wanted.Add(d.queue.leaderboard(), d.key)
		}
	}
	rank, err := leaderboards.Ranks(tx, wanted)
	if err != nil {
		return nil, err
	}
	for i, d := range rows {
		if d.queue.leaderboard() != unrankable {
			rows[i].Rank = rank(d.queue.leaderboard(), d.key)
		}
	}
	return rows, nil
}

// ByID returns a dispute to a moderator, to a player who complained in it, or to its run's owner.
func ByID(tx *store.Tx, reader model.Caller, id string) (none model.Dispute, err error) {
	if !model.IsID(id) {
		return none, ErrNoDispute
	}
	rows, err := query(tx, `disputes WHERE id = $1`, id)
	if err != nil {
		return none, err
	}
	found, err := describe(tx, reader, rows)
	if len(found) == 0 {
		return none, cmp.Or(err, ErrNoDispute)
	}
	if d := found[0]; reader.Moderates() || len(d.Complaints) > 0 || d.Run.Player.ID == reader.ID {
		return d, nil
	}
	return none, model.Refuse(model.Forbidden,
		"only a moderator, the run's owner and those who complained can read a dispute")
}

// describe adds each dispute's run, ruling and complaints. A player is shown only their own complaints.
func describe(tx *store.Tx, reader model.Caller, rows []row) (described []model.Dispute, err error) {
	disputed, err := runs.BySeq(tx, xslices.Map(rows, func(d row) int64 { return d.run }))
	if err != nil {
		return nil, err
	}
	if err := accounts.AddHistory(tx, slices.Collect(maps.Values(disputed))...); err != nil {
		return nil, err
	}
	complaints, err := complaintsIn(tx, reader, rows)
	if err != nil {
		return nil, err
	}
	for _, d := range rows {
		if d.Run = disputed[d.run]; d.Run == nil {
			continue
		}
		d.Run.RevealTo(reader)
		if i := slices.IndexFunc(d.Run.History, func(a model.Action) bool { return a.Seq == d.ruling }); i >= 0 {
			d.Ruling = &d.Run.History[i]
		}
		if d.flagged && reader.Moderates() {
			for _, flag := range evidence.Explain(d.Run.Flags) {
				reason := "Flagged " + flag.Name + ": " + flag.Detail
				d.Complaints = append(d.Complaints, model.Complaint{Reason: reason, At: d.OpenedAt})
			}
		}
		d.Complaints = append(d.Complaints, complaints[d.seq]...)
		for i := range d.Complaints {
			d.Complaints[i].RunID = d.Run.ID
		}
		described = append(described, d.Dispute)
	}
	return described, nil
}

// complaintsIn returns the stored complaints that a reader is shown, by their disputes' numbers.
func complaintsIn(tx *store.Tx, reader model.Caller, rows []row) (map[int64][]model.Complaint, error) {
	var (
		all     = map[int64][]model.Complaint{}
		dispute int64
		c       model.Complaint
	)
	tx.Queue(`
		SELECT d.seq, coalesce(p.id, ''), coalesce(p.name, ''), c.reason, c.made_at
		FROM unnest($1::bigint[]) AS d (seq), LATERAL `+shownComplaints+` c
		LEFT JOIN LATERAL (SELECT id, name FROM players WHERE seq = c.player LIMIT 1) p ON true
		ORDER BY c.made_at, c.seq`,
		xslices.Map(rows, row.number), reader.Moderates(), reader.Seq, maxComplaintsShown,
	).ForEach([]any{&dispute, &c.PlayerID, &c.PlayerName, &c.Reason, &c.At}, func() error {
		all[dispute] = append(all[dispute], c)
		return nil
	})
	return all, tx.Flush()
}

// ComplaintsBy returns all of a player's complaints, oldest first.
func ComplaintsBy(tx *store.Tx, player model.Player) ([]model.Complaint, error) {
	// No index is in the order of "seq + 0", so the planner cannot walk everyone's complaints to save a sort.
	return store.Rows(tx, func(c *model.Complaint) []any {
		return []any{&c.PlayerID, &c.PlayerName, &c.RunID, &c.Reason, &c.At}
	}, `
		SELECT $2::text, $3::text, (SELECT id FROM runs WHERE seq = (SELECT run FROM disputes WHERE seq = c.dispute)),
			c.reason, c.made_at
		FROM complaints c WHERE c.player = $1 ORDER BY c.seq + 0`, player.Seq, player.ID, player.Name)
}

// CountOpen returns the number of disputes that await a ruling.
func CountOpen(tx *store.Tx) (open int64, err error) {
	err = tx.Row(`SELECT count(*) FROM disputes WHERE ruling IS NULL`).Scan(&open)
	return open, err
}

// CountHeld returns how many runs would rank if a moderator released them. It looks at 1,000 disputes at most.
func CountHeld(tx *store.Tx) (held int, err error) {
	err = tx.Row(`
		SELECT count(*) FROM (
			SELECT run FROM disputes WHERE ruling IS NULL AND leaderboard > 0 ORDER BY leaderboard, sort_key LIMIT $1
		) d WHERE (SELECT status FROM runs WHERE seq = d.run) = 'held'`, maxCounted).Scan(&held)
	return held, err
}
