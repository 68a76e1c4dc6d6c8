package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const (
	clusterFolder = "postgres"
	dataFolder    = "data"
	// stagingFolder is where a data directory is made. It gets its real name
	// only when complete, so a crash during set-up leaves nothing to repair.
	stagingFolder = "data.incomplete"
)

// tuning suits a million players on a small machine. It goes into
// postgresql.conf, where an operator can change it.
const tuning = `
max_connections = 200
shared_buffers = 512MB
effective_cache_size = 2GB
work_mem = 16MB
maintenance_work_mem = 256MB
max_wal_size = 2GB
random_page_cost = 1.1
jit = off
`

// cluster is a data directory, with the programs and the account that run it.
type cluster struct {
	folder  string
	bin     string
	account account
	log     *slog.Logger
	// overrides come after the guarantees on the command line.
	overrides []string
}

// openCluster returns the cluster in folder, creating it if there is none.
func openCluster(ctx context.Context, folder string, from sources, log *slog.Logger) (*cluster, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	account, err := takeFolder(folder)
	if err != nil {
		return nil, err
	}
	c := &cluster{folder: folder, account: account, log: log}
	major, err := c.majorVersion()
	if err != nil {
		return nil, err
	}
	if c.bin, err = from.find(ctx, major, account, log); err != nil {
		return nil, err
	}
	if major == anyMajor {
		if err := c.create(ctx); err != nil {
			return nil, fmt.Errorf("setting up: %w", err)
		}
	}
	return c, nil
}

// majorVersion is that of the Postgres that wrote the data, or anyMajor if there is no data yet.
func (c *cluster) majorVersion() (int, error) {
	if _, err := os.Lstat(c.path(dataFolder)); errors.Is(err, fs.ErrNotExist) {
		return anyMajor, nil
	}
	text, err := os.ReadFile(c.path(dataFolder, "PG_VERSION"))
	if errors.Is(err, fs.ErrPermission) {
		return 0, fmt.Errorf("%w; run as the user who owns the data, or as root run: chown -RH %d %q",
			err, os.Geteuid(), c.path(dataFolder))
	}
	if err == nil {
		var major int
		if major, err = strconv.Atoi(strings.TrimSpace(string(text))); err == nil && major != anyMajor {
			return major, nil
		}
		err = fmt.Errorf("PG_VERSION holds %q", text)
	}
	return 0, fmt.Errorf("%s is not a Postgres data directory; restore it, or move it away to start afresh: %w",
		c.path(dataFolder), err)
}

func (c *cluster) create(ctx context.Context) error {
	c.log.InfoContext(ctx, "setting up a private Postgres", "folder", c.folder, "programs", c.bin)
	lease, err := c.lease(ctx)
	if err != nil {
		return err
	}
	defer lease.Close()
	if err := os.RemoveAll(c.path(stagingFolder)); err != nil {
		return err
	}
	// Whoever can reach the socket can already read the files, so a password would add nothing.
	initdb, err := c.spawn(lease, "initdb", stagingFolder, "--username="+superuser,
		"--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C", "--data-checksums",
		// All commits wait while a new segment is filled with zeros, which takes about 50 ms at the usual 16 MB.
		"--wal-segsize=2")
	if err != nil {
		return err
	}
	select {
	case <-initdb.exited:
	case <-ctx.Done():
		_ = initdb.stop() // an interrupted initdb reports failure
		return context.Cause(ctx)
	}
	if initdb.err != nil {
		return initdb.failure()
	}
	if err := c.tune(); err != nil {
		return err
	}
	// Postgres syncs its directory's contents, but never the name that we give it.
	if err := os.Rename(c.path(stagingFolder), c.path(dataFolder)); err != nil {
		return err
	}
	return syncFolder(lease)
}

func (c *cluster) tune() error {
	// Under root the folder is another account's, so its links must not lead elsewhere.
	root, err := os.OpenRoot(c.folder)
	if err != nil {
		return err
	}
	defer root.Close()
	conf, err := root.OpenFile(filepath.Join(stagingFolder, "postgresql.conf"), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = conf.WriteString(tuning)
	return errors.Join(err, conf.Sync(), conf.Close())
}

func (c *cluster) path(elem ...string) string {
	return filepath.Join(append([]string{c.folder}, elem...)...)
}
