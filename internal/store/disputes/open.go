// Package disputes keeps the doubts about runs, with their complaints, and the moderators' queue of them.
//
// A write needs at least a shared lock on the player whose run is disputed. A ruling has an exclusive one.
package disputes

import (
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// maxOpenComplaints is how many of one player's complaints may await a ruling.
const maxOpenComplaints = 10

// Complain opens a dispute about a run, or adds the reason to the one that is open. Giving the same reason again changes nothing.
func Complain(tx *store.Tx, by model.Caller, runID, reason string) (dispute model.Dispute, created bool, err error) {
	if err := model.CheckReason(reason); err != nil {
		return dispute, false, err
	}
	player, err := accounts.ByID(tx, by.ID, accounts.OwnWrites)
	if err != nil {
		return dispute, false, err
	}
	if model.IsID(runID) { // so that a rejected attempt is not pruned meanwhile
		tx.Queue(`SELECT FROM runs WHERE id = $1 FOR KEY SHARE`, runID)
	}
	run, err := runs.Lock(tx, runID, accounts.Shared)
	if err != nil {
		return dispute, false, err
	}
	if player.Banned && run.Player.Seq != player.Seq {
		return dispute, false, model.Refuse(model.Forbidden, "a banned player can dispute only their own runs")
	}
	var (
		waiting  int
		repeated bool
	)
	err = tx.Row(`
		SELECT count(*), count(*) FILTER (WHERE d.run = $2 AND c.reason = $3) > 0
		FROM complaints c, LATERAL (SELECT run FROM disputes WHERE seq = c.dispute AND ruling IS NULL LIMIT 1) d WHERE c.player = $1`,
		player.Seq, run.Seq, reason).Scan(&waiting, &repeated)
	if err != nil {
		return dispute, false, err
	}
	if !repeated && waiting >= maxOpenComplaints {
		return dispute, false, &model.Error{
			Code: model.RateLimited, RetryAfter: time.Hour,
			Detail: "you have ten complaints awaiting a ruling, which is the most allowed; try again once one is ruled on",
		}
	}
	seq, created, err := ensureOpen(tx, run)
	if err != nil {
		return dispute, false, err
	}
	if !repeated {
		tx.Queue(`INSERT INTO complaints (dispute, player, reason, made_at) VALUES ($1, $2, $3, $4)`, seq, player.Seq, reason, tx.Now())
	}
	dispute, err = one(tx, by, `WHERE seq = $1`, seq)
	return dispute, created, err
}

// ensureOpen locks the run's open dispute, which it opens if there is none.
func ensureOpen(tx *store.Tx, run *model.Run) (seq int64, created bool, err error) {
	var id string
	fresh := model.NewID()
	err = tx.Row(`
		INSERT INTO disputes (id, run, player, leaderboard, sort_key, opened_at, competition) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (run) WHERE ruling IS NULL DO UPDATE SET opened_at = disputes.opened_at RETURNING seq, id`,
		fresh, run.Seq, run.Player.Seq, int64(queueOf(run)), sortKeyOf(run), tx.Now(), competitionOf(run)).Scan(&seq, &id)
	if id == fresh {
		journal.Notices.Append(tx, notice(tx, event.DisputeOpened, id, run))
	}
	return seq, id == fresh, err
}

// ServiceComplaints are the service's own reasons to doubt a run.
type ServiceComplaints struct {
	Run     *model.Run
	Reasons []string
}

// Open adds the service's reasons to a stored run's open dispute, which it opens if there is none. It repeats no reason.
func Open(tx *store.Tx, c ServiceComplaints) error {
	seq, _, err := ensureOpen(tx, c.Run)
	tx.Queue(`
		INSERT INTO complaints (dispute, reason, made_at) SELECT $1, given, $3 FROM unnest($2::text[]) AS given
		WHERE given NOT IN (
			SELECT reason FROM complaints WHERE dispute = $1 AND player IS NULL UNION ALL SELECT unnest(opening_reasons) FROM disputes WHERE seq = $1)`, seq, c.Reasons, tx.Now())
	return err
}

// OpenOnArrival is [Open] for new runs, which have no dispute yet. It takes one statement, and waits for no result.
func OpenOnArrival(tx *store.Tx, all []ServiceComplaints) {
	if len(all) == 0 {
		return
	}
	notices := xslices.Map(all, func(c ServiceComplaints) event.Event { return notice(tx, event.DisputeOpened, model.NewID(), c.Run) })
	reasons := store.ListsOf(all, func(c ServiceComplaints) []string { return c.Reasons })
	tx.Queue(insertDisputes,
		xslices.Map(notices, func(e event.Event) string { return e.DisputeID }),
		xslices.Map(all, func(c ServiceComplaints) int64 { return c.Run.Seq }),
		xslices.Map(all, func(c ServiceComplaints) int64 { return c.Run.Player.Seq }),
		xslices.Map(all, func(c ServiceComplaints) int64 { return int64(queueOf(c.Run)) }),
		xslices.Map(all, func(c ServiceComplaints) int64 { return sortKeyOf(c.Run) }),
		xslices.Map(all, func(c ServiceComplaints) *int64 { return competitionOf(c.Run) }),
		reasons.Firsts, reasons.Lasts, reasons.Values, all[0].Run.SubmittedAt)
	journal.Notices.Append(tx, notices...)
}

var insertDisputes = `
	INSERT INTO disputes (id, run, player, leaderboard, sort_key, competition, opening_reasons, opened_at)
	SELECT id, run, player, leaderboard, sort_key, competition, ($9::text[])[first_reason:last_reason], $10
	FROM ` + store.Unnest(`id text, run bigint, player bigint, leaderboard bigint, sort_key bigint, competition bigint, first_reason int, last_reason int`) + ` d`

// competitionOf returns the competition that must wait for a dispute about the run, or nil. A run that came too late holds nothing up.
func competitionOf(run *model.Run) *int64 {
	if run.Competition.Seq == 0 || run.Competition.NotCounted == model.TooLate {
		return nil
	}
	return &run.Competition.Seq
}

func notice(tx *store.Tx, kind event.Type, disputeID string, run *model.Run) event.Event {
	e := journal.RunEvent(tx, kind, run)
	e.DisputeID = disputeID
	return e
}

// unrankable stands in for the leaderboard of a run that cannot rank, whatever the ruling.
const unrankable leaderboards.Leaderboard = 0

// queueOf returns the leaderboard by whose ranks a dispute about the run is queued.
func queueOf(run *model.Run) leaderboards.Leaderboard {
	if !run.Player.Ranks() || run.Status == model.Rejected || run.Result.Apples == 0 {
		return unrankable
	}
	return leaderboards.Main(run.Board, run.Player.Division)
}

func sortKeyOf(run *model.Run) int64 {
	return int64(leaderboards.KeyOf(run.Result.Length, run.Result.LastAppleTick))
}
