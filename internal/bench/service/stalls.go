package main

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/snakeproof/snakeproof/engine"
)

const (
	// Bystanders submit this many runs a second, taking turns so that each stays far within their limits.
	bystanderRate = 100
	bystanders    = 200
	// stallSeconds is how long a repeated request goes on.
	stallSeconds = 4
	// longestStall bounds the bystanders' runs in one case, in seconds.
	longestStall = 120
)

// scene is a service at its default rate limits, with bystanders who submit ordinary runs.
type scene struct {
	// pool has the misbehaving client's connections. The bystanders keep their own open, as other clients would.
	*pool
	ofBystanders *pool
	// loader is a second instance, with no limits, that stores what a case needs.
	loader     instance
	bystanders []visitor
	runs       map[engine.Board][][]byte
	// submitted and numbered count the bystanders' runs, and the names and addresses given out.
	submitted, numbered int
	veteran             visitor
}

// misbehaviour is what one client does. It records the answers that it gets.
type misbehaviour func(own *answers)

type stallCase struct {
	name string
	// board is where the bystanders play.
	board   engine.Board
	prepare func(*scene, context.Context) (misbehaviour, error)
}

func benchStalls(ctx context.Context, r *rig) (err error) {
	s := &scene{runs: map[engine.Board][][]byte{}}
	if s.loader, err = r.startAfresh(ctx, r.api, noLimits); err != nil {
		return err
	}
	service, err := r.start(ctx, r.api, s.loader.database, defaultLimits)
	if err != nil {
		return err
	}
	s.pool, s.ofBystanders = newPool(service), newPool(service)
	defer s.close()
	defer s.ofBystanders.close()
	if s.bystanders, err = s.newPlayers(ctx, bystanders); err != nil {
		return err
	}
	usual := map[engine.Board]float64{}
	for _, c := range stallCases {
		if !strings.Contains(c.name, *only) {
			continue
		}
		if usual[c.board] == 0 {
			if usual[c.board], err = s.usualWait(ctx, c.board); err != nil {
				return err
			}
		}
		misbehave, err := c.prepare(s, ctx)
		if err == nil {
			// The preparation stores in seconds what takes a player hours, and the disk must not still be busy with it.
			err = execute(ctx, s.loader.database, "CHECKPOINT")
		}
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		var own answers
		began := time.Now()
		others := s.submitDuring(ctx, c.board, func() { misbehave(&own) })
		fmt.Printf("* %s\n    others: 99th percentile %.1f ms, %.1f times the usual; longest %.0f ms; %d of %d refused. "+
			"The client got %s in %.1f s\n",
			c.name, others.percentile(99), others.percentile(99)/usual[c.board], others.percentile(100),
			others.refused(), len(others.waits),
			own.tally(), time.Since(began).Seconds())
	}
	return ctx.Err()
}

// usualWait is the bystanders' 99th percentile when they are alone.
func (s *scene) usualWait(ctx context.Context, board engine.Board) (p99 float64, err error) {
	// No player meets a run twice until every player has sent every run, since the two counts share no factor.
	if s.runs[board], err = greedyRuns(10*bystanders+1, board, ticksOfTypical); err != nil {
		return 0, err
	}
	s.submitDuring(ctx, board, func() { time.Sleep(time.Second) }) // opens connections and prepares statements
	alone := s.submitDuring(ctx, board, func() { time.Sleep(stallSeconds * time.Second) })
	fmt.Printf("* usually on %v: median %.1f ms, 99th percentile %.1f ms; %d of %d refused\n",
		board, alone.percentile(50), alone.percentile(99), alone.refused(), len(alone.waits))
	return alone.percentile(99), nil
}

// submitDuring returns the answers to the runs that bystanders submit while something happens.
func (s *scene) submitDuring(ctx context.Context, board engine.Board, happen func()) *answers {
	ctx, stop := context.WithCancel(ctx)
	var happening sync.WaitGroup
	happening.Go(func() {
		defer stop()
		happen()
	})
	others, runs := new(answers), s.runs[board]
	openLoop(ctx, longestStall*bystanderRate, bystanderRate, func(i int, due time.Time) {
		n := s.submitted + i
		others.send(s.ofBystanders, due, s.bystanders[n%bystanders].submit(runs[n%len(runs)]))
	})
	happening.Wait()
	s.submitted += len(others.waits)
	return others
}

// reserve returns the first of n numbers that no name or address has yet.
func (s *scene) reserve(n int) int {
	s.numbered += n
	return s.numbered - n
}

func (s *scene) newPlayers(ctx context.Context, n int) ([]visitor, error) {
	return register(ctx, s.loader, s.reserve(n), n)
}

func (s *scene) newPlayerWith(ctx context.Context, runs [][]byte) (visitor, error) {
	players, err := s.newPlayers(ctx, 1)
	if err != nil {
		return visitor{}, err
	}
	return players[0], submitAs(ctx, s.loader, players[0], runs)
}

// needVeteran stores the player with 100,000 runs, the first time that a case needs them.
func (s *scene) needVeteran(ctx context.Context) error {
	if s.veteran.id != "" {
		return nil
	}
	runs, err := greedyRuns(scaled(100_000), submittedBoard, 40) // Short runs are quick to make and to store.
	if err == nil {
		s.veteran, err = s.newPlayerWith(ctx, runs)
	}
	return err
}

// repeat sends a request so many times a second.
func (s *scene) repeat(ctx context.Context, perSecond int, request []byte) misbehaviour {
	return func(own *answers) {
		openLoop(ctx, stallSeconds*perSecond, float64(perSecond), func(_ int, due time.Time) {
			own.send(s.pool, due, request)
		})
	}
}

// untilDone outlasts the 503s that a long job gives while it is still being carried out.
func (s *scene) untilDone(request []byte) misbehaviour {
	return func(own *answers) { own.sendUntilDone(s.pool, request) }
}
