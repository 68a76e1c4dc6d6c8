package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/snakeproof/snakeproof/client"
)

var stallCases = []stallCase{
	{"verify 10 million ticks, 20 a second", submittedBoard, (*scene).verifyLaps},
	{"audit 248,000 turns, 20 a second", submittedBoard, (*scene).auditCircles},
	{"400 players a second send the same win", submittedBoard, (*scene).shareWin},
	{"one token sends one win 590 times at once", submittedBoard, (*scene).repeatWin},
	{"one token sends 590 reports of 64,000 presses at once", submittedBoard, (*scene).reportPresses},
	{"view 1,000 entries, 50 a second", submittedBoard, (*scene).viewLongPage},
	{"256 connections register from one address", submittedBoard, registerFrom(1)},
	{"256 connections register from 256 addresses", submittedBoard, registerFrom(256)},
	{"256 connections get /reference", submittedBoard, flood("/reference")},
	{"256 connections get /healthz", submittedBoard, flood("/healthz")},
	{"view a player with 100,000 runs, 10 a second", submittedBoard, (*scene).viewVeteran},
	{"ban a player with 100,000 runs", submittedBoard, changeVeteran(`"banned":true`)},
	{"unban a player with 100,000 runs", submittedBoard, changeVeteran(`"banned":false`)},
	{"move a player with 100,000 runs", submittedBoard, changeVeteran(`"division":"bot"`)},
	{"delete a player with 4,000 wins", largeBoard, (*scene).deleteWinner},
}

func withWrongClaim(board, log string) []byte {
	return fmt.Appendf(nil, `{"board":%q,"game":1,"inputs":%q,"claim":{"score":1}}`, board, log)
}

func (s *scene) verifyLaps(ctx context.Context) (misbehaviour, error) {
	laps := gzipped(withWrongClaim("64x64", "R42D31"+strings.Repeat("L63U63R63D63", 39_680)))
	request := at(s.reserve(1)).post("/v1/verify", laps)
	var verification client.Verification
	if _, body := s.send(request); json.Unmarshal(body, &verification) != nil || verification.Result.Ticks < 9_999_000 {
		return nil, fmt.Errorf("the snake did not finish its laps: %.500s", body)
	}
	return s.repeat(ctx, 20, request), nil
}

func (s *scene) auditCircles(ctx context.Context) (misbehaviour, error) {
	player, err := s.newPlayerWith(ctx, nil)
	if err != nil {
		return nil, err
	}
	var rejection client.Problem
	_, body := s.send(player.submit(withWrongClaim("30x30", "R1"+strings.Repeat("D1L1U1R1", 62_000))))
	if json.Unmarshal(body, &rejection) != nil || rejection.Result == nil || rejection.Result.Ticks < 248_000 {
		return nil, fmt.Errorf("the snake did not finish its circles: %.500s", body)
	}
	return s.repeat(ctx, 20, player.get("/v1/runs/"+rejection.RunID+"/audit")), nil
}

func (s *scene) shareWin(ctx context.Context) (misbehaviour, error) {
	const perSecond = 400
	win, err := wins(1, winner, submittedBoard)
	if err != nil {
		return nil, err
	}
	crowd, err := s.newPlayers(ctx, stallSeconds*perSecond)
	return func(own *answers) {
		openLoop(ctx, len(crowd), perSecond, func(i int, due time.Time) { own.send(s.pool, due, crowd[i].submit(win[0])) })
	}, err
}

func (s *scene) repeatWin(ctx context.Context) (misbehaviour, error) {
	win, err := wins(1, "zig-zag", submittedBoard)
	if err != nil {
		return nil, err
	}
	player, err := s.newPlayerWith(ctx, nil)
	return s.burst(player.submit(win[0])), err
}

// burst sends nearly a player's whole allowance at once.
func (s *scene) burst(request []byte) misbehaviour {
	return func(own *answers) {
		enough := time.After(time.Second) // of the bystanders' runs to judge by
		own.burst(s.to, request, 590)
		<-enough
	}
}

func (s *scene) reportPresses(ctx context.Context) (misbehaviour, error) {
	player, err := s.newPlayerWith(ctx, nil)
	if err != nil {
		return nil, err
	}
	var ticket client.Ticket
	_, body := s.send(player.post("/v1/tickets", []byte(`{"board":"12x12"}`)))
	if json.Unmarshal(body, &ticket) != nil || ticket.Ticket == "" {
		return nil, fmt.Errorf("there is no ticket in %.500s", body)
	}
	report := fmt.Appendf(nil, `{"ticket":%q,"inputs":"%s1"}`, ticket.Ticket, strings.Repeat("UL", 32_000))
	return s.burst(player.post("/v1/progress", report)), nil
}

func (s *scene) viewLongPage(ctx context.Context) (misbehaviour, error) {
	players, err := s.newPlayers(ctx, 1000)
	if err != nil {
		return nil, err
	}
	requests := make([][]byte, len(players))
	for i, player := range players {
		requests[i] = player.submit(s.runs[submittedBoard][i])
	}
	_, err = sendAll(ctx, s.loader, connections, requests, http.StatusCreated)
	return s.repeat(ctx, 50, at(s.reserve(1)).get("/leaderboards/12x12?limit=1000")), err
}

// flatOut has each of 256 connections send its next request as soon as the last is answered.
func (s *scene) flatOut(next func(connection int) []byte) misbehaviour {
	return func(own *answers) {
		var senders sync.WaitGroup
		until := time.Now().Add(stallSeconds * time.Second)
		for i := range 256 {
			senders.Go(func() {
				for time.Now().Before(until) {
					own.send(s.pool, time.Now(), next(i))
				}
			})
		}
		senders.Wait()
	}
}

func flood(path string) func(*scene, context.Context) (misbehaviour, error) {
	return func(s *scene, _ context.Context) (misbehaviour, error) {
		request := at(s.reserve(1)).get(path)
		return s.flatOut(func(int) []byte { return request }), nil
	}
}

func registerFrom(addresses int) func(*scene, context.Context) (misbehaviour, error) {
	return func(s *scene, _ context.Context) (misbehaviour, error) {
		first := s.reserve(addresses)
		var name atomic.Int64
		name.Store(int64(first) * 1_000_000) // beyond any number that is reserved
		return s.flatOut(func(i int) []byte { return at(first + i%addresses).registration(int(name.Add(1))) }), nil
	}
}

func (s *scene) viewVeteran(ctx context.Context) (misbehaviour, error) {
	err := s.needVeteran(ctx)
	return s.repeat(ctx, 10, at(s.reserve(1)).get("/players/"+s.veteran.id)), err
}

func changeVeteran(change string) func(*scene, context.Context) (misbehaviour, error) {
	return func(s *scene, ctx context.Context) (misbehaviour, error) {
		err := s.needVeteran(ctx)
		body := []byte(`{` + change + `,"reason":"a benchmark"}`)
		return s.untilDone(admin.request(http.MethodPatch, "/v1/players/"+s.veteran.id, body)), err
	}
}

func (s *scene) deleteWinner(ctx context.Context) (misbehaviour, error) {
	runs, err := wins(scaled(4000), winner, largeBoard)
	if err != nil {
		return nil, err
	}
	player, err := s.newPlayerWith(ctx, runs)
	return s.untilDone(admin.request(http.MethodDelete, "/v1/players/"+player.id, nil)), err
}
