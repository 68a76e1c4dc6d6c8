package main

import (
	"context"
	"fmt"
	"iter"
	"math"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"github.com/snakeproof/snakeproof/internal/x/parallel"
	"github.com/snakeproof/snakeproof/replay"
)

// gameRange is the game numbers from first to last, both included.
type gameRange struct{ first, last uint32 }

// UnmarshalText reads "914" or "1-100".
func (r *gameRange) UnmarshalText(text []byte) error {
	from, to, isRange := strings.Cut(string(text), "-")
	if !isRange {
		to = from
	}
	first, firstErr := strconv.ParseUint(from, 10, 32)
	last, lastErr := strconv.ParseUint(to, 10, 32)
	switch {
	case firstErr != nil || lastErr != nil || first == 0:
		return fmt.Errorf("%q is not a game number from 1 to %d, or a range such as 1-100", text, uint32(math.MaxUint32))
	case first > last:
		return fmt.Errorf("the range %q runs backwards: write %d-%d", text, max(last, 1), first)
	}
	*r = gameRange{uint32(first), uint32(last)}
	return nil
}

func (r gameRange) count() int64 { return int64(r.last-r.first) + 1 }

// numbers counts by offset, because the last game number is also the largest uint32.
func (r gameRange) numbers(yield func(uint32) bool) {
	for offset := range r.count() {
		if !yield(r.first + uint32(offset)) {
			return
		}
	}
}

// play yields the player's games in order. It plays a few ahead of the caller,
// enough to keep all cores busy, so memory does not grow with the range.
// If the caller stops early, the games in progress are stopped and waited for.
func (r gameRange) play(ctx context.Context, p player, m mode) iter.Seq2[replay.Replay, error] {
	type played struct {
		replay replay.Replay
		err    error
	}
	return func(yield func(replay.Replay, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var playing sync.RWMutex // Each game in progress holds a read lock.
		defer func() {
			cancel()
			playing.Lock()
			defer playing.Unlock()
		}()
		play := func(game uint32) played {
			playing.RLock()
			defer playing.RUnlock()
			r, err := p.play(ctx, m.board, m.rules, game)
			return played{r, err}
		}
		for result := range parallel.Map(r.numbers, runtime.GOMAXPROCS(0), play) {
			if !yield(result.replay, result.err) {
				return
			}
		}
	}
}
