package proctest

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// PGData is the data directory of the private Postgres in dir.
func PGData(dir string) string { return filepath.Join(dir, "postgres", "data") }

// Postmaster is the id of the main process of the private Postgres in dir.
func Postmaster(dir string) (int, error) {
	text, err := os.ReadFile(filepath.Join(PGData(dir), "postmaster.pid"))
	if err != nil {
		return 0, err
	}
	pid, _, _ := strings.Cut(string(text), "\n")
	return strconv.Atoi(pid)
}
