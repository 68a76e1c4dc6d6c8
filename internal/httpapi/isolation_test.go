package httpapi_test

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service/intake"
	"github.com/snakeproof/snakeproof/internal/service/reconcile"
	"github.com/snakeproof/snakeproof/internal/store"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// hold keeps a transaction open until the test ends, after lock has taken its locks.
func hold(s Instance, lock func(*store.Tx)) {
	s.T.Helper()
	held, release, done := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		done <- s.Core.DB.Snapshot(context.WithoutCancel(s.Ctx), func(tx *store.Tx) error {
			lock(tx)
			err := tx.Flush()
			close(held)
			<-release
			return err
		})
	}()
	s.T.Cleanup(func() {
		close(release)
		Did(<-done).Must(s.T)
	})
	<-held
}

func TestAStalledBoardHoldsUpNothingElse(t *testing.T) {
	s := Start(t)
	adder, run := s.Entrant("adder", Eat(1))
	waiting := make([]Player, 40)
	for i := range waiting {
		waiting[i] = s.Register("waiting " + Show(i))
	}
	hold(s, func(tx *store.Tx) { tx.LockBoard(Small) })
	var accepted atomic.Int32
	for _, p := range waiting {
		go func() {
			if Try(p.API.Submit(s.Ctx, Eat(2), "")).Err == nil {
				accepted.Add(1)
			}
		}()
	}
	db := s.Database()
	s.Await("a submission to wait for the board", func() bool { return s.LockWaiters(db) > 0 })

	Equal(t, "a rank on another board", s.Submit(adder, Plan{Board: Medium, Apples: 1}.Play()).Rank, new(1))
	s.Reject(adder, Eat(3))
	s.Dispute(s.Register("mamba"), run.ID)
	Try(adder.API.ChangePlayer(s.Ctx, adder.ID, client.PlayerChange{Name: new("asp")})).Must(t)
	s.Shows(Query{}, "1 asp")
	s.Send(Request{Line: "POST /v1/runs", Token: "spp_invented", Body: Sample}).
		Refused(t, http.StatusUnauthorized, "unauthorized")
	Equal(t, "submissions that got past the lock", accepted.Load(), 0)
}

func TestAnInventedTokenReachesNoBatch(t *testing.T) {
	s := Start(t)
	s.Send(Request{Line: "POST /v1/runs", Token: "spp_invented", Body: Sample}).
		Refused(t, http.StatusUnauthorized, "unauthorized")
	Contains(t, s.Metrics(), "snakeproof_batch_size_count 0\n")
}

// bulk stores many short runs of a player, on games 1 to n, without HTTP.
func bulk(s Instance, p Player, n int) {
	s.T.Helper()
	caller := Try(s.Core.Accounts.Authenticate(s.Ctx, p.Token)).Must(s.T)
	for _, o := range AtOnce(n, func(i int) (intake.Result, error) {
		r := Plan{Game: uint32(i + 1), Apples: 1 + i%2}.Play()
		return s.Core.Intake.Submit(s.Ctx, p.Token, s.Core.Intake.Simulate(caller, r, intake.Labels{}))
	}) {
		o.Must(s.T)
	}
}

func TestAChangeToALargeAccountIsInEffectWhenAnswered(t *testing.T) {
	const runs = 520 // more than one step of each phase
	s := Start(t)
	adder := s.Register("adder")
	bulk(s, adder, runs)
	s.Entrant("mamba", Plan{Game: runs, Apples: 1}.Play())
	shows := func(human, bot string) {
		t.Helper()
		for _, q := range []Query{{}, {Game: runs}} {
			s.Shows(q, human)
			q.Division = client.Bot
			s.Shows(q, bot)
		}
		s.Check()
	}
	best := Only(t, Try(s.Client.Player(s.Ctx, adder.ID)).Must(t).Stats).BestRunID
	s.SetStatus(best, client.Disqualified)
	stats := Only(t, Try(s.Client.Player(s.Ctx, adder.ID)).Must(t).Stats)
	Equal(t, "runs, and whether the best is new", []any{stats.Runs, stats.BestRunID != best}, []any{runs - 1, true})
	s.SetStatus(best, client.Verified)
	shows("1 adder, 2 mamba", "")

	s.Change(adder, client.PlayerChange{Division: new(client.Bot)})
	shows("1 mamba", "1 adder")
	s.Change(adder, client.PlayerChange{Banned: new(true)})
	shows("1 mamba", "")
	Did(s.Admin().DeletePlayer(s.Ctx, adder.ID)).Must(t)
	shows("1 mamba", "")
	Contains(t, s.Get("/v1/runs/"+best).Refused(t, http.StatusGone, "deleted").Detail, "moderator")
}

func TestAJobThatWasCutShortIsResumedByAnyInstance(t *testing.T) {
	s := Start(t)
	adder, _ := s.Entrant("adder", Eat(2))
	s.Entrant("mamba", Eat(1))
	Did(s.Core.DB.Writes.Write(s.Ctx, func(tx *store.Tx) error {
		_, err := s.Core.Moderation.DeletePlayer(tx, model.Caller{Role: model.AdminRole}, adder.ID, "")
		tx.Queue(`UPDATE jobs SET touched_at = 'epoch'`)
		return err
	})).Must(t)
	s.Check()
	s.Stop()

	s = s.Another(Background)
	db := s.Database()
	s.Await("the job to end", func() (done bool) {
		Did(db.QueryRow(s.Ctx, `SELECT NOT EXISTS (SELECT FROM jobs)`).Scan(&done)).Must(t)
		return done
	})
	Lacks(t, "the database", s.Stored(), "adder")
	s.Shows(Query{}, "1 mamba")
	s.Check()
}

func TestADamagedTallyHurtsOnlyItsBoardUntilARebuild(t *testing.T) {
	s := Start(t, quiet)
	for i := range 70 {
		s.Entrant(fmt.Sprint("player ", i), Plan{Apples: 1, Laps: i % 5}.Play())
	}
	adder := s.Register("adder")
	Try(s.Database().Exec(s.Ctx, `UPDATE tallies SET bins = '\xff'`)).Must(t)

	outcomes := AtOnce(2, func(i int) (client.Submission, error) {
		return adder.API.Submit(s.Ctx, Plan{Board: []engine.Board{Small, Medium}[i], Apples: 2}.Play(), "")
	})
	outcomes[0].Refused(t, "internal")
	outcomes[1].Must(t)

	s.Rebuild()
	Equal(t, "the rank after a rebuild", s.Submit(adder, Eat(2)).Rank, new(1))
	s.Check()
}

// Others are answered with ranks while the ruling is carried out, so those must be true before it or after it.
func TestALargeAccountNeverVanishesDuringARuling(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	bulk(s, adder, 520)
	best := s.Submit(adder, Plan{Game: 999, Apples: 3}.Play())
	Did(s.Core.DB.Writes.Write(s.Ctx, func(tx *store.Tx) error {
		tx.Queue(`UPDATE runs SET status = 'disqualified' WHERE id = $1`, best.ID)
		return nil
	})).Must(t)

	player := Try(s.Core.Accounts.Authenticate(s.Ctx, adder.Token)).Must(t).Seq
	for at := reconcile.Start(player); at.Stage != reconcile.Done; {
		at = Try(reconcile.Step(s.Ctx, s.Core.DB.Background, at, false)).Must(t)
		Equal(t, "the length of the entry", Only(t, s.Leaderboard(Query{}).Entries).Length, 5)
	}
}
