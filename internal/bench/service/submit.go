package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/localpg"
)

const (
	trials         = 3
	freshPlayers   = 10_000
	runsPerPlayer  = 3
	submittedRuns  = freshPlayers * runsPerPlayer
	ticksOfTypical = 300
)

var submittedBoard = engine.Board{Width: 12, Height: 12}

func benchSubmit(ctx context.Context, r *rig) error {
	runs, err := typicalRuns(submittedRuns)
	if err != nil {
		return err
	}
	var ours, baselines []float64
	peak := 0
	for trial := range trials {
		database, err := r.newDatabase(ctx)
		if err != nil {
			return err
		}
		baseline, err := r.pgbench(ctx, database, meanSize(runs))
		if err != nil {
			return err
		}
		service, err := r.serve(ctx, database)
		if err != nil {
			return err
		}
		rate, err := submitAsFreshPlayers(ctx, service, runs, 0)
		peak = max(peak, peakMiB(service.PID()))
		service.Kill()
		if err != nil {
			return err
		}
		fmt.Printf("trial %d: %.0f submissions/s, pgbench %.0f inserts/s\n", trial+1, rate, baseline)
		ours, baselines = append(ours, rate), append(baselines, baseline)
	}
	fmt.Printf("median: %.0f submissions/s, pgbench %.0f inserts/s, ratio %.2f; peak memory of api %d MiB\n",
		median(ours), median(baselines), median(ours)/median(baselines), peak)
	return nil
}

// typicalRuns returns canonical replays, each of another game, in which the greedy agent lasts about 300 ticks.
func typicalRuns(n int) ([][]byte, error) {
	runs := make([][]byte, 0, n)
	ticks, apples := 0, 0
	for game := uint32(1); len(runs) < n; game++ {
		r, err := bot.Play("greedy", submittedBoard, game, bot.Options{StopAtTick: ticksOfTypical - 30 + int(game%81)})
		if err != nil {
			return nil, err
		}
		if result := r.Verify().Result; result.Ticks >= ticksOfTypical-30 {
			runs, ticks, apples = append(runs, r.Canonical()), ticks+result.Ticks, apples+result.Apples
		}
	}
	fmt.Printf("%d runs on %v, with a mean of %d ticks, %d apples and %d bytes\n", n, submittedBoard, ticks/n, apples/n, meanSize(runs))
	return runs, nil
}

func meanSize(runs [][]byte) int {
	size := 0
	for _, run := range runs {
		size += len(run)
	}
	return size / len(runs)
}

// submitAsFreshPlayers registers a player for every three runs, numbered from first, and then times the runs in a random order.
func submitAsFreshPlayers(ctx context.Context, service instance, runs [][]byte, first int) (float64, error) {
	tokens, err := register(ctx, service, first, len(runs)/runsPerPlayer)
	if err != nil {
		return 0, err
	}
	requests := make([][]byte, len(runs))
	for i, place := range rand.New(rand.NewPCG(1, uint64(first))).Perm(len(runs)) {
		requests[place] = post("/v1/runs", tokens[i/runsPerPlayer], runs[i])
	}
	return load(ctx, service, connections, func(c *connection, i int) error {
		if i >= len(requests) {
			return errEnough
		}
		_, err := c.exchange(requests[i], http.StatusCreated)
		return err
	})
}

func register(ctx context.Context, service instance, first, n int) ([]string, error) {
	tokens := make([]string, n)
	_, err := load(ctx, service, 4, func(c *connection, i int) error {
		if i >= n {
			return errEnough
		}
		body, err := c.exchange(post("/v1/players", "", fmt.Appendf(nil, `{"name":"scripted %d"}`, first+i)), http.StatusCreated)
		if err != nil {
			return err
		}
		var player client.Player
		err = json.Unmarshal(body, &player)
		tokens[i] = player.Token
		return err
	})
	return tokens, err
}

var pgbenchRate = regexp.MustCompile(`tps = ([\d.]+)`)

// pgbench returns the rate of a prepared insert of one row of the given size, into a table with only a primary key.
func (r *rig) pgbench(ctx context.Context, database string, size int) (float64, error) {
	programs, err := localpg.Programs(ctx)
	if err != nil {
		return 0, err
	}
	script := filepath.Join(r.dir, "insert.sql")
	if err := os.WriteFile(script, fmt.Appendf(nil, "INSERT INTO baseline (body) VALUES (repeat('R', %d));", size), 0o600); err != nil {
		return 0, err
	}
	if err := execute(ctx, database, `CREATE TABLE baseline (id bigserial PRIMARY KEY, body text NOT NULL)`); err != nil {
		return 0, err
	}
	output, err := exec.CommandContext(ctx, filepath.Join(programs, "pgbench"),
		"--no-vacuum", "--protocol=prepared", "--client="+strconv.Itoa(connections), "--jobs=2", "--time=5", "--file="+script, database).CombinedOutput()
	match := pgbenchRate.FindSubmatch(output)
	if err != nil || match == nil {
		return 0, fmt.Errorf("pgbench: %w: %s", err, output)
	}
	if err := execute(ctx, database, `DROP TABLE baseline`, `CHECKPOINT`); err != nil {
		return 0, err
	}
	return strconv.ParseFloat(string(match[1]), 64)
}
