package replay_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
	vectors "github.com/snakeproof/snakeproof/replay/testdata"
)

func readVectors[Vector any](t testing.TB, path string) []Vector {
	t.Helper()
	data, err := vectors.Files.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var all []Vector
	for line := range bytes.Lines(data) {
		var v Vector
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		all = append(all, v)
	}
	if len(all) == 0 {
		t.Fatalf("%s is empty", path)
	}
	return all
}

type readingVector struct {
	Name, Text string
	Base64     []byte
	Expect     struct {
		Canonical string
		Code      replay.Code
	}
}

func (v readingVector) document() []byte { return append([]byte(v.Text), v.Base64...) }

func TestReadingVectors(t *testing.T) {
	for _, v := range readVectors[readingVector](t, "reading.jsonl") {
		t.Run(v.Name, func(t *testing.T) {
			if got, want := readBothWays(t, v.document()), v.Expect.Canonical+string(v.Expect.Code); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

type rulesVector struct {
	Name   string
	Replay replay.Replay
	Expect struct {
		Verdict    replay.Verdict
		Code       replay.Code
		Result     engine.Result
		AppleTicks []int         `json:"apple_ticks"`
		AppleCells []engine.Cell `json:"apple_cells"`
		Snake      []engine.Cell
		Fates      []engine.Fate
	}
}

// witness notes all that the vectors describe.
type witness struct {
	game       *engine.Game
	fates      []engine.Fate
	appleTicks []int
	appleCells []engine.Cell
}

func (w *witness) Pressed(g *engine.Game, _ engine.Direction, fate engine.Fate) {
	w.game, w.fates = g, append(w.fates, fate)
}

func (w *witness) Ticked(g *engine.Game) {
	if g.Result().LastAppleTick == g.Ticks() {
		w.appleTicks = append(w.appleTicks, g.Ticks())
		w.noteApple(g)
	}
}

func (w *witness) noteApple(g *engine.Game) {
	if cell, ok := g.Apple(); ok {
		w.appleCells = append(w.appleCells, cell)
	}
}

func TestRulesVectors(t *testing.T) {
	version1, version2 := readVectors[rulesVector](t, "rules.jsonl"), readVectors[rulesVector](t, "rules2.jsonl")
	for _, v := range slices.Concat(version1, version2) {
		t.Run(v.Name, func(t *testing.T) {
			w := witness{game: must(v.Replay.NewGame()), appleTicks: []int{}, fates: []engine.Fate{}}
			w.noteApple(w.game)
			report := v.Replay.Verify(&w)

			got := v.Expect
			got.Verdict, got.Code, got.Result = report.Verdict, report.Code, report.Result
			got.AppleTicks, got.AppleCells, got.Snake = w.appleTicks, w.appleCells, slices.Collect(w.game.Body())
			if got.Fates != nil {
				got.Fates = w.fates
			}
			if !reflect.DeepEqual(got, v.Expect) {
				t.Errorf("got  %+v\nwant %+v", got, v.Expect)
			}
			if unwatched := v.Replay.Verify(); unwatched != report {
				t.Errorf("with no observer: %+v\nwith one: %+v", unwatched, report)
			}
		})
	}
}
