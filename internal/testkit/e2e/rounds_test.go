//go:build linux

package e2e

import (
	"flag"
	"iter"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

var (
	faults    = flag.Int("faults", 0, "how many faults to inject in all; by default, one of each kind")
	injectFor = flag.Duration("inject-for", time.Hour, "begin no further fault once the tests have run for this long")

	testsBegan = time.Now()
	// injected counts the faults of all tests.
	injected atomic.Int64
)

// perThousand is each test's share of the faults. The quick kinds get the most, so that all end at about the same time.
var perThousand = map[string]int{
	"TestFaultConnectionsCut":     300,
	"TestFaultServiceKilled":      170,
	"TestFaultSlowClients":        100,
	"TestFaultPostgresKilled":     100,
	"TestFaultKilledInMigration":  80,
	"TestFaultKilledInJob":        60,
	"TestFaultMonstrousBodies":    50,
	"TestFaultFailover":           40,
	"TestFaultLinkCut":            25,
	"TestFaultPostgresFrozen":     25,
	"TestFaultDiskFull":           20,
	"TestFaultStalledUploads":     20,
	"TestFaultRestoredFromBackup": 10,
}

// rounds counts from 0 to the test's share of the faults, or to least if that is more.
func rounds(t *testing.T, least int) iter.Seq[int] {
	test, _, _ := strings.Cut(t.Name(), "/")
	share := (*faults*perThousand[test] + 999) / 1000
	return func(yield func(int) bool) {
		for round := 0; round < least || round < share && time.Since(testsBegan) < *injectFor; round++ {
			if !yield(round) {
				return
			}
		}
	}
}
