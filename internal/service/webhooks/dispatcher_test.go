package webhooks

import (
	"testing"
	"time"
)

func TestBackoffDoublesUpToALimit(t *testing.T) {
	for _, test := range []struct {
		failures         int
		retryAfter, want time.Duration
	}{
		{1, 0, time.Second},
		{2, 0, 2 * time.Second},
		{10, 0, 512 * time.Second},
		{11, 0, 15 * time.Minute},
		{100_000, 0, 15 * time.Minute},
		{3, time.Second, 4 * time.Second},
		{1, 20 * time.Minute, 20 * time.Minute},
		{1, 24 * time.Hour, time.Hour},
	} {
		if got := backoff(test.failures, test.retryAfter); got != test.want {
			t.Errorf("after %d failures and a Retry-After of %v, the wait is %v, want %v",
				test.failures, test.retryAfter, got, test.want)
		}
	}
}
