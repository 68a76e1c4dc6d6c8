// Log measures `verify leaderboard` and `verify log` against the real service, at its default limits.
//
//	go run ./internal/bench/log [-million]
//
// All load goes to loopback. See docs/verify.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
	"github.com/snakeproof/snakeproof/migrations"
)

var (
	entries = flag.Int("entries", 20_000, "the size of the first leaderboard; the second is three times as large")
	million = flag.Bool("million", false, "go on to 1,000,000 entries")
)

const leaderboardPath = "/v1/leaderboards/12x12"

func main() {
	if flag.Parse(); flag.NArg() > 0 || *entries < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// rig is the built programs and their database.
type rig struct{ api, verify, database string }

func run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	dir, err := os.MkdirTemp("", "snakeproof-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	var r rig
	if r.api, err = proctest.Build(ctx, dir, "api"); err != nil {
		return err
	}
	if r.verify, err = proctest.Build(ctx, dir, "verify"); err != nil {
		return err
	}
	postgres.ClearEnvironment()
	postgres, err := postgres.Start(ctx, filepath.Join(dir, "data"), slog.New(slog.DiscardHandler))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, postgres.Stop()) }()
	r.database = postgres.URL()
	if err := migrations.Apply(ctx, r.database); err != nil {
		return err
	}

	sizes := []int{*entries, 3 * *entries}
	if *million && sizes[1] < 1_000_000 {
		sizes = append(sizes, 1_000_000)
	}
	seeded := 0
	for _, size := range sizes {
		if err := seed(ctx, r.database, seeded, size); err != nil {
			return err
		}
		if err := r.measure(ctx, size, size-seeded); err != nil {
			return err
		}
		seeded = size
	}
	return nil
}

func (r rig) measure(ctx context.Context, size, added int) error {
	api, url, err := proctest.Serve(ctx, r.api, "--database-url", r.database)
	if err != nil {
		return err
	}
	defer api.Kill()
	publishing, err := awaitLog(ctx, url, size)
	if err != nil {
		return err
	}
	fmt.Printf("== %d entries; the service published the %d new ones in %.1f s\n", size, added, publishing.Seconds())

	ours, err := timed(ctx, r.verify, "leaderboard", url+leaderboardPath)
	if err != nil {
		return err
	}
	if !strings.Contains(ours.output, fmt.Sprintf(" %d entries recomputed", size)) {
		return fmt.Errorf("verify did not check the whole leaderboard against the log: %s", ours.output)
	}
	fmt.Printf("verify leaderboard: %s\n", ours.describe(size))
	ofLog, err := timed(ctx, r.verify, "log", url)
	if err != nil {
		return err
	}
	fmt.Printf("verify log:         %s\n", ofLog.describe(size))
	return nil
}

func awaitLog(ctx context.Context, url string, size int) (time.Duration, error) {
	service, err := client.New(url)
	if err != nil {
		return 0, err
	}
	for began := time.Now(); ; time.Sleep(100 * time.Millisecond) {
		if log, err := service.Log(ctx); err != nil || log.Size >= int64(size) {
			return time.Since(began), err
		}
	}
}

type measurement struct {
	took, cpu time.Duration
	peak      uint64
	output    string
}

func (m measurement) describe(size int) string {
	return fmt.Sprintf("%.1f s, which is %d µs for each entry; %.1f s of its own CPU; at most %d MiB",
		m.took.Seconds(), m.took.Microseconds()/int64(size), m.cpu.Seconds(), m.peak>>20)
}

// timed runs a program that must succeed.
func timed(ctx context.Context, program string, args ...string) (m measurement, err error) {
	cmd, began := proctest.Command(program, args...), time.Now()
	process, err := proctest.Launch(cmd)
	if err != nil {
		return m, err
	}
	defer process.Kill()
	for ctx.Err() == nil {
		m.peak = max(m.peak, proctest.PeakMemory(process.PID()))
		moment, cancel := context.WithTimeout(ctx, 20*time.Millisecond)
		status, running := process.Wait(moment)
		if cancel(); running != nil {
			continue
		}
		m.took, m.output = time.Since(began), process.Stdout()
		m.cpu = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		if status != 0 {
			return m, fmt.Errorf("%s exited with %d: %s%s", program, status, m.output, process.Stderr())
		}
		return m, nil
	}
	return m, ctx.Err()
}
