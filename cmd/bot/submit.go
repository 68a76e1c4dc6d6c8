package main

import (
	"context"
	"fmt"

	"github.com/snakeproof/snakeproof/client"
)

// requireBotDivision keeps scripted runs off the human leaderboards. A run goes
// to its player's division, so this is checked before any is submitted.
func requireBotDivision(ctx context.Context, service *client.Client) error {
	player, err := service.Me(ctx)
	if err != nil {
		return fmt.Errorf("asking the service whose token this is: %w", err)
	}
	if player.Division != client.Bot {
		return fmt.Errorf(`the token is that of %q, in the %s division, so nothing was submitted: `+
			`register a player with "division":"bot" and use its token, or move this one there on its account page`,
			player.Name, player.Division)
	}
	return nil
}

func describe(s client.Submission) string {
	verb := "stored"
	if !s.Created {
		verb = "already stored"
	}
	line := fmt.Sprintf("game %d: %s as run %s, %s, score %d", s.Game, verb, s.ID, s.Status, s.Result.Score)
	if s.PersonalBest && s.Rank != nil {
		line += fmt.Sprintf(", personal best at rank %d", *s.Rank)
	}
	return line + describeHold(s)
}

// describeHold returns the end of a line about a run. It is empty unless the run is held.
func describeHold(s client.Submission) string {
	if s.Hold == nil {
		return ""
	}
	return ". " + s.Hold.Message
}
