//go:build unix

package postgres

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// account is who Postgres runs as: ourselves, unless we are root, which Postgres refuses to be.
type account struct {
	credential *syscall.Credential // nil for ourselves
}

// takeFolder chooses the account for a cluster's folder, and closes the folder to all others.
func takeFolder(folder string) (account, error) {
	if err := os.Chmod(folder, 0o700); err != nil {
		return account{}, err
	}
	if os.Geteuid() != 0 {
		return account{}, nil
	}
	info, err := os.Stat(folder)
	if err != nil {
		return account{}, err
	}
	if owner, ok := info.Sys().(*syscall.Stat_t); ok && owner.Uid != 0 {
		return account{&syscall.Credential{Uid: owner.Uid, Gid: owner.Gid}}, nil
	}
	credential, err := unprivileged()
	if err != nil {
		return account{}, err
	}
	return account{credential}, giveAway(folder, credential)
}

func unprivileged() (*syscall.Credential, error) {
	for _, name := range []string{"postgres", "nobody"} {
		u, err := user.Lookup(name)
		if err != nil {
			continue
		}
		uid, uidErr := strconv.ParseUint(u.Uid, 10, 32)
		gid, gidErr := strconv.ParseUint(u.Gid, 10, 32)
		if uidErr == nil && gidErr == nil {
			return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, nil
		}
	}
	return nil, errors.New(`root cannot run Postgres, and there is no account "postgres" or "nobody" to run it as; ` +
		`add one, or run as an ordinary user`)
}

// giveAway changes the owner of folder and all in it, which root may have
// copied there. The folder goes last, as its owner shows that the job is done.
func giveAway(folder string, to *syscall.Credential) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	chown := func(path string) error { return root.Lchown(path, int(to.Uid), int(to.Gid)) }
	err = fs.WalkDir(root.FS(), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		return chown(path)
	})
	if err == nil {
		err = chown(".")
	}
	if err != nil {
		return fmt.Errorf("giving %s to the account that runs Postgres: %w", folder, err)
	}
	return nil
}

// restrictData takes away the rights on the data directory with which Postgres refuses to start.
// A careless chmod adds them, and so does Kubernetes when it mounts a volume for a group.
func (c *cluster) restrictData() error {
	data := c.path(dataFolder)
	info, err := os.Stat(data)
	if err != nil {
		return err
	}
	uid := uint32(os.Geteuid())
	if c.account.credential != nil {
		uid = c.account.credential.Uid
	}
	if owner, ok := info.Sys().(*syscall.Stat_t); ok && owner.Uid != uid {
		return fmt.Errorf("the data belongs to user %d, but Postgres runs as user %d; run: chown -RH %[2]d %q",
			owner.Uid, uid, data)
	}
	if mode := info.Mode().Perm(); mode == 0o700 || mode == 0o750 {
		return nil
	}
	c.log.Warn("closing the data directory to other users, as Postgres requires", "folder", data, "mode", info.Mode())
	// Under root the folder is another account's, so its links must not lead elsewhere.
	root, err := os.OpenRoot(c.folder)
	if err == nil {
		defer root.Close()
		err = root.Chmod(dataFolder, 0o700)
	}
	if err != nil {
		return fmt.Errorf("the data has mode %#o, which Postgres refuses (%w); run: chmod 700 %q",
			info.Mode().Perm(), err, data)
	}
	return nil
}

func (a account) processAttributes() *syscall.SysProcAttr {
	// In a group of its own, Postgres is spared the Ctrl-C that starts our shutdown.
	attributes := &syscall.SysProcAttr{Credential: a.credential, Setpgid: true}
	stopWithParent(attributes)
	return attributes
}
