// Package logclient reads a service's public log without trusting the service.
package logclient

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/mod/sumdb/tlog"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

// ErrNoLog means that the service is of the first release, or poses as one.
var ErrNoLog = errors.New("the service has no public log")

// UnsoundError means that the service answered, and that its log is at fault. Any other error means that it could not be asked.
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
	if err := f.readEntries(ctx, latest.Tree, use); err != nil {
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

// currentCheckpoint asks again when the answer could be an honest one from a cache, a failover or the moment of a rotation.
func (f *Follower) currentCheckpoint(ctx context.Context) (latest checkpoint.Checkpoint, key checkpoint.Key, err error) {
	const attempts = 4
	for attempt := 1; ; attempt++ {
		latest, key, err = f.fetchCheckpoint(ctx)
		stale := err == nil && latest.Origin == f.Latest.Origin && latest.N < f.Latest.N
		if !IsUnsound(err) && !stale || attempt == attempts {
			return latest, key, err
		}
		if err := xtime.Sleep(ctx, time.Duration(attempt)*pollInterval); err != nil {
			return latest, key, err
		}
	}
}

func (f *Follower) fetchCheckpoint(ctx context.Context) (none checkpoint.Checkpoint, key checkpoint.Key, err error) {
	key = f.Key
	pinned := !key.IsZero()
	switch f.Info, err = f.Service.Log(ctx); {
	case IsMissing(err) && pinned: // a mirror has only the files
	case IsMissing(err):
		return none, key, ErrNoLog
	case err != nil:
		return none, key, err
	case pinned:
	case len(f.Info.Keys) == 0:
		return none, key, Unsound("the service names no key for its log")
	default:
		if key, err = checkpoint.ParseKey(f.Info.Keys[0]); err != nil {
			return none, key, Unsound("the service's key cannot be read: %v", err)
		}
	}

	signed, err := f.Service.LogFile(ctx, "checkpoint")
	switch {
	case IsMissing(err) && f.Info.Origin == "" && f.Latest.Origin == "":
		return none, key, ErrNoLog
	case IsMissing(err):
		return none, key, Unsound("the service no longer serves a checkpoint")
	case err != nil:
		return none, key, err
	}
	candidates := key.Successors(f.Info.Rotations)
	for _, other := range f.OtherKeys {
		candidates = append(candidates, other.Successors(f.Info.Rotations)...)
	}
	for _, candidate := range candidates {
		if latest, err := candidate.Open(signed); err == nil {
			return latest, candidate, nil
		} else if !errors.Is(err, checkpoint.ErrNotSigned) {
			return none, key, Unsound("the signed checkpoint cannot be read: %v", err)
		}
	}
	if pinned {
		return none, key, Unsound("the checkpoint is signed neither by the pinned key nor by a key that the pinned key has signed")
	}
	return none, key, Unsound("the checkpoint is not signed by the service's own key")
}

// IsMissing reports whether a service answered that there is no such thing, or no longer.
func IsMissing(err error) bool {
	problem, ok := errors.AsType[*client.Problem](err)
	return ok && (problem.Status == http.StatusNotFound || problem.Status == http.StatusGone)
}

func (f *Follower) checkExtends(ctx context.Context, latest checkpoint.Checkpoint) error {
	earlier := f.Latest
	disagree := func(format string, args ...any) error {
		return &UnsoundError{Reason: fmt.Sprintf(format, args...), Proof: []checkpoint.Checkpoint{earlier, latest}}
	}
	empty, _ := tlog.TreeHash(0, nil) // it reads no hash
	switch {
	case latest.N == 0 && latest.Hash != empty:
		return Unsound("the checkpoint of an empty log has the wrong hash")
	case latest.N > maxSize:
		return Unsound("the checkpoint gives an impossible size, %d", latest.N)
	case earlier.Origin == "":
		return nil
	case latest.Origin != earlier.Origin:
		return disagree("the log's origin has changed from %s to %s, as it does when a backup is restored; entries may have been lost",
			earlier.Origin, latest.Origin)
	case latest.N < earlier.N:
		return disagree("the history was rewritten: the log has shrunk from %d entries to %d", earlier.N, latest.N)
	}
	hash := latest.Hash
	if latest.N > earlier.N {
		var err error
		if hash, err = tlog.TreeHash(earlier.N, f.hashesOf(ctx, latest.Tree)); err != nil {
			return blame(ctx, err)
		}
	}
	if hash != earlier.Hash {
		return disagree("the history was rewritten: the first %d entries are not those that were signed before", earlier.N)
	}
	return nil
}
