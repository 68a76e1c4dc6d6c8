package engine_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
)

type everyType struct {
	Board  engine.Board
	Cell   engine.Cell
	Keys   [4]engine.Direction
	Fates  [5]engine.Fate
	Result engine.Result
}

func TestJSONRoundTrip(t *testing.T) {
	const text = `{"Board":"6x64","Cell":[11,7],"Keys":["U","R","D","L"],` +
		`"Fates":["queued","straight","reverse","queue_full","after_end"],` +
		`"Result":{"score":4,"length":4,"apples":1,"ticks":13,"last_apple_tick":8,"outcome":"wall"}}`
	value := everyType{
		engine.Board{Width: 6, Height: 64},
		engine.Cell{X: 11, Y: 7},
		[4]engine.Direction{engine.Up, engine.Right, engine.Down, engine.Left},
		[5]engine.Fate{engine.Queued, engine.Straight, engine.Reverse, engine.QueueFull, engine.AfterEnd},
		engine.Result{Score: 4, Length: 4, Apples: 1, Ticks: 13, LastAppleTick: 8, Outcome: engine.Wall},
	}
	if got, err := json.Marshal(value); err != nil || string(got) != text {
		t.Errorf("wrote %s, %v", got, err)
	}
	var got everyType
	if err := json.Unmarshal([]byte(text), &got); err != nil || got != value {
		t.Errorf("read %+v, %v", got, err)
	}
}

func TestJSONRefusesWrongValues(t *testing.T) {
	for _, text := range []string{
		`{"Board":"12"}`, `{"Cell":[1]}`, `{"Cell":[1,2,3]}`, `{"Cell":"a"}`,
		`{"Keys":[""]}`, `{"Keys":["UR"]}`, `{"Keys":["W"]}`, `{"Fates":["lost"]}`,
	} {
		if err := json.Unmarshal([]byte(text), new(everyType)); err == nil {
			t.Errorf("%s was read", text)
		}
	}
}

func TestParseBoardIsStrict(t *testing.T) {
	for _, text := range []string{
		"", "12", "12X12", " 12x12", "012x12", "+12x12", "12x12x12", "5x6", "6x97", "65x64",
		"\x1b" + strings.Repeat("9", 999),
	} {
		if _, err := engine.ParseBoard(text); err == nil || len(err.Error()) > 100 ||
			strings.Contains(err.Error(), "\x1b") {
			t.Errorf("%.20q: got %v, want a short, printable error", text, err)
		}
	}
}

func TestStepAndOpposite(t *testing.T) {
	for d, offset := range offsets {
		if got := (engine.Cell{}).Step(d); got != offset || d.Opposite() != opposites[d] {
			t.Errorf("%s steps to %v and is opposite to %s", d, got, d.Opposite())
		}
	}
}
