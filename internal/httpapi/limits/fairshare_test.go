package limits

import (
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestWaitingTheTimeGivenIsEnough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget := NewBudget(7, time.Minute, 7)
		for i := range 7 {
			if wait := budget.Take("a"); wait != 0 {
				t.Fatalf("request %d must wait %v", i, wait)
			}
		}
		for range 20 {
			wait := budget.Take("a")
			if wait <= 0 || wait > time.Minute/7+time.Millisecond || budget.Wait("b") != 0 {
				t.Fatalf("the wait is %v, and another client's %v", wait, budget.Wait("b"))
			}
			if time.Sleep(wait); budget.Take("a") != 0 {
				t.Fatalf("refused after the whole wait of %v", wait)
			}
		}
	})
}

func TestWorkBeyondTheBurstIsOwedInFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget := NewBudget(10, time.Second, 20)
		if budget.Charge("a", 69); budget.Wait("a") != 5*time.Second {
			t.Errorf("the wait is %v", budget.Wait("a"))
		}
	})
}

func TestOneClientsBacklogDelaysAnotherByOneTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slots := NewSlots(1, 1, 10*time.Second)
		var (
			flood   sync.WaitGroup
			refused = make(chan error, 100)
		)
		for range 100 {
			flood.Go(func() {
				release, err := slots.Acquire(t.Context(), "greedy")
				if err != nil {
					refused <- err
					return
				}
				defer release()
				time.Sleep(time.Second)
			})
		}
		synctest.Wait()
		began := time.Now()
		release, err := slots.Acquire(t.Context(), "modest")
		if err != nil || time.Since(began) != time.Second {
			t.Fatalf("waited %v: %v", time.Since(began), err)
		}
		release()
		release()
		flood.Wait()
		if len(refused) < 80 || !errors.Is(<-refused, ErrOwnLoad) || slots.InUse() != 0 || len(slots.clients) != 0 {
			t.Errorf("%d were refused; %d slots and %d clients are left", len(refused), slots.InUse(), len(slots.clients))
		}
	})
}

func TestAWaitForOthersOrForStuckWorkIsNotBlamedOnTheClient(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slots := NewSlots(1, 1, time.Second)
		release, _ := slots.Acquire(t.Context(), "a")
		defer release()
		for _, client := range []string{"a", "b"} {
			if _, err := slots.Acquire(t.Context(), client); !errors.Is(err, ErrBusy) {
				t.Errorf("%s: got %v", client, err)
			}
		}
	})
}
