package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

// A program is a way to cheat, with the sign that must find so many of its games.
type program struct {
	name    string
	sign    string // a bet's flag, or anyHabit
	percent int
	length  int // Games that end with a shorter snake do not count.
	play    func(game uint32) (replay.Replay, error)
}

const anyHabit = "a habit"

func programsOn(board engine.Board) (all []program) {
	whole, half := board.Cells(), board.Cells()/2
	tour := func(name string, play func(board engine.Board, game uint32, length int) (replay.Replay, error)) {
		upTo := func(length int) func(uint32) (replay.Replay, error) {
			return func(game uint32) (replay.Replay, error) { return play(board, game, length) }
		}
		all = append(all, program{"tour: " + name, anyHabit, 100, whole, upTo(whole)},
			program{"tour: " + name + ", half", anyHabit, 95, half, upTo(half)})
	}
	for _, name := range slices.DeleteFunc(bot.Names(), func(name string) bool { return name == "greedy" }) {
		tour(name, func(board engine.Board, game uint32, length int) (replay.Replay, error) {
			return bot.Play(name, board, game, bot.Options{StopAtLength: length})
		})
	}
	for _, b := range lookalike.Bots() {
		tour(b.Name, b.Play)
	}
	search := func(searchers []lookalike.Searcher, sign string, percent int) {
		for _, s := range searchers {
			play := func(game uint32) (replay.Replay, error) { return s.Play(board, game, 1, whole) }
			all = append(all, program{"search: " + s.Name, sign, percent, whole, play})
		}
	}
	search(lookalike.Searchers(), evidence.FlagReaction, 90)
	search(lookalike.ZigZags(), anyHabit, 100)
	return append(all, program{"solver", evidence.FlagForesight, 85, 0, func(game uint32) (replay.Replay, error) {
		return lookalike.Solver{FeintEvery: 3, Width: 60}.Play(board, game)
	}})
}

// strength is how far a run went towards a sign, where 1 raises its flag.
func (f finding) strength(sign string) (strongest float64) {
	for _, r := range f.Readings() {
		if r.Name == sign || sign == anyHabit && r.Name != evidence.FlagReaction && r.Name != evidence.FlagForesight {
			strongest = max(strongest, r.Value/r.Threshold)
		}
	}
	return strongest
}

type programs struct {
	Only  string       `arg:"" optional:"" help:"The start of their names, such as tour, search or solver."`
	Board engine.Board `default:"12x12" help:"The board to play on."`
	Games int          `default:"20" help:"Games for each program."`
}

func (o programs) Run(out io.Writer) (misses error) {
	t := newTable(out, fmt.Sprintf("Games 1 to %d on %s", o.Games, o.Board),
		"program", "sign", "found", "of", "weakest, in thresholds")
	defer t.Flush()
	for _, p := range programsOn(o.Board) {
		if !strings.HasPrefix(p.name, o.Only) {
			continue
		}
		games, err := examine(o.Games, func(i int) (replay.Replay, error) { return p.play(uint32(i + 1)) })
		if err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
		games = slices.DeleteFunc(games, func(f finding) bool { return f.result.Length < p.length })
		found, weakest := 0, math.Inf(1)
		for _, f := range games {
			strength := f.strength(p.sign)
			if weakest = min(weakest, strength); strength >= 1 {
				found++
			}
		}
		t.row(p.name, p.sign, found, len(games), fmt.Sprintf("%.2f", weakest))
		if found == 0 || 100*found < p.percent*len(games) {
			misses = errors.Join(misses, fmt.Errorf("%s is found too seldom", p.name))
		}
		if p.sign == evidence.FlagForesight {
			misses = errors.Join(misses, t.carriedRow(games))
		}
	}
	return misses
}

// carriedRow shows how many runs the carried bet takes to find a player whose runs each escape reaction.
func (t table) carriedRow(games []finding) error {
	const most = 20
	var foundAt []int
	rest := slices.DeleteFunc(games, func(f finding) bool { return f.strength(evidence.FlagReaction) >= 1 })
	for len(rest) >= most {
		runs := 1 + slices.IndexFunc(carry(rest[:most]), func(reading float64) bool { return reading >= 4 })
		if runs == 0 {
			return fmt.Errorf("the carried bet does not find the solver within %d runs", most)
		}
		foundAt, rest = append(foundAt, runs), rest[runs:]
	}
	t.row("runs until the carried bet finds it", foundAt)
	return nil
}
