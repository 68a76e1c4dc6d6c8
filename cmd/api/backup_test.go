package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/x/version"
)

func TestBackupAndRestoreNameWrongUsage(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	for cause, args := range map[string][]string{
		"<file>":               {"backup"},
		"is not a file":        {"backup", t.TempDir()},
		"there is no database": {"backup", missing},
		missing:                {"restore", missing},
	} {
		if status, _, stderr := api(t, args...); status != exitUsage || !strings.Contains(stderr, cause) {
			t.Errorf("%q: status %d, %s; want %q", args, status, stderr, cause)
		}
	}
}

func TestFailedBackupKeepsTheLastOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "dump")
	for content, failure := range []error{nil, io.ErrUnexpectedEOF} {
		err := writeSecretFile(path, func(w io.Writer) error {
			_, err := w.Write([]byte{byte(content)})
			return errors.Join(err, failure)
		})
		if got, _ := os.ReadFile(path); !errors.Is(err, failure) || string(got) != "\x00" {
			t.Errorf("got %v, and the file holds %q", err, got)
		}
	}
	if left, _ := filepath.Glob(path + ".*"); len(left) > 0 {
		t.Errorf("%v was left behind", left)
	}
	if info, err := os.Stat(path); err != nil || (runtime.GOOS != "windows" && info.Mode().Perm() != 0o600) {
		t.Errorf("the file is %v, %v", info, err)
	}
}

func TestVersionIsPrinted(t *testing.T) {
	t.Setenv("SNAKEPROOF_VERSION", "2.0") // a deployment's own variable, not a flag
	if status, stdout, stderr := api(t, "--version"); status != exitOK || stdout != "api "+version.String()+"\n" {
		t.Errorf("status %d, %q, %q", status, stdout, stderr)
	}
}
