// Command clients registers a player, submits a run and reads a leaderboard through the client that
// oapi-codegen generates. The script "check" generates that client, and gives it a fresh service's URL.
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"os"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: clients URL")
	}
	if err := play(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
	fmt.Println("The generated Go client made a run that ranks.")
}

func play(ctx context.Context, url string) error {
	api, err := NewClientWithResponses(url)
	if err != nil {
		return err
	}
	player, err := api.RegisterWithResponse(ctx, nil, RegisterJSONRequestBody{Name: "gopher snake"})
	if err != nil {
		return err
	}
	if player.JSON201 == nil {
		return fmt.Errorf("register: %s", player.Body)
	}
	signIn := func(_ context.Context, r *http.Request) error {
		r.Header.Set("Authorization", "Bearer "+player.JSON201.Token)
		return nil
	}

	replay := Replay{Board: "12x12", Game: 914, Inputs: "R7D6", Claim: &Claim{Score: new(5)}}
	refused, err := api.SubmitRunWithResponse(ctx, nil, replay, signIn)
	if err != nil {
		return err
	}
	if problem := refused.ApplicationproblemJSON422; problem == nil || problem.Code != "claim_mismatch" {
		return fmt.Errorf("submit a false claim: %s", refused.Body)
	}

	replay.Claim.Score = new(4)
	run, err := api.SubmitRunWithResponse(ctx, nil, replay, signIn)
	if err != nil {
		return err
	}
	if run.JSON201 == nil {
		return fmt.Errorf("submit: %s", run.Body)
	}

	page, err := api.GetLeaderboardWithResponse(ctx, "12x12", &GetLeaderboardParams{Players: &[]string{player.JSON201.Id}})
	if err != nil {
		return err
	}
	if got := page.JSON200; got == nil || len(got.Entries) != 1 || got.Entries[0].RunId != run.JSON201.Id ||
		got.Entries[0].Score != 4 {
		return fmt.Errorf("the leaderboard lacks the run: %s", page.Body)
	}
	return nil
}
