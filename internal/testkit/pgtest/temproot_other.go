//go:build !linux

package pgtest

import "os"

// TempRoot is where to make the folder of a Postgres that a test throws away.
func TempRoot() string { return os.TempDir() }
