// Package testkit has what tests of any package may need. Its subpackages start real servers and programs.
package testkit

import "testing"

// Must is for a call that returns an error: Must(f())(t) is f's value, and ends the test on its error.
func Must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}
