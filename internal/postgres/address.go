package postgres

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	urlFile    = "url"
	superuser  = "postgres"
	port       = "5432" // only names the socket file
	socketFile = ".s.PGSQL." + port
	// maxSocketPath is within the limit of every supported system.
	maxSocketPath = 100
	linkPrefix    = application + "-socket-"
)

// address is where clients find the server of one data folder.
type address struct {
	dir       string
	socketDir string // the cluster's folder, or a short link to it
}

// RunningURL returns the URL of the Postgres that another process is running in dir.
func RunningURL(dir string) (string, error) {
	a, err := readAddress(dir)
	if err == nil {
		err = a.dial()
	}
	if err != nil {
		return "", fmt.Errorf("no private Postgres is running in %s: %w", dir, err)
	}
	return a.url(), nil
}

// publishAddress chooses an address and writes it down for other processes.
func publishAddress(dir string) (address, error) {
	if stale, err := readAddress(dir); err == nil {
		_ = stale.withdraw() // a link that a killed process left is only litter
	}
	socketDir, err := usableSocketDir(filepath.Join(dir, clusterFolder))
	if err != nil {
		return address{}, err
	}
	a := address{dir: dir, socketDir: socketDir}
	return a, os.WriteFile(filepath.Join(dir, urlFile), []byte(a.url()+"\n"), 0o600)
}

func readAddress(dir string) (address, error) {
	text, err := os.ReadFile(filepath.Join(dir, urlFile))
	if err != nil {
		return address{}, err
	}
	u, err := url.Parse(strings.TrimSpace(string(text)))
	if err != nil {
		return address{}, err
	}
	return address{dir: dir, socketDir: u.Query().Get("host")}, nil
}

// usableSocketDir returns folder, or a link to it when clients could not use its path.
func usableSocketDir(folder string) (string, error) {
	if host, ok := socketHost(folder); ok {
		return host, nil
	}
	name := linkPrefix + rand.Text()
	link, ok := socketHost(filepath.Join(os.TempDir(), name))
	if !ok {
		link = filepath.Join("/tmp", name)
	}
	if err := os.Symlink(folder, link); err != nil {
		return "", fmt.Errorf("the folder's path cannot hold a socket; "+
			"choose a short one, on a local drive and without commas: %w", err)
	}
	return link, nil
}

// socketHost writes folder as the host of a connection URL. It fails for a path that is too long
// for a socket, or that clients would take for a list of hosts or for a host's name.
func socketHost(folder string) (host string, ok bool) {
	if len(folder) > 1 && folder[1] == ':' {
		folder = strings.ToUpper(folder[:1]) + folder[1:] // pgx knows a Windows path only by a capital drive letter
	}
	network, _ := pgconn.NetworkAddress(folder, 0)
	fits := len(filepath.Join(folder, socketFile)) <= maxSocketPath
	return folder, network == "unix" && fits && !strings.Contains(folder, ",")
}

func (a address) url() string {
	// libpq, unlike Go, does not read "+" as a space.
	host := strings.ReplaceAll(url.QueryEscape(a.socketDir), "+", "%20")
	return "postgres://" + superuser + "@/postgres?host=" + host + "&port=" + port + "&sslmode=disable"
}

func (a address) dial() error {
	conn, err := net.DialTimeout("unix", filepath.Join(a.socketDir, socketFile), time.Second)
	if err != nil {
		return err
	}
	return conn.Close()
}

// withdraw undoes publishAddress.
func (a address) withdraw() error {
	if a == (address{}) {
		return nil
	}
	err := removeIfPresent(filepath.Join(a.dir, urlFile))
	if strings.HasPrefix(filepath.Base(a.socketDir), linkPrefix) {
		err = errors.Join(err, removeIfPresent(a.socketDir))
	}
	return err
}

func removeIfPresent(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
