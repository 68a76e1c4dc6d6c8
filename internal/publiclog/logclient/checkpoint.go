package logclient

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"filippo.io/torchwood"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

// maxSize is far beyond any log, and well within what package tlog can index.
const maxSize = 1 << 48

// currentCheckpoint asks again if a cache, a failover or the moment of a rotation could explain a bad answer.
func (f *Follower) currentCheckpoint(ctx context.Context) (checkpoint.Checkpoint, checkpoint.Key, error) {
	const attempts = 4
	for attempt := 1; ; attempt++ {
		latest, key, err := f.fetchCheckpoint(ctx)
		stale := err == nil && latest.Origin == f.Latest.Origin && latest.N < f.Latest.N
		if !IsUnsound(err) && !stale || attempt == attempts {
			return latest, key, err
		}
		if err := xtime.Sleep(ctx, time.Duration(attempt)*pollInterval); err != nil {
			return latest, key, err
		}
	}
}

func (f *Follower) fetchCheckpoint(ctx context.Context) (none checkpoint.Checkpoint, noKey checkpoint.Key, err error) {
	if f.Info, err = f.Service.Log(ctx); err != nil && !isAbsent(err) {
		return none, noKey, err
	}
	trusted, err := f.trustedKeys(err)
	if err != nil {
		return none, noKey, err
	}
	signed, err := f.Service.LogFile(ctx, "checkpoint")
	if err != nil {
		return none, noKey, fmt.Errorf("/log/checkpoint: %w", err)
	}
	if !checkpoint.IsNote(signed) {
		return none, noKey, errors.New("/log/checkpoint is not a signed note, or is cut short")
	}
	rotations, err := f.rotations(ctx)
	if err != nil {
		return none, noKey, err
	}
	for _, start := range trusted {
		for _, key := range start.Successors(rotations) {
			if latest, err := key.Open(signed); err == nil {
				return latest, key, nil
			} else if !errors.Is(err, checkpoint.ErrNotSigned) {
				return none, noKey, Unsound("the signed checkpoint cannot be read: %v", err)
			}
		}
	}
	return none, noKey, f.explainSigner(signed, trusted[0], rotations)
}

// trustedKeys returns the pinned keys, or else the service's own. noInfo is the reason why Info is empty, if it is.
func (f *Follower) trustedKeys(noInfo error) ([]checkpoint.Key, error) {
	switch {
	case !f.Key.IsZero():
		return append([]checkpoint.Key{f.Key}, f.OtherKeys...), nil
	case noInfo != nil:
		return nil, fmt.Errorf("there is no service with a public log here, and a mirror needs --key: %w", noInfo)
	case len(f.Info.Keys) == 0:
		return nil, errors.New("/v1/log names no key")
	}
	key, err := checkpoint.ParseKey(f.Info.Keys[0])
	if err != nil {
		return nil, fmt.Errorf("/v1/log: %w", err)
	}
	return []checkpoint.Key{key}, nil
}

// rotations skips any note that is damaged, since it could vouch for no key.
func (f *Follower) rotations(ctx context.Context) ([]string, error) {
	text := strings.Join(f.Info.Rotations, "")
	if f.IsMirror() {
		file, err := f.Service.LogFile(ctx, "rotations")
		if err != nil && !isAbsent(err) {
			return nil, fmt.Errorf("/log/rotations: %w", err)
		}
		text = string(file)
	}
	whole, _ := checkpoint.SplitRotations(text)
	return whole, nil
}

// explainSigner says why a checkpoint may have no trusted signature, and blames the log only if nothing else can.
func (f *Follower) explainSigner(signed []byte, trusted checkpoint.Key, rotations []string) error {
	const untrusted = "the checkpoint is signed neither by the pinned key nor by a key that the pinned key has signed"
	if f.IsMirror() {
		return errors.New(untrusted + "; this mirror may be behind, or may lack /log/rotations")
	}
	for _, listed := range f.Info.Keys {
		key, _ := checkpoint.ParseKey(listed) // the zero key opens nothing
		if _, err := key.Open(signed); err == nil && slices.Contains(key.Successors(rotations), trusted) {
			return errors.New("the checkpoint is signed by a retired key; a cache or an instance may be behind")
		}
	}
	return Unsound(untrusted)
}

// checkExtends accepts a new origin too, as long as its log begins with all the entries that were signed before.
func (f *Follower) checkExtends(ctx context.Context, latest checkpoint.Checkpoint) error {
	earlier := f.Latest
	disagree := func(how string) error {
		cause := "the history was rewritten"
		if latest.Origin != earlier.Origin {
			cause = fmt.Sprintf("the origin has changed from %s to %s, as it does when a backup is restored, "+
				"and entries were lost", earlier.Origin, latest.Origin)
		}
		return &UnsoundError{Reason: cause + ": " + how, Proof: []checkpoint.Checkpoint{earlier, latest}}
	}
	empty, _ := tlog.TreeHash(0, nil) // it reads no hash
	switch {
	case latest.N == 0 && latest.Hash != empty:
		return Unsound("the checkpoint of an empty log has the wrong hash")
	case latest.N > maxSize:
		return Unsound("the checkpoint gives an impossible size, %d", latest.N)
	case earlier.Origin == "":
		return nil
	case latest.N < earlier.N && latest.Origin == earlier.Origin && (f.IsMirror() || f.Info.Size >= earlier.N):
		return fmt.Errorf("the checkpoint has %d entries, where %d were seen before; a mirror or a cache may be behind",
			latest.N, earlier.N)
	case latest.N < earlier.N:
		return disagree(fmt.Sprintf("the log has shrunk from %d entries to %d", earlier.N, latest.N))
	}
	hash := latest.Hash
	if latest.N > earlier.N {
		hashes := torchwood.TileHashReaderWithContext(ctx, latest.Tree, f.tilesOf(latest))
		var err error
		if hash, err = tlog.TreeHash(earlier.N, hashes); err != nil {
			return blame(err)
		}
	}
	if hash != earlier.Hash {
		return disagree(fmt.Sprintf("the first %d entries are not those that were signed before", earlier.N))
	}
	return nil
}
