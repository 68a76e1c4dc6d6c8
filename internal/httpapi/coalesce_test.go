package httpapi

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestRequestsShareOnlyAReadThatBeginsAfterThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			co       coalescer[int64]
			reads    atomic.Int64
			requests sync.WaitGroup
			finish   = make(chan struct{})
			got      = make([]int64, 4)
		)
		for i := range got {
			requests.Go(func() {
				got[i], _ = co.do("page", func() (int64, error) {
					n := reads.Add(1)
					<-finish
					return n, nil
				})
			})
			synctest.Wait()
		}
		close(finish)
		requests.Wait()
		if want := []int64{1, 2, 2, 2}; !slices.Equal(got, want) || len(co.latest) > 0 {
			t.Errorf("the requests got reads %v, want %v; %d keys are left", got, want, len(co.latest))
		}
	})
}
