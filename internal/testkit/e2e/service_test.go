//go:build linux

package e2e

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/logtest"
	"github.com/snakeproof/snakeproof/internal/testkit/proctest"
)

const adminToken = "an-admin-token-for-these-tests-only"

// service is one instance of api, which keeps its address across restarts.
type service struct {
	// Client is anonymous. It tries again after 503, which a busy machine can cause at any time.
	*client.Client

	// once never retries, for a test that must see each refusal.
	once     *client.Client
	t        *testing.T
	program  string // empty for the api of this checkout
	addr     string
	url      string
	dataDir  string
	env      []string
	user     *syscall.Credential // nil for our own
	process  *proctest.Process
	launches int
	// log remembers the checkpoints that the instance has shown, across its restarts.
	log logtest.Watcher
}

// newService prepares an instance with these environment variables. Without
// DATABASE_URL among them, it has a private Postgres.
func newService(t *testing.T, env ...string) *service {
	t.Helper()
	s := &service{t: t, addr: freeAddress(t), dataDir: openDir(t), env: env}
	s.url = "http://" + s.addr
	s.Client, s.once = testkit.Must(client.New(s.url))(t), testkit.Must(client.New(s.url, client.WithRetries(0)))(t)
	return s
}

// startPrivate starts an instance on a private Postgres that is already set up.
func startPrivate(t *testing.T) *service {
	t.Helper()
	s := newService(t)
	withCluster(t, s.dataDir)
	return s.start()
}

// freeAddress picks a loopback host at random, so that no other test takes the
// port while its server is down.
func freeAddress(t *testing.T) string {
	t.Helper()
	host := fmt.Sprintf("127.%d.%d.%d", 1+rand.N(250), rand.N(250), 1+rand.N(250))
	listener := testkit.Must(net.Listen("tcp", net.JoinHostPort(host, "0")))(t)
	defer listener.Close()
	return listener.Addr().String()
}

func (s *service) get(path, token string) (status int, body string) {
	s.t.Helper()
	request := testkit.Must(http.NewRequestWithContext(patiently(s.t), http.MethodGet, s.url+path, nil))(s.t)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	check(s.t, err)
	defer response.Body.Close()
	return response.StatusCode, string(testkit.Must(io.ReadAll(response.Body))(s.t))
}

func (s *service) command(args ...string) *exec.Cmd {
	s.t.Helper()
	cmd := proctest.Command(cmp.Or(s.program, testkit.Must(apiProgram())(s.t)), args...)
	cmd.Dir = "/"
	cmd.SysProcAttr.Credential = s.user
	cmd.Env = append(cmd.Env, "GORACE=halt_on_error=1 atexit_sleep_ms=0",
		"SNAKEPROOF_ADDR="+s.addr, "SNAKEPROOF_ADMIN_TOKEN="+adminToken, "SNAKEPROOF_RATE_LIMIT=off")
	if s.dataDir != "" {
		cmd.Env = append(cmd.Env, "SNAKEPROOF_DATA_DIR="+s.dataDir)
	}
	cmd.Env = append(cmd.Env, s.env...)
	return cmd
}

// launch starts the instance without waiting for it.
func (s *service) launch() {
	s.t.Helper()
	process := testkit.Must(proctest.Launch(s.command()))(s.t)
	s.launches++
	launch := s.launches
	s.process = process
	s.t.Cleanup(func() {
		if s.process == process {
			s.stop()
		}
		log := process.Stderr()
		if strings.Contains(log, adminToken) {
			s.t.Error("the admin token reached the log")
		}
		if s.t.Failed() && s.launches-launch < 3 {
			s.t.Logf("the log of api ends:\n%s", log[max(0, len(log)-4000):])
		}
	})
}

func (s *service) awaitReady() {
	s.t.Helper()
	if url := testkit.Must(s.process.Ready(patiently(s.t)))(s.t); url != s.url {
		s.t.Fatalf("api is ready at %s, want %s", url, s.url)
	}
}

func (s *service) start() *service {
	s.t.Helper()
	s.launch()
	s.awaitReady()
	return s
}

func (s *service) stop() {
	s.t.Helper()
	if err := s.process.Stop(); err != nil {
		s.t.Error(err)
	}
	s.process = nil
}

func (s *service) kill() {
	s.process.Kill()
	s.process = nil
}

// run runs api with the instance's settings to its end.
func (s *service) run(args ...string) (status int, output string) {
	s.t.Helper()
	process := testkit.Must(proctest.Launch(s.command(args...)))(s.t)
	defer process.Kill()
	return testkit.Must(process.Wait(patiently(s.t)))(s.t), process.Stdout() + process.Stderr()
}

func (s *service) wantCleanCheck() {
	s.t.Helper()
	if status, output := s.run("check"); status != 0 {
		s.t.Errorf("api check exits with %d:\n%s", status, output)
	}
}

func (s *service) privateURL() string {
	s.t.Helper()
	return testkit.Must(postgres.RunningURL(s.dataDir))(s.t)
}
