package replay_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Read a replay and verify its claim.
func Example() {
	r, _, err := replay.Parse([]byte(`{"board":"12x12","game":914,"inputs":"R7D6","claim":{"score":9}}`))
	if err != nil {
		log.Fatal(err)
	}
	report := r.Verify()
	fmt.Println(report.Verdict, report.Code)
	fmt.Println(report.Detail)
	// Output:
	// rejected claim_mismatch
	// the claim differs from the simulation (score: claimed 9, simulated 4)
}

// Record a game, save it, and play on from the saved form.
func ExampleRecorder() {
	recorder, err := replay.NewRecorder(engine.Board{Width: 12, Height: 12}, 914, replay.Steady)
	if err != nil {
		log.Fatal(err)
	}
	recorder.Press(engine.Right)
	for range 7 {
		recorder.Tick()
	}
	file := recorder.Replay().Canonical()

	saved, _, err := replay.Parse(file)
	if err != nil {
		log.Fatal(err)
	}
	if recorder, err = replay.Resume(saved); err != nil {
		log.Fatal(err)
	}
	recorder.Press(engine.Down)
	for !recorder.Game().Over() {
		recorder.Tick()
	}
	run := recorder.Replay()
	fmt.Println(run.Inputs, *run.Claim.Score, run.Claim.Outcome)
	// Output:
	// R7D6 4 wall
}

// A bad line in a file gets its own verdict, and the others are still read.
func ExampleSplit() {
	file := strings.NewReader(`{"board":"12x12","game":914,"inputs":"R7D6"}
{"board":"12x12","game":0,"inputs":"R7D6"}
{"board":"12x12","game":914,"inputs":["right","right","up"]}`)

	for document, err := range replay.Split(file) {
		if err != nil {
			log.Fatal(err)
		}
		r, _, err := document.Parse()
		if err != nil {
			fmt.Println(document.Index, err)
			continue
		}
		fmt.Println(document.Index, r.Inputs, r.Verify().Verdict)
	}
	// Output:
	// 1 R7D6 verified
	// 2 invalid_field: game is 0; it takes a whole number from 1 to 4294967295
	// 3 R1R1U1 verified
}

// refusedPresses is an Observer that prints each press that the game refuses.
type refusedPresses struct{}

func (refusedPresses) Pressed(g *engine.Game, key engine.Direction, fate engine.Fate) {
	if fate == engine.Reverse || fate == engine.QueueFull {
		fmt.Printf("before tick %d, %s: %s\n", g.Ticks()+1, key, fate)
	}
}

func (refusedPresses) Ticked(*engine.Game) {}

func ExampleObserver() {
	inputs, err := replay.ParseLog("R2L1ULD2")
	if err != nil {
		log.Fatal(err)
	}
	r := replay.Replay{Board: engine.Board{Width: 12, Height: 12}, Game: 914, Inputs: inputs}
	fmt.Println(r.Verify(refusedPresses{}).Verdict)
	// Output:
	// before tick 3, L: reverse
	// before tick 4, D: queue_full
	// verified
}
