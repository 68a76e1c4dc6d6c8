package limits

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAPacerSlowsOnlyTheClientThatFloodsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const cost, patience = 10 * time.Millisecond, 2 * time.Second
		pacer := NewPacer(NewBudget(250_000, time.Second, 500_000), patience)
		var (
			flood         sync.WaitGroup
			done, refused atomic.Int64
		)
		for range 256 {
			flood.Go(func() {
				err := pacer.Do(t.Context(), "adder", func() time.Duration {
					done.Add(1)
					return cost
				})
				if errors.Is(err, ErrOwnLoad) {
					refused.Add(1)
				}
			})
		}
		time.Sleep(time.Second)
		began := time.Now()
		if err := pacer.Do(t.Context(), "boa", func() time.Duration { return cost }); err != nil || time.Since(began) > 0 {
			t.Errorf("another client got %v after %v", err, time.Since(began))
		}
		flood.Wait()
		// Half a second was saved up, and as much again comes in while the rest wait.
		if n := done.Load(); n < 100 || n > 102 || refused.Load() != 256-n {
			t.Errorf("%d pieces were done and %d refused, want about 100 and the rest", n, refused.Load())
		}
	})
}
