package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// disk hands over each write, and fails those for which it has no room.
type disk chan string

func (d disk) Write(lines []byte) (int, error) {
	select {
	case d <- string(lines):
		return len(lines), nil
	default:
		return 0, errors.New("no space left on device")
	}
}

func TestOnlyABusyLogIsHeldBackAndOnlyBriefly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := make(disk, promptLines-1)
		log := newLogBuffer(d)
		write := func(lines ...string) {
			for _, line := range lines {
				fmt.Fprint(log, line)
			}
		}
		expect := func(want ...string) {
			t.Helper()
			var got []string
			for synctest.Wait(); len(d) > 0; {
				got = append(got, <-d)
			}
			if !slices.Equal(got, want) {
				t.Fatalf("the writes are %.9q, want %.9q", got, want)
			}
		}
		prompt := slices.Repeat([]string{"a\n"}, promptLines)
		write(prompt...)
		expect(prompt[1:]...) // the last one found the disk full

		long := strings.Repeat("s", maxHeldBytes) + "\n"
		write("b\n", long, "c\n", "d\n")
		expect("b\n" + long)
		time.Sleep(logDelay)
		expect("c\nd\n")
		write("e\n")
		expect("e\n")
	})
}
