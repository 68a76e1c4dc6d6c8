//go:build linux && race

package e2e

// When the tests look for races, so does the program under test.
func init() { buildFlags = append(buildFlags, "-race") }
