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
)

// hold keeps a transaction open until the test ends, after lock has taken its locks.
func (s instance) hold(lock func(*store.Tx)) {
	s.t.Helper()
	held, release, done := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		done <- s.Core.DB.Snapshot(context.WithoutCancel(s.ctx), func(tx *store.Tx) error {
			lock(tx)
			err := tx.Flush()
			close(held)
			<-release
			return err
		})
	}()
	s.t.Cleanup(func() {
		close(release)
		did(<-done).must(s.t)
	})
	<-held
}

func TestAStalledBoardHoldsUpNothingElse(t *testing.T) {
	s := start(t)
	adder, run := s.entrant("adder", eat(1))
	waiting := make([]player, 40)
	for i := range waiting {
		waiting[i] = s.register("waiting " + show(i))
	}
	s.hold(func(tx *store.Tx) { tx.LockBoard(small) })
	var accepted atomic.Int32
	for _, p := range waiting {
		go func() {
			if try(p.api.Submit(s.ctx, eat(2), "")).err == nil {
				accepted.Add(1)
			}
		}()
	}
	db := s.database()
	s.await("a submission to wait for the board", func() bool { return s.lockWaiters(db) > 0 })

	equal(t, "a rank on another board", s.submit(adder, plan{board: medium, apples: 1}.play()).Rank, new(1))
	s.reject(adder, eat(3))
	s.dispute(s.register("mamba"), run.ID)
	try(adder.api.ChangePlayer(s.ctx, adder.ID, client.PlayerChange{Name: new("asp")})).must(t)
	s.shows(query{}, "1 asp")
	s.send(request{line: "POST /v1/runs", token: "spp_invented", body: sample}).refused(t, http.StatusUnauthorized, "unauthorized")
	equal(t, "submissions that got past the lock", accepted.Load(), 0)
}

func TestAnInventedTokenReachesNoBatch(t *testing.T) {
	s := start(t)
	s.send(request{line: "POST /v1/runs", token: "spp_invented", body: sample}).refused(t, http.StatusUnauthorized, "unauthorized")
	contains(t, s.get("/metrics").body, "snakeproof_batch_size_count 0\n")
}

// bulk stores many short runs of a player, on games 1 to n, without HTTP.
func (s instance) bulk(p player, n int) {
	s.t.Helper()
	caller := try(s.Core.Accounts.Authenticate(s.ctx, p.Token)).must(s.t)
	for _, o := range atOnce(n, func(i int) (intake.Result, error) {
		attempt, err := s.Core.Intake.Simulate(caller, plan{game: uint32(i + 1), apples: 1 + i%2}.play(), "", "")
		if err != nil {
			return intake.Result{}, err
		}
		return s.Core.Intake.Submit(s.ctx, p.Token, attempt)
	}) {
		o.must(s.t)
	}
}

func TestAChangeToALargeAccountIsInEffectWhenAnswered(t *testing.T) {
	const runs = 520 // more than one step of each phase
	s := start(t)
	adder := s.register("adder")
	s.bulk(adder, runs)
	s.entrant("mamba", plan{game: runs, apples: 1}.play())
	shows := func(human, bot string) {
		t.Helper()
		for _, q := range []query{{}, {Game: runs}} {
			s.shows(q, human)
			q.Division = client.Bot
			s.shows(q, bot)
		}
		s.Check()
	}
	best := only(t, try(s.Client.Player(s.ctx, adder.ID)).must(t).Stats).BestRunID
	s.setStatus(best, client.Disqualified)
	stats := only(t, try(s.Client.Player(s.ctx, adder.ID)).must(t).Stats)
	equal(t, "runs, and whether the best is new", []any{stats.Runs, stats.BestRunID != best}, []any{runs - 1, true})
	s.setStatus(best, client.Verified)
	shows("1 adder, 2 mamba", "")

	s.change(adder, client.PlayerChange{Division: new(client.Bot)})
	shows("1 mamba", "1 adder")
	s.change(adder, client.PlayerChange{Banned: new(true)})
	shows("1 mamba", "")
	did(s.Admin().DeletePlayer(s.ctx, adder.ID)).must(t)
	shows("1 mamba", "")
	contains(t, s.get("/v1/runs/"+best).refused(t, http.StatusGone, "deleted").Detail, "moderator")
}

func TestAJobThatWasCutShortIsResumedByAnyInstance(t *testing.T) {
	s := start(t)
	adder, _ := s.entrant("adder", eat(2))
	s.entrant("mamba", eat(1))
	did(s.Core.DB.Writes.Write(s.ctx, func(tx *store.Tx) error {
		_, err := s.Core.Moderation.DeletePlayer(tx, model.Caller{Role: model.AdminRole}, adder.ID, "")
		tx.Queue(`UPDATE jobs SET touched_at = 'epoch'`)
		return err
	})).must(t)
	s.Check()
	s.Stop()

	s = s.another(background)
	db := s.database()
	s.await("the job to end", func() (done bool) {
		did(db.QueryRow(s.ctx, `SELECT NOT EXISTS (SELECT FROM jobs)`).Scan(&done)).must(t)
		return done
	})
	lacks(t, "the database", s.stored(), "adder")
	s.shows(query{}, "1 mamba")
	s.Check()
}

func TestADamagedTallyHurtsOnlyItsBoardUntilARebuild(t *testing.T) {
	s := start(t, quiet)
	for i := range 70 {
		s.entrant(fmt.Sprint("player ", i), plan{apples: 1, laps: i % 5}.play())
	}
	adder := s.register("adder")
	try(s.database().Exec(s.ctx, `UPDATE tallies SET bins = '\xff'`)).must(t)

	outcomes := atOnce(2, func(i int) (client.Submission, error) {
		return adder.api.Submit(s.ctx, plan{board: []engine.Board{small, medium}[i], apples: 2}.play(), "")
	})
	outcomes[0].refused(t, "internal")
	outcomes[1].must(t)

	s.rebuild()
	equal(t, "the rank after a rebuild", s.submit(adder, eat(2)).Rank, new(1))
	s.Check()
}

// Others are answered with ranks while the ruling is carried out, so those must be true before it or after it.
func TestALargeAccountNeverVanishesDuringARuling(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	s.bulk(adder, 520)
	best := s.submit(adder, plan{game: 999, apples: 3}.play())
	did(s.Core.DB.Writes.Write(s.ctx, func(tx *store.Tx) error {
		tx.Queue(`UPDATE runs SET status = 'disqualified' WHERE id = $1`, best.ID)
		return nil
	})).must(t)

	player := try(s.Core.Accounts.Authenticate(s.ctx, adder.Token)).must(t).Seq
	for at := reconcile.Start(player); at.Stage != reconcile.Done; {
		at = try(reconcile.Step(s.ctx, s.Core.DB.Background, at)).must(t)
		equal(t, "the length of the entry", only(t, s.leaderboard(query{}).Entries).Length, 5)
	}
}
