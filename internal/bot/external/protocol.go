package external

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// An encoder writes a game's positions. It follows the body from tick to tick, which is cheaper than walking it.
type encoder struct {
	game   *engine.Game
	body   []byte // the steps from the head to the tail
	rules  []byte // as JSON, or nil for version 1's
	buffer []byte
}

func newEncoder(opening *engine.Game) *encoder {
	e := &encoder{game: opening}
	at := opening.Head()
	for cell := range opening.Body() {
		for d := engine.Up; d <= engine.Left; d++ {
			if opening.Step(at, d) == cell {
				e.body = append(e.body, d.String()...)
			}
		}
		at = cell
	}
	if rules := opening.Rules(); rules != (engine.Rules{}) {
		e.rules, _ = json.Marshal(rules) // No rule's value can fail to marshal.
	}
	return e
}

// advance must be called after every tick.
func (e *encoder) advance() {
	g := e.game
	e.body = slices.Insert(e.body, 0, g.Heading().Opposite().String()[0])[:g.Length()-g.Owed()-1]
}

// line returns the present position. It is valid until the next call.
func (e *encoder) line() []byte {
	g := e.game
	apple, _ := g.Apple()
	e.buffer = fmt.Appendf(e.buffer[:0],
		`{"width":%d,"height":%d,"ticks":%d,"apple":[%d,%d],"head":[%d,%d],"heading":"%s","body":"%s"`,
		g.Board().Width, g.Board().Height, g.Ticks(), apple.X, apple.Y, g.Head().X, g.Head().Y, g.Heading(), e.body)
	if e.rules != nil {
		e.buffer = fmt.Appendf(e.buffer, `,"owed":%d,"rules":%s`, g.Owed(), e.rules)
	}
	e.buffer = append(e.buffer, "}\n"...)
	return e.buffer
}

// parseMove forgives lower case, spaces and a carriage return.
func parseMove(answer []byte) (engine.Direction, error) {
	var move engine.Direction
	if move.UnmarshalText(bytes.ToUpper(bytes.TrimSpace(answer))) != nil {
		return 0, notAMove(answer)
	}
	return move, nil
}

func notAMove(output []byte) error {
	return fmt.Errorf("printed %.60q, which is not a move: answer each position with one line that holds U, D, L or R, "+
		"and print anything else to standard error", bytes.TrimRight(output, "\r\n"))
}
