package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

type searches struct {
	Board   engine.Board `default:"12x12" help:"The board to play on."`
	Games   int          `default:"100" help:"Games for each bot."`
	Percent int          `default:"90" help:"The share of each search bot's wins that must get reaction."`
	Delay   int          `help:"Ticks for which the search bots ignore a new apple. With a delay they have no target."`
}

func (o searches) Run(out io.Writer) error {
	t := newTable(out, fmt.Sprintf("Games 1 to %d on %s, with a delay of %d", o.Games, o.Board, o.Delay),
		"bot", "games with reaction", "wins", "flagged", "with reaction", "mean ticks")
	var misses []error
	for _, s := range lookalike.Searchers() {
		s.Delay = o.Delay
		wins, err := o.wins(t, s)
		if err != nil {
			return err
		}
		if o.Delay == 0 && 100*count(wins, reacts) < o.Percent*len(wins) {
			misses = append(misses, fmt.Errorf("%s gets reaction too seldom", s.Name))
		}
	}
	for _, s := range lookalike.ZigZags() {
		if o.Delay > 0 {
			break
		}
		wins, err := o.wins(t, s)
		if err != nil {
			return err
		}
		if count(wins, finding.flagged) < len(wins) {
			misses = append(misses, fmt.Errorf("%s is flagged too seldom", s.Name))
		}
	}
	return errors.Join(append(misses, t.Flush())...)
}

// wins plays a bot's games, adds its row to the table, and returns those that it won.
func (o searches) wins(t table, s lookalike.Searcher) ([]finding, error) {
	findings, err := examine(o.Games, func(i int) (replay.Replay, error) {
		return s.Play(o.Board, uint32(i+1), 1, o.Board.Cells())
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	wins := slices.DeleteFunc(slices.Clone(findings), func(f finding) bool { return f.result.Outcome != engine.Won })
	ticks := 0
	for _, f := range wins {
		ticks += f.result.Ticks
	}
	t.row(s.Name, count(findings, reacts), len(wins), count(wins, finding.flagged), count(wins, reacts),
		ticks/max(1, len(wins)))
	return wins, nil
}

func reacts(f finding) bool { return f.has(evidence.FlagReaction) }
