package external

import (
	"bytes"
	"fmt"

	"github.com/snakeproof/snakeproof/engine"
)

// An encoder writes a game's positions. It follows the body from tick to tick, which is cheaper than walking it.
type encoder struct {
	game   *engine.Game
	body   []byte // the steps from the head to the tail
	buffer []byte
}

func newEncoder(opening *engine.Game) *encoder {
	back := opening.Heading().Opposite().String()
	return &encoder{game: opening, body: bytes.Repeat([]byte(back), opening.Length()-1)}
}

// advance must be called after every tick.
func (e *encoder) advance() {
	if len(e.body) < e.game.Length()-1 {
		e.body = append(e.body, 0)
	}
	copy(e.body[1:], e.body)
	e.body[0] = e.game.Heading().Opposite().String()[0]
}

// line returns the present position. It is valid until the next call.
func (e *encoder) line() []byte {
	g := e.game
	apple, _ := g.Apple()
	e.buffer = fmt.Appendf(e.buffer[:0],
		`{"width":%d,"height":%d,"ticks":%d,"apple":[%d,%d],"head":[%d,%d],"heading":"%s","body":"%s"}`+"\n",
		g.Board().Width, g.Board().Height, g.Ticks(), apple.X, apple.Y, g.Head().X, g.Head().Y, g.Heading(), e.body)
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
