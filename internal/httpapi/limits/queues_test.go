package limits

import (
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestOneClientsBacklogDelaysAnotherByOneTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			qs      queues
			flood   sync.WaitGroup
			refused = make(chan error, 100)
		)
		enter := func(client string) (func(), error) {
			return qs.enter(t.Context(), place{client: client}, bound{1, 1}, 10*time.Second)
		}
		for range 100 {
			flood.Go(func() {
				leave, err := enter("greedy")
				if err != nil {
					refused <- err
					return
				}
				defer leave()
				time.Sleep(time.Second)
			})
		}
		synctest.Wait()
		began := time.Now()
		leave, err := enter("modest")
		if err != nil || time.Since(began) != time.Second {
			t.Fatalf("waited %v: %v", time.Since(began), err)
		}
		leave()
		leave()
		flood.Wait()
		if len(refused) < 80 || !errors.Is(<-refused, errOverShare) || len(qs.open) != 0 {
			t.Errorf("%d were refused, and %d queues are left", len(refused), len(qs.open))
		}
	})
}

func TestAWaitForOthersOrForStuckWorkIsNotBlamedOnTheClient(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var qs queues
		leave, _ := qs.enter(t.Context(), place{client: "a"}, bound{1, 1}, time.Second)
		defer leave()
		for _, client := range []string{"a", "b"} {
			if _, err := qs.enter(t.Context(), place{client: client}, bound{1, 1}, time.Second); !errors.Is(err, errBusy) {
				t.Errorf("%s: got %v", client, err)
			}
		}
	})
}
