package main

import (
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
)

func TestAuditJSON(t *testing.T) {
	want := `{"source":"-","verdict":"verified",` +
		`"result":{"score":4,"length":4,"apples":1,"ticks":13,"last_apple_tick":8,"outcome":"wall"},` +
		`"apples":[{"tick":8,"cell":[11,7],"points":4}],"refused":[],"refused_total":0,` +
		`"end":{"head":[11,11],"heading":"D","hit":[11,12]},"divergence":null,"flags":[]}` + "\n"
	if got := verify(t, good, "audit", "--json", "-"); got != (outcome{allWell, want, ""}) {
		t.Errorf("got %+v, want:\n%s", got, want)
	}
	verify(t, cutShort, "audit", "--json", "-").want(t, invalid, `"code":"malformed"`,
		`","apples":[],"refused":[],"refused_total":0,"divergence":null,"flags":[]}`)
	verify(t, cutShort, "audit", "-").want(t, invalid, "-: invalid (malformed)")
	verify(t, good+inflated, "audit", "--json", "-").want(t, differs, `"index":1,"verdict":"verified"`,
		`"index":2,"verdict":"rejected"`)
}

func TestAuditAtATick(t *testing.T) {
	for tick, want := range map[string]string{
		"0":   `"position":{"tick":0,"snake":[[4,6],[3,6],[2,6]],"heading":"R","apple":[11,7]}`,
		"7":   `"position":{"tick":7,"snake":[[11,6],[10,6],[9,6]],"heading":"R","apple":[11,7]}`,
		"010": `"position":{"tick":10,"snake":[[11,9],[11,8],[11,7],[11,6]],"heading":"D"`,
	} {
		verify(t, good, "audit", "--json", "--tick", tick, "-").want(t, allWell, want)
	}
	verify(t, good, "audit", "--tick", "99", "-").want(t, allWell, "The board after tick 13:",
		"warning: the run stops on tick 13")
}

func TestAuditDrawsTheBoard(t *testing.T) {
	const turns = `{"board":"6x6","game":914,"inputs":"U1R1D2L1"}`
	verify(t, turns, "audit", "--tick", "2", "-").want(t, allWell, `
The board after tick 2:
       0   2   4
     # # # # # # # #
   0 # . . . . . . #
   1 # . . . . . . #
   2 # . . ┌─> . . #
   3 # . . o . . . #
   4 # @ . . . . . #
   5 # . . . . . . #
     # # # # # # # #
     > head   o tail   @ apple
`, "After tick 5 the snake is alive at (2,4), heading left.")
	verify(t, good, "audit", "-").want(t, allWell,
		"  11 # . . . . . . . . . . . v #\n     # # # # # # # # # # # # X #\n", "X crash")
}

func TestAuditOfAWinByABot(t *testing.T) {
	r, err := bot.Play("zig-zag", engine.Board{Width: 12, Height: 12}, 1, bot.Options{})
	if err != nil {
		t.Fatal(err)
	}
	o := verify(t, string(r.Canonical()), "audit", "-")
	o.want(t, allWell, "Apples: 141", "filled the board", "Flag cycle (evidence, not proof)")
	if strings.ContainsAny(o.out, "@X") {
		t.Errorf("a full board has no apple and no crash:\n%s", o.out)
	}
}

func TestAuditCountsTheRefusalsThatItDoesNotList(t *testing.T) {
	mashed := `{"board":12,"game":1,"inputs":"ULD` + strings.Repeat("U", 1001) + `1"}`
	verify(t, mashed, "audit", "-").want(t, allWell, "Refused presses: 1002", "before tick 1: D, queue_full", "and 2 more")
}

func TestAuditTakesAppleCells(t *testing.T) {
	// This client takes draw % free, and eats one apple.
	const modulo = `{"board":"12x12","game":914,"inputs":"R1U3","claim":{"score":4,"apple_ticks":[4]}`
	verify(t, modulo+`}`, "audit", "--json", "-").want(t, differs, `"likely_cause":null`, "apple_cells beside the claim")
	verify(t, modulo+`,"apple_cells":[[5,3],[3,6]]}`, "audit", "--json", "-").want(t, differs, `"apple":[11,7]`,
		`"likely_cause":"draw_modulo"`)

	const sound = `{"board":"12x12","game":914,"inputs":"R7D6","note":1`
	verify(t, sound+`,"apple_cells":[[1,1]]}`, "audit", "-").want(t, allWell, `warning: unknown key "note"`,
		"warning: the run verifies, but")
	verify(t, sound+`,"apple_cells":7}`, "audit", "-").want(t, allWell, "warning: apple_cells is ignored")
}
