package main

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
)

func TestTallyMatchesAWorkedExample(t *testing.T) {
	var games tally
	games.add(20, 36, engine.Won)
	games.add(10, 12, engine.Self)
	games.add(30, 9, engine.Wall)
	want := measurement{
		Agent: "greedy", Games: 3, MeanTicks: 20, SDTicks: 10, MinTicks: 10, MaxTicks: 30,
		MeanLength: 19, Losses: 2, HitWall: 1, HitSelf: 1, CPUMillis: 1.5,
	}
	if got := games.measurement("greedy", mode{}, 4500*time.Microsecond); got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestBenchMeasuresTheAgentsThatAcceptTheBoard(t *testing.T) {
	stdout, stderr := command(t, exitOK, "bench --board 7x8 --games 3-4 --json")
	var r report
	if err := json.Unmarshal([]byte(stdout), &r); err != nil || stderr != "" {
		t.Fatal(err, stderr)
	}
	var measured []string
	for _, m := range r.Agents {
		measured = append(measured, m.Agent)
		ticks := 0
		for _, game := range []uint32{3, 4} {
			played, err := bot.Play(m.Agent, r.Board, game, bot.Options{})
			if err != nil {
				t.Fatal(err)
			}
			ticks += played.Inputs.Ticks()
		}
		if m.MeanTicks != float64(ticks)/2 || m.MinTicks+m.MaxTicks != ticks || m.Published != nil {
			t.Errorf("%+v does not describe two games of %d ticks in all", m, ticks)
		}
	}
	if want := []string{"greedy", "zig-zag", "zig-zag-cut", "dhcr"}; !slices.Equal(measured, want) || len(r.Skipped) != 3 {
		t.Errorf("measured %v and skipped %v, want %v measured", measured, r.Skipped, want)
	}
}

func TestBenchPrintsATable(t *testing.T) {
	stdout, _ := command(t, exitOK, "bench --games 1 --agent greedy,zig-zag,dhcr")
	requireText(t, stdout, "on 30x30, games 1-1", "CPU ms  published", "202,530 (sd 4,653)", "3% lost",
		"greedy ended at a mean length", "twanvl/snake")

	stdout, _ = command(t, exitOK, "bench --games 1 --board 9x9")
	requireText(t, stdout, "greedy", "of its games and the wall in", "cell cannot play on 9x9: no cycle")
}
