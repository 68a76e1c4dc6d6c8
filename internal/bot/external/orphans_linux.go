package external

import "golang.org/x/sys/unix"

// A program that is killed along with its shell is an orphan, and its CPU time goes to whoever reaps it.
// This makes that the present process. It fails only on kernels older than Go supports.
func init() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }
