// Package disputes keeps the doubts about runs, with their complaints, and the moderators' queue of them.
//
// A write needs at least a shared lock on the player whose run is disputed. A ruling has an exclusive one.
//
// A flood of flagged runs must cost little, so a dispute only records that the run's flags are a reason for it.
// Their sentences are written when it is read.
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
)

// maxOpenComplaints is how many of one player's complaints may await a ruling.
const maxOpenComplaints = 10

// Doubt is what the service itself has against a run.
type Doubt struct {
	Run *model.Run
	// Flagged is true if the run's flags are a reason.
	Flagged bool
	// Holds say what else keeps the run from ranking.
	Holds []string
}

// opening is a dispute that is about to be stored.
type opening struct {
	Doubt
	id    string
	at    time.Time
	queue queue
}

func newOpening(tx *store.Tx, d Doubt) opening {
	return opening{d, model.NewID(), tx.Now(), queueOf(d.Run)}
}

var openings = store.NewTable(
	store.Column("id text", func(o opening) string { return o.id }),
	store.Column("run bigint", func(o opening) int64 { return o.Run.Seq }),
	store.Column("player bigint", func(o opening) int64 { return o.Run.Player.Seq }),
	store.Column("leaderboard bigint", func(o opening) int64 { return int64(o.queue) }),
	store.Column("sort_key bigint", func(o opening) int64 {
		return int64(leaderboards.KeyOfRun(o.Run))
	}),
	store.Column("competition bigint", func(o opening) *int64 { return store.OrNull(heldUpBy(o.Run)) }),
	store.Column("flagged boolean", func(o opening) bool { return o.Flagged }),
	store.Column("opened_at timestamptz", func(o opening) time.Time { return o.at }),
)

// joinOpen makes an opening join its run's open dispute, if there is one. That dispute takes the earlier queue.
const joinOpen = `ON CONFLICT (run, ruling) DO UPDATE SET
	leaderboard = greatest(disputes.leaderboard, excluded.leaderboard),
	competition = coalesce(disputes.competition, excluded.competition),
	flagged = disputes.flagged OR excluded.flagged`

// heldUpBy returns the competition that cannot become final while the run is disputed, or 0. Nothing waits for a run
// that cannot count, or that moderators have settled: otherwise complaining again and again would put off the final.
func heldUpBy(run *model.Run) (competition int64) {
	disqualifications := 0
	for _, action := range run.History {
		if action.Name == accounts.ActionDisqualify {
			disqualifications++
		}
	}
	kept := run.Status == model.Verified && run.Reviewed
	upheld := run.Status == model.Disqualified && disqualifications > 1
	if kept || upheld || run.Status == model.Rejected || run.Competition.NotCounted == model.TooLate {
		return 0
	}
	return run.Competition.Seq
}

// Complain opens a dispute about a run, or adds the reason to the one that is open.
// Giving the same reason again changes nothing.
func Complain(tx *store.Tx, by model.Caller, runID, reason string) (none model.Dispute, created bool, err error) {
	if err := model.CheckReason(reason); err != nil {
		return none, false, err
	}
	player, err := accounts.ByID(tx, by.ID, accounts.OwnWrites)
	if err != nil {
		return none, false, err
	}
	if model.IsID(runID) { // The lock keeps a rejected attempt from being pruned meanwhile.
		tx.Queue(`SELECT FROM runs WHERE id = $1 FOR KEY SHARE`, runID)
	}
	run, err := runs.Lock(tx, runID, accounts.Shared)
	if err != nil {
		return none, false, err
	}
	var (
		waiting          int
		repeated, ranked bool
	)
	err = tx.Row(`
		SELECT count(*), count(*) FILTER (WHERE d.run = $2 AND c.reason = $3) > 0,
			(SELECT leaderboard FROM entries WHERE player = $1 ORDER BY leaderboard LIMIT 1) IS NOT NULL
		FROM complaints c, LATERAL (SELECT run FROM disputes WHERE seq = c.dispute AND ruling IS NULL LIMIT 1) d
		WHERE c.player = $1`, player.Seq, run.Seq, reason).Scan(&waiting, &repeated, &ranked)
	switch {
	case err != nil:
		return none, false, err
	case player.Banned && run.Player.Seq != player.Seq:
		return none, false, model.Refuse(model.Forbidden, "a banned player can dispute only their own runs")
	case !repeated && waiting >= maxOpenComplaints:
		return none, false, &model.Error{
			Code: model.RateLimited, RetryAfter: time.Hour,
			Detail: "you have ten complaints awaiting a ruling, which is the most allowed; " +
				"try again once one is ruled on",
		}
	}
	o, turn := newOpening(tx, Doubt{Run: run}), ofEstablished
	if !ranked && run.Player.Seq != player.Seq {
		turn = ofUnranked
	} else if tx.Now().Sub(player.CreatedAt) < 24*time.Hour {
		turn = ofNewcomers
	}
	o.queue = o.queue.in(turn)
	id, err := o.ensureOpen(tx)
	if err != nil {
		return none, false, err
	}
	if !repeated {
		tx.Queue(`
			INSERT INTO complaints (dispute, player, reason, made_at)
			SELECT seq, $2, $3, $4 FROM disputes WHERE id = $1`, id, player.Seq, reason, tx.Now())
	}
	dispute, err := ByID(tx, by, id)
	return dispute, id == o.id, err
}

// ensureOpen locks the run's open dispute, which it opens if there is none, and returns its id.
func (o opening) ensureOpen(tx *store.Tx) (id string, err error) {
	openings.Insert(tx, "disputes", []opening{o}, joinOpen)
	if id, err = OpenID(tx, o.Run); id == o.id {
		journal.Notices.Append(tx, notice(tx, event.DisputeOpened, id, o.Run))
	}
	return id, err
}

// Open adds the service's doubt to a stored run's open dispute, which it opens if there is none.
func Open(tx *store.Tx, d Doubt) error {
	id, err := newOpening(tx, d).ensureOpen(tx)
	d.addHolds(tx, id)
	return err
}

// OpenOnArrival is [Open] for new runs, which have no dispute yet. It waits for no result.
func OpenOnArrival(tx *store.Tx, doubts []Doubt) {
	var (
		all     []opening
		notices []event.Event
	)
	for _, d := range doubts {
		o := newOpening(tx, d)
		o.at = d.Run.SubmittedAt
		all, notices = append(all, o), append(notices, notice(tx, event.DisputeOpened, o.id, d.Run))
	}
	openings.Insert(tx, "disputes", all, "")
	for _, o := range all {
		o.addHolds(tx, o.id)
	}
	journal.Notices.Append(tx, notices...)
}

// addHolds stores the holds as complaints that have no player. It repeats none.
func (d Doubt) addHolds(tx *store.Tx, disputeID string) {
	if len(d.Holds) > 0 {
		tx.Queue(`
			INSERT INTO complaints (dispute, reason, made_at)
			SELECT d.seq, given, $3 FROM disputes d, unnest($2::text[]) AS given
			WHERE d.id = $1 AND given NOT IN (SELECT reason FROM complaints WHERE dispute = d.seq AND player IS NULL)`,
			disputeID, d.Holds, tx.Now())
	}
}

func notice(tx *store.Tx, kind event.Type, disputeID string, run *model.Run) event.Event {
	e := journal.RunEvent(tx, kind, run)
	e.DisputeID = disputeID
	return e
}
