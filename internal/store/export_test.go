package store

import "time"

// Shorten gives a pool a time limit that a test can wait for.
func Shorten(p *Pool) { p.timeout = 300 * time.Millisecond }

// Deadline is closed when the transaction's time is up.
func Deadline(tx *Tx) <-chan struct{} { return tx.ctx.Done() }
