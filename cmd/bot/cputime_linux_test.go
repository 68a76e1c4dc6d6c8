package main

import (
	"encoding/json"
	"testing"
)

func TestTheCPUTimeOfAProgramThatMustBeKilledIsCounted(t *testing.T) {
	// The shell's grandchild spends 100 ms of CPU time, plays into the wall, and never exits.
	const program = `(python3 -uc '
import sys, time
while time.process_time() < 0.1: pass
for position in sys.stdin: print("U")
time.sleep(600)'; exit); exit`
	stdout, _ := command(t, exitOK, "bench --board 12x12 --games 1 --json --exec", program)
	var r report
	if err := json.Unmarshal([]byte(stdout), &r); err != nil || r.Agents[0].CPUMillis < 100 {
		t.Error(stdout, err)
	}
}
