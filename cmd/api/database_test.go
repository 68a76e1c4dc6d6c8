package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestDataFolderThatCannotBeMadeNamesTheCure(t *testing.T) {
	file := writeFile(t, "")
	for _, args := range [][]string{
		{"--addr", "127.0.0.1:0", "--data-dir", file},
		{"--addr", "127.0.0.1:0", "--data-dir", filepath.Join(file, "data")},
		{"restore", file, "--data-dir", filepath.Join(file, "data")},
	} {
		if status, _, stderr := api(t, args...); status != exitFailed ||
			!strings.Contains(stderr, "set DATABASE_URL, or give --data-dir") {
			t.Errorf("%q: status %d, %s", args, status, stderr)
		}
	}
}
