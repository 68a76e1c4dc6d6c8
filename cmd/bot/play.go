package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
)

type playCommand struct {
	Agent  string       `placeholder:"NAME" help:"Who plays (required): ${agents}."`
	Board  engine.Board `default:"30x30" help:"Columns by rows."`
	Games  gameRange    `default:"1" help:"A game number, or a range such as 1-100."`
	Seed   decimal      `placeholder:"N" help:"Seed for the mazes of fixed and phc. By default, each game's number."`
	Server string       `placeholder:"URL" help:"Also submit each run to this service."`
	Token  string       `env:"SNAKEPROOF_TOKEN" help:"The token of a player in the service's bot division."`

	service *client.Client // nil without a server
}

// decimal is a number in base ten. The parser's own would read 010 as 8.
type decimal uint64

func (d *decimal) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 to 2^64-1", text)
	}
	*d = decimal(n)
	return nil
}

// Validate is called by the parser, which makes its errors usage errors.
func (p *playCommand) Validate() error {
	if p.Agent == "" {
		return fmt.Errorf("--agent is missing: choose from %s", strings.Join(bot.Names(), ", "))
	}
	if err := bot.Check(p.Agent, p.Board); err != nil || p.Server == "" {
		return err
	}
	token := strings.TrimSpace(p.Token)
	if token == "" {
		return errors.New("--server needs a bot player's token, in " + tokenVariable + " or --token")
	}
	service, err := client.New(p.Server)
	if err != nil {
		return fmt.Errorf("--server: %w", err)
	}
	p.service = service.As(token)
	return nil
}

func (p *playCommand) Run(ctx context.Context, c console) error {
	if p.service != nil {
		if err := requireBotDivision(ctx, p.service); err != nil {
			return err
		}
	}
	for r, err := range p.Games.play(p.Agent, p.Board, bot.Options{Seed: uint64(p.Seed)}) {
		if err != nil {
			return err
		}
		// Printing comes first, so that a run which the service refuses is not lost.
		if _, err := c.out.Write(append(r.Canonical(), '\n')); err != nil {
			return fmt.Errorf("writing game %d: %w", r.Game, err)
		}
		if p.service == nil {
			continue
		}
		submission, err := p.service.Submit(ctx, r, "")
		if err != nil {
			return fmt.Errorf("submitting game %d: %w", r.Game, err)
		}
		fmt.Fprintln(c.err, printable(describe(submission)))
	}
	return nil
}
