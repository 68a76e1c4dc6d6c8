//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

// account is one of the system accounts that every Linux has.
func account(t *testing.T, name string) *syscall.Credential {
	t.Helper()
	u := testkit.Must(user.Lookup(name))(t)
	return &syscall.Credential{
		Uid: uint32(testkit.Must(strconv.Atoi(u.Uid))(t)), Gid: uint32(testkit.Must(strconv.Atoi(u.Gid))(t)),
	}
}

// asEachUser runs a test on a service whose data folder has an awkward place:
// a long path, in a home that only its user can enter. Root runs the test as
// root and as an ordinary user; an ordinary user can only be themselves.
func asEachUser(t *testing.T, test func(*testing.T, *service)) {
	t.Parallel()
	users := map[string]*syscall.Credential{"ordinary user": nil}
	if os.Geteuid() == 0 {
		users = map[string]*syscall.Credential{"root": nil, "ordinary user": account(t, "daemon")}
	}
	for name, credential := range users {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := openDir(t)
			check(t, os.Chmod(home, 0o700))
			if credential != nil {
				check(t, os.Chown(home, int(credential.Uid), int(credential.Gid)))
			}
			s := newService(t, "HOME="+home)
			s.user, s.dataDir = credential, filepath.Join(home, strings.Repeat("far down/", 15))
			test(t, s)
		})
	}
}

func TestPrivatePostgresSurvivesKills(t *testing.T) {
	asEachUser(t, func(t *testing.T, s *service) {
		s.launch()
		await(t, "set-up to be under way", func() bool {
			begun, _ := filepath.Glob(filepath.Join(s.dataDir, "postgres", "data*", "global", "pg_control"))
			return len(begun) > 0
		})
		s.kill()

		adder := s.start().register("adder")
		first := s.submit(adder, 1, 8)
		postgres := postmaster(t, s.dataDir)
		s.kill()
		await(t, "Postgres to follow the service", func() bool { return gone(postgres) })
		s.start().wantFirst(first)

		second := s.submit(adder, 2, 9)
		postgres = postmaster(t, s.dataDir)
		check(t, syscall.Kill(postgres, syscall.SIGKILL))
		await(t, "Postgres to be restarted", func() bool {
			if !strings.Contains(s.process.Stderr(), "the private Postgres is back") {
				return false
			}
			_, err := s.once.Run(t.Context(), second.ID)
			return err == nil
		})
		s.wantCleanCheck()
		await(t, "the second run to be first", func() bool {
			top, err := s.once.Window(t.Context(), board, adder.ID, 0, allTime)
			return err == nil && top.Entries[0].RunID == second.ID
		})
	})
}

func TestPrivatePostgresIgnoresSettingsForAnotherServer(t *testing.T) {
	t.Parallel()
	s := newService(t, "PGOPTIONS=-c search_path=shop", "PGSERVICE=shop", "PGTARGETSESSIONATTRS=standby", "PGTZ=Nowhere",
		"PGREQUIREAUTH=scram-sha-256", "PGCHANNELBINDING=require", "PGCONNECT_TIMEOUT=soon", "PGCLIENTENCODING=LATIN1",
		"PGDATA=/nowhere", "PGPORT=1", "PGUSER=shop", "PGDATABASE=shop").start()
	s.wantFirst(s.submit(s.register("adder"), 1, 8))
	s.wantCleanCheck()
	s.backUp()
}

func TestPrivatePostgresMendsAGroupWritableFolder(t *testing.T) {
	asEachUser(t, func(t *testing.T, s *service) {
		run := s.start().submit(s.register("adder"), 1, 8)
		s.stop()
		check(t, exec.CommandContext(t.Context(), "chmod", "-R", "g+rwX", s.dataDir).Run())
		s.start().wantFirst(run)

		if os.Geteuid() == 0 {
			s.stop()
			check(t, os.Chown(proctest.PGData(s.dataDir), int(account(t, "bin").Uid), -1))
			if status, output := s.run(); status == 0 || !strings.Contains(output, "run: chown -R") {
				t.Errorf("on another user's data, api exits with %d:\n%s", status, output)
			}
		}
	})
}

func TestPrivatePostgresIsPrivate(t *testing.T) {
	asEachUser(t, func(t *testing.T, s *service) {
		run := s.start().submit(s.register("adder"), 1, 8)

		second := newService(t)
		second.user, second.dataDir = s.user, s.dataDir
		if status, output := second.run(); status == 0 || !strings.Contains(output, postgres.ErrInUse.Error()) {
			t.Errorf("a second service on the folder exits with %d:\n%s", status, output)
		}
		s.wantFirst(run)

		if hosts := sql(t, s.privateURL(), "SHOW listen_addresses"); hosts != "" {
			t.Errorf("Postgres listens on %q", hosts)
		}
		if mode := testkit.Must(os.Stat(filepath.Join(s.dataDir, "postgres")))(t).Mode().Perm(); mode != 0o700 {
			t.Errorf("the socket's folder has mode %v", mode)
		}
		if os.Geteuid() == 0 {
			wantStrangerRefused(t, s)
		}
	})
}

// wantStrangerRefused has another user try the URL, with every folder above Postgres's own left open.
func wantStrangerRefused(t *testing.T, s *service) {
	t.Helper()
	for dir := s.dataDir; dir != filepath.Clean(tempRoot()); dir = filepath.Dir(dir) {
		check(t, os.Chmod(dir, 0o755))
	}
	args := []string{"--no-psqlrc", "--command", "SELECT 1", s.privateURL()}
	pgRun(t, "psql", args...)
	psql := pgCommand(t, "psql", args...)
	psql.Dir, psql.SysProcAttr.Credential = "/", account(t, "bin")
	psql.Env = append(psql.Env, "LC_ALL=C")
	if output, err := psql.CombinedOutput(); err == nil || !strings.Contains(string(output), "failed: Permission denied") {
		t.Errorf("another user's psql ends with %v:\n%s", err, output)
	}
}
