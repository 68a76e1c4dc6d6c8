package limits

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestWaitingTheTimeGivenIsEnough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBudget(7, time.Minute, 7)
		for i := range 7 {
			if wait := b.take("a"); wait != 0 {
				t.Fatalf("request %d must wait %v", i, wait)
			}
		}
		for range 20 {
			wait := b.take("a")
			if wait <= 0 || wait > time.Minute/7+time.Millisecond || b.wait("b") != 0 {
				t.Fatalf("the wait is %v, and another client's %v", wait, b.wait("b"))
			}
			if time.Sleep(wait); b.take("a") != 0 {
				t.Fatalf("refused after the whole wait of %v", wait)
			}
		}
	})
}

func TestWorkBeyondTheBurstIsOwedInFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBudget(10, time.Second, 20)
		if b.charge("a", 69); b.wait("a") != 5*time.Second {
			t.Errorf("the wait is %v", b.wait("a"))
		}
	})
}
