package postgres

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

const (
	// evictAfter is how long the processes of an earlier Postgres get to leave by themselves.
	evictAfter    = 2 * time.Second
	leasePatience = time.Minute
)

var errLeftovers = errors.New("processes of an earlier Postgres are still using the folder; end them")

// lease opens the cluster's folder once no process of an earlier Postgres
// remains. The open folder is locked, and every process that is started with it
// inherits the lock, so it is free exactly when the last of them has gone.
func (c *cluster) lease(ctx context.Context) (*os.File, error) {
	folder, err := os.Open(c.folder)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, leasePatience, errLeftovers)
	defer cancel()
	for waitingSince := time.Now(); ; {
		locked, err := tryLock(folder)
		if locked {
			return folder, nil
		}
		if err == nil {
			err = xtime.Sleep(ctx, pollInterval)
		}
		if err != nil {
			return nil, errors.Join(fmt.Errorf("locking %s: %w", c.folder, err), folder.Close())
		}
		if time.Since(waitingSince) > evictAfter {
			c.log.WarnContext(ctx, "ending what is left of an earlier Postgres")
			c.evict(ctx, folder)
			waitingSince = time.Now()
		}
	}
}
