package engine_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// Steer to the first apple, one tick at a time.
func Example() {
	game, err := engine.New(engine.Board{Width: 12, Height: 12}, 914)
	if err != nil {
		log.Fatal(err)
	}
	apple, _ := game.Apple()
	fmt.Println("apple at", apple)

	game.Press(engine.Right) // The first press starts the clock.
	for game.Head().X < apple.X {
		game.Tick()
	}
	game.Press(engine.Down)
	game.Tick()

	fmt.Println("snake on", slices.Collect(game.Body()))
	fmt.Printf("%+v\n", game.Result())
	// Output:
	// apple at (11,7)
	// snake on [(11,7) (11,6) (10,6) (9,6)]
	// {Score:4 Length:4 Apples:1 Ticks:8 LastAppleTick:8 Outcome:unfinished}
}

// Presses inside one tick wait in a queue that is two deep.
func ExampleGame_Press() {
	game, err := engine.New(engine.Board{Width: 12, Height: 12}, 914)
	if err != nil {
		log.Fatal(err)
	}
	for _, key := range []engine.Direction{engine.Left, engine.Right, engine.Up, engine.Left, engine.Down} {
		fmt.Println(key, game.Press(key))
	}
	// Output:
	// L reverse
	// R straight
	// U queued
	// L queued
	// D queue_full
}
