package client_test

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Register a player, submit a run, and walk the leaderboard.
func Example() {
	url, stop := startService() // such as http://127.0.0.1:8080
	defer stop()
	ctx := context.Background()

	api, err := client.New(url)
	if err != nil {
		panic(err)
	}
	player, err := api.Register(ctx, client.Registration{Name: "adder"})
	if err != nil {
		panic(err)
	}
	run, _, err := replay.Parse([]byte(`{"board":"12x12","game":914,"inputs":"R7D6"}`))
	if err != nil {
		panic(err)
	}
	submission, err := api.As(player.Token).Submit(ctx, run, "")
	if err != nil {
		panic(err)
	}
	fmt.Println(submission.Status, "with a score of", submission.Result.Score)

	for entry, err := range api.AllEntries(ctx, run.Board, client.LeaderboardQuery{}) {
		if err != nil {
			panic(err)
		}
		fmt.Println(entry.Rank, entry.Player.Name, entry.Score)
	}
	// Output:
	// verified with a score of 4
	// 1 adder 4
}

// A rejected run comes with what the simulation found, and is kept for audit.
func ExampleProblem() {
	url, stop := startService()
	defer stop()
	ctx := context.Background()
	api := register(ctx, url, "adder")

	run, _, err := replay.Parse([]byte(`{"board":"12x12","game":914,"inputs":"R7D6","claim":{"score":10}}`))
	if err != nil {
		panic(err)
	}
	_, err = api.Submit(ctx, run, "")
	problem, refused := errors.AsType[*client.Problem](err)
	if !refused {
		panic(err)
	}
	fmt.Println(problem.Status, problem.Code, "the true score is", problem.Result.Score)

	audit, err := api.Audit(ctx, problem.RunID)
	if err != nil {
		panic(err)
	}
	fmt.Println(*audit.Divergence.LikelyCause)
	// Output:
	// 422 claim_mismatch the true score is 4
	// flat_ten_points
}

// A run is live when it is played on a ticket's deal, in real time.
func ExampleClient_Ticket() {
	url, stop := startService()
	defer stop()
	ctx := context.Background()
	api := register(ctx, url, "adder")

	board := engine.Board{Width: 12, Height: 12}
	ticket, err := api.Ticket(ctx, client.TicketRequest{Board: board, Clock: replay.Blitz})
	if err != nil {
		panic(err)
	}
	recorder, err := replay.NewRecorder(board, ticket.Game, replay.Blitz)
	if err != nil {
		panic(err)
	}
	recorder.Press(engine.Up)
	for recorder.Tick() {
		time.Sleep(replay.Blitz.Interval())
	}
	submission, err := api.Submit(ctx, recorder.Replay(), ticket.Ticket)
	if err != nil {
		panic(err)
	}
	fmt.Println("live:", submission.Live)
	// Output: live: true
}

// register returns a client that acts as a new player.
func register(ctx context.Context, url, name string) *client.Client {
	api, err := client.New(url)
	if err != nil {
		panic(err)
	}
	player, err := api.Register(ctx, client.Registration{Name: name})
	if err != nil {
		panic(err)
	}
	return api.As(player.Token)
}
