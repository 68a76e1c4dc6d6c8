package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
)

type playCommand struct {
	Agent  string        `placeholder:"NAME" help:"Which built-in agent plays: ${agents}."`
	Exec   string        `placeholder:"COMMAND" help:"Have your own program play instead: see docs/bots.md."`
	Mode   mode          `name:"board" aliases:"mode" default:"30x30" help:"Columns by rows, or a mode's name."`
	Games  gameRange     `default:"1" help:"A game number, or a range such as 1-100."`
	Seed   decimal       `placeholder:"N" help:"Seed for the mazes of fixed and phc. By default, each game's number."`
	Server string        `placeholder:"URL" help:"Also submit each run to this service."`
	Token  string        `env:"SNAKEPROOF_TOKEN" help:"A bot's token or, with --competition, any player's."`
	Limits programLimits `embed:""`

	Competition string `placeholder:"ID" help:"Enter this competition on --server. Run it again to resume."`
	Again       bool   `help:"With --competition, also spend another attempt at each round that has been played."`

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
func (p *playCommand) Validate(parsed *kong.Context) error {
	if p.Competition != "" { // Otherwise only the flag has runs submitted.
		p.Server = cmp.Or(p.Server, os.Getenv(serverVariable))
	}
	if err := cmp.Or(p.checkCompetition(parsed), p.checkPlayer(p.Mode)); err != nil || p.Server == "" {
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

func (p *playCommand) checkCompetition(parsed *kong.Context) error {
	switch {
	case p.Competition == "" && p.Again:
		return errors.New("--again goes only with --competition")
	case p.Competition == "":
		return nil
	case p.Server == "":
		return errors.New("--competition needs --server or " + serverVariable + ", the service's address")
	}
	for _, given := range parsed.Path {
		if given.Flag != nil && (given.Flag.Name == "board" || given.Flag.Name == "games") {
			return fmt.Errorf("a competition has its own board and games: leave out --%s", given.Flag.Name)
		}
	}
	return nil
}

// checkPlayer says why the chosen player cannot play a mode, if it cannot.
func (p *playCommand) checkPlayer(m mode) error {
	switch {
	case p.Agent != "" && p.Exec != "":
		return errors.New("give --agent or --exec, not both")
	case p.Exec != "":
		return p.Limits.check(p.Exec)
	case p.Agent == "":
		return fmt.Errorf("--agent is missing: choose from %s, or run your own program with --exec",
			strings.Join(bot.Names(), ", "))
	}
	return m.check(p.Agent)
}

func (p *playCommand) player(c console) player {
	if p.Exec != "" {
		return p.Limits.program(p.Exec, c.err)
	}
	return builtIn(p.Agent, uint64(p.Seed))
}

func (p *playCommand) Run(ctx context.Context, c console) error {
	if p.Competition != "" {
		return p.compete(ctx, c)
	}
	if err := p.Mode.lookUp(ctx, p.Server); err != nil {
		return err
	}
	if p.service != nil {
		if err := requireBotDivision(ctx, p.service); err != nil {
			return err
		}
	}
	for r, playErr := range p.Games.play(ctx, p.player(c), p.Mode) {
		// Printing comes first, so that a run is not lost if its program failed or the service refuses it.
		if err := cmp.Or(printReplay(c.out, r), playErr); err != nil {
			return err
		}
		if p.service == nil {
			continue
		}
		submission, err := p.service.SubmitWith(ctx, r, client.Labels{Mode: p.Mode.name})
		if err != nil {
			return fmt.Errorf("submitting game %d: %w", r.Game, err)
		}
		fmt.Fprintln(c.err, printable(describe(submission)))
	}
	return nil
}

// printReplay skips a game that failed before its first tick, since that is no replay.
func printReplay(w io.Writer, r replay.Replay) error {
	if r.Inputs.Ticks() == 0 {
		return nil
	}
	if _, err := w.Write(append(r.Canonical(), '\n')); err != nil {
		return fmt.Errorf("writing game %d: %w", r.Game, err)
	}
	return nil
}
