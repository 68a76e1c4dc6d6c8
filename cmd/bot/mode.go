package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
)

const serverVariable = "SNAKEPROOF_SERVER"

// A mode is a board with its rules. It has a name only if they are the service's to tell.
type mode struct {
	name  string
	board engine.Board
	rules engine.Rules
}

// UnmarshalText reads a board such as "30x30", or a mode's name.
func (m *mode) UnmarshalText(text []byte) (err error) {
	isName := regexp.MustCompile(`^[a-z0-9-]+$`).Match(text) && !regexp.MustCompile(`^\d+x\d+$`).Match(text)
	if *m = (mode{}); isName {
		m.name = string(text)
		return nil
	}
	return m.board.UnmarshalText(text)
}

// check says why an agent cannot play the mode, as far as is known: a named one has no board until it is looked up.
func (m mode) check(agent string) error {
	if m.board == (engine.Board{}) {
		return nil
	}
	return bot.Check(agent, m.board, m.rules)
}

// lookUp fills in a named mode from the server, which is by default the environment's, or else the local one.
func (m *mode) lookUp(ctx context.Context, server string) error {
	if m.name == "" {
		return nil
	}
	server = cmp.Or(server, os.Getenv(serverVariable), client.LocalService)
	service, err := client.New(server)
	if err != nil {
		return err
	}
	found, err := service.Mode(ctx, m.name, "")
	if err != nil {
		return fmt.Errorf("%q is no board such as 30x30, so it was looked up as a mode: %w", m.name, err)
	}
	m.board, m.rules = found.Board, found.Rules
	return nil
}
