package main

import (
	"context"
	"fmt"
	"time"

	"github.com/snakeproof/snakeproof/migrations"
)

const (
	originalRuns = 5000
	upgradedRuns = 1_000_000
	// watchFor is how long the background work is watched before the rest is estimated.
	watchFor = 15 * time.Second
)

// cloneRuns gives each player so many clones, each with copies of the player's runs. The standings, which the upgrade does not read, stay as they are.
const cloneRuns = `
	CREATE TEMPORARY TABLE clones AS SELECT p.seq AS original, n, p.seq + n * (SELECT max(seq) FROM players) AS seq
	FROM generate_series(1, %d) n, players p;
	INSERT INTO players (seq, id, name, name_key, division, token_hash, created_at) OVERRIDING SYSTEM VALUE
	SELECT seq, translate(left(md5(seq::text), 26), '0189', 'wxyz'), 'clone ' || seq, 'clone ' || seq, 'human', sha256(seq::text::bytea), now() FROM clones;
	INSERT INTO runs (player, id, game, submitted_at, score, length, ticks, last_apple_tick, board, clock, outcome, status, daily, not_live_reason, flags, marks, digest, replay)
	SELECT c.seq, translate(left(md5(id || n), 26), '0189', 'wxyz'),
		game, submitted_at, score, length, ticks, last_apple_tick, board, clock, outcome, status, daily, not_live_reason, flags, marks, digest, replay
	FROM clones c JOIN runs r ON r.player = c.original`

func benchUpgrade(ctx context.Context, r *rig) error {
	began := time.Now()
	database, err := r.releasedDatabase(ctx)
	if err != nil {
		return err
	}
	stored, err := queryNumber(ctx, database, `SELECT count(*) FROM runs`)
	if err != nil {
		return err
	}
	fmt.Printf("%d runs in the first release's schema, made in %.0f s\n", stored, time.Since(began).Seconds())

	began = time.Now()
	if err := execute(ctx, database, `BEGIN; CREATE TABLE baseline AS TABLE runs; ROLLBACK`); err != nil {
		return err
	}
	copying := time.Since(began).Seconds()
	began = time.Now()
	if err := migrations.Apply(ctx, database); err != nil {
		return err
	}
	migrating := time.Since(began).Seconds()
	fmt.Printf("the migrations took %.1f s, which is %.1f times the %.1f s of copying the table of runs\n", migrating, migrating/copying, copying)

	began = time.Now()
	service, err := start(ctx, r.api, database, noLimits)
	if err != nil {
		return err
	}
	defer service.Kill()
	fmt.Printf("api was then ready in %.1f s\n", time.Since(began).Seconds())
	return watchFingerprinting(ctx, database, stored, began)
}

// releasedDatabase has the first release store some runs, and then multiplies them.
func (r *rig) releasedDatabase(ctx context.Context) (string, error) {
	runs, err := typicalRuns(originalRuns)
	if err != nil {
		return "", err
	}
	release, err := r.release()
	if err != nil {
		return "", err
	}
	service, err := r.startAfresh(ctx, release, noLimits)
	if err != nil {
		return "", err
	}
	_, err = r.submitAsFreshPlayers(ctx, service, runs, 0)
	if service.Kill(); err != nil {
		return "", err
	}
	return service.database, execute(ctx, service.database, fmt.Sprintf(cloneRuns, scaled(upgradedRuns)/originalRuns-1), `VACUUM ANALYZE`, `CHECKPOINT`)
}

func watchFingerprinting(ctx context.Context, database string, stored int64, began time.Time) error {
	const waiting = `FROM runs WHERE fingerprint IS NULL AND status <> 'rejected' AND length > 3`
	for more := int64(1); more > 0 && time.Since(began) < watchFor; {
		time.Sleep(time.Second)
		var err error
		if more, err = queryNumber(ctx, database, `SELECT coalesce(max(seq), 0) `+waiting); err != nil {
			return err
		}
	}
	seconds := time.Since(began).Seconds()
	left, err := queryNumber(ctx, database, `SELECT count(*) `+waiting)
	if err != nil {
		return err
	}
	rate := float64(stored-left) / seconds
	fmt.Printf("in the background, %d runs were fingerprinted in %.0f s; at that rate of %.0f/s, all take %.1f minutes\n",
		stored-left, seconds, rate, float64(stored)/rate/60)
	return nil
}
