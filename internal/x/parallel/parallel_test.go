package parallel_test

import (
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snakeproof/snakeproof/internal/x/parallel"
)

func TestMapWorksAtOnceAndKeepsTheOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, naps := time.Now(), []time.Duration{4 * time.Second, time.Second, 2 * time.Second, time.Second}
		got := slices.Collect(parallel.Map(slices.Values(naps), 2, func(nap time.Duration) time.Duration {
			time.Sleep(nap)
			return nap
		}))
		if took := time.Since(start); !slices.Equal(got, naps) || took != 4*time.Second {
			t.Errorf("got %v after %v, want %v after 4s", got, took, naps)
		}
	})
}

// Package synctest also fails the test if a goroutine outlives it.
func TestMapReadsLittleAheadAndStopsWithItsConsumer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var read atomic.Int64
		endless := func(yield func(int64) bool) {
			for more := true; more; {
				more = yield(read.Add(1))
			}
		}
		for n := range parallel.Map(endless, 2, func(n int64) int64 { return n }) {
			synctest.Wait()
			if ahead := read.Load() - n; ahead > 10 {
				t.Errorf("read %d items ahead", ahead)
			}
			if n == 100 {
				break
			}
		}
	})
}
