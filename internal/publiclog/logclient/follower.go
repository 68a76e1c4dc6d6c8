// Package logclient reads a service's public log without trusting the service.
package logclient

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

// UnsoundError means that what the log signed, or the files that it serves, contradict each other or an earlier
// checkpoint. Any other error means that it could not be checked: a missing or unreadable file is not misconduct.
type UnsoundError struct {
	Reason string
	// Proof has the two signed checkpoints, the earlier first, when the fault is that they disagree.
	Proof []checkpoint.Checkpoint
}

func (e *UnsoundError) Error() string { return e.Reason }

// Unsound returns an [*UnsoundError].
func Unsound(format string, args ...any) error {
	return &UnsoundError{Reason: fmt.Sprintf(format, args...)}
}

// IsUnsound reports whether err is the log's fault.
func IsUnsound(err error) bool {
	_, unsound := errors.AsType[*UnsoundError](err)
	return unsound
}

// Follower reads a log as it grows. Only Service is required.
type Follower struct {
	Service *client.Client
	// Key is the pinned key. If it is zero, the service's current key is trusted and pinned.
	// It moves on to any key that it has signed.
	Key checkpoint.Key
	// OtherKeys are trusted as well as Key, until one has signed a checkpoint.
	OtherKeys []checkpoint.Key
	// Latest is the checkpoint that every later one must extend.
	Latest checkpoint.Checkpoint
	// Next is the index of the first entry that has not been read.
	Next int64
	// Info is what the service last said of its log. It is not signed.
	Info client.Log
	// Progress, unless it is nil, is told how many of the entries have been read.
	Progress func(done, total int64)
}

// Use takes an authenticated entry, which it must not keep.
type Use func(index int64, e *event.Event) error

// Update checks the service's checkpoint against Key and Latest, and then passes each new entry to use.
func (f *Follower) Update(ctx context.Context, use Use) error {
	latest, key, err := f.currentCheckpoint(ctx)
	if err != nil {
		return err
	}
	if err := f.checkExtends(ctx, latest); err != nil {
		return err
	}
	if err := f.readEntries(ctx, latest, use); err != nil {
		return err
	}
	f.Latest, f.Key, f.OtherKeys = latest, key, nil
	return nil
}

const (
	pollInterval = 200 * time.Millisecond
	// maxStall is twice the time within which the service promises to publish an entry.
	maxStall = 10 * time.Second
)

// CatchUp is [Follower.Update], repeated until the log has all that the service had stored when it was called.
func (f *Follower) CatchUp(ctx context.Context, use Use) error {
	if err := f.Update(ctx, use); err != nil {
		return err
	}
	for target, grew := f.Info.Size+f.Info.Pending, time.Now(); f.Next < target; {
		if time.Since(grew) > maxStall {
			return fmt.Errorf("the log has stopped growing, with %d stored entries still to be published", target-f.Next)
		}
		if err := xtime.Sleep(ctx, pollInterval); err != nil {
			return err
		}
		before := f.Next
		if err := f.Update(ctx, use); err != nil {
			return err
		}
		if f.Next > before {
			grew = time.Now()
		}
	}
	return nil
}

// IsMirror reports whether the address, when it was last asked, had only the log's files and not the service's API.
func (f *Follower) IsMirror() bool { return f.Info.Origin == "" }

// IsMissing reports whether a service answered that there is no such thing, or no longer.
func IsMissing(err error) bool {
	problem, ok := errors.AsType[*client.Problem](err)
	return ok && (problem.Status == http.StatusNotFound || problem.Status == http.StatusGone)
}

// isAbsent reports whether a host of static files lacks a path. Some answer 403, and some send their home page.
func isAbsent(err error) bool {
	if problem, ok := errors.AsType[*client.Problem](err); ok {
		return problem.Status < http.StatusInternalServerError && problem.Status != http.StatusTooManyRequests
	}
	_, notJSON := errors.AsType[*json.SyntaxError](err)
	return notJSON
}
