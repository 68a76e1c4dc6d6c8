package audit_test

import (
	"fmt"
	"log"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/replay"
)

func Example() {
	// This client turned down and ate an apple, but logged the turn as U.
	r, _, err := replay.Parse([]byte(
		`{"board":"12x12","game":914,"inputs":"R7U6","claim":{"score":4,"apple_ticks":[8]}}`))
	if err != nil {
		log.Fatal(err)
	}

	a := audit.Of(r)
	fmt.Println(a.Verdict, a.Code)
	fmt.Println("tick", *a.Divergence.Tick, *a.Divergence.LikelyCause)
	// Output:
	// rejected claim_mismatch
	// tick 8 up_down_swapped
}
