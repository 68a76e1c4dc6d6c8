package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// position is the board after a tick.
type position struct {
	Tick    int              `json:"tick"`
	Snake   []engine.Cell    `json:"snake"` // head first
	Heading engine.Direction `json:"heading"`
	Apple   *engine.Cell     `json:"apple"`

	game *engine.Game
}

// snapshot is an observer that keeps the game as it stood after a tick.
type snapshot struct {
	tick int
	game engine.Game
}

func (*snapshot) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (s *snapshot) Ticked(g *engine.Game) {
	if g.Ticks() == s.tick {
		s.game = *g
	}
}

// positionAt returns the position after a tick that the run reached.
func positionAt(r replay.Replay, tick int) (*position, error) {
	opening, err := r.NewGame()
	if err != nil {
		return nil, err
	}
	s := snapshot{tick: tick, game: *opening}
	r.Verify(&s)

	g := &s.game
	p := &position{Tick: g.Ticks(), Snake: slices.Collect(g.Body()), Heading: g.Heading(), game: g}
	if apple, ok := g.Apple(); ok {
		p.Apple = &apple
	}
	return p, nil
}

const (
	heads = "^>v<" // by direction
	// joints has the stroke for each set of directions in which a cell joins its
	// neighbours, with a bit for each. The tail has one.
	joints = " oo└o│┌ o┘─ ┐"
)

// draw shows the snake as a line, since a long one would otherwise be a blot.
// A cell is two columns wide, which makes it about square.
func (p position) draw() string {
	board, edge := p.game.Board(), "#"
	if p.game.Rules().Wrap {
		edge = ":"
	}
	rows := make([][]rune, board.Height+2)
	put := func(c engine.Cell, offset int, r rune) { rows[c.Y+1][2*(c.X+1)+offset] = r }
	for y := range rows {
		inner := ". "
		if y == 0 || y == len(rows)-1 {
			inner = edge + " "
		}
		rows[y] = []rune(edge + " " + strings.Repeat(inner, board.Width) + edge)
	}

	strokes := []rune(joints)
	for i, cell := range p.Snake {
		neighbours := p.Snake[max(i-1, 0):min(i+2, len(p.Snake))]
		joined := 0
		for d := engine.Up; d <= engine.Left; d++ {
			if slices.Contains(neighbours, p.game.Step(cell, d)) {
				joined |= 1 << d
			}
		}
		put(cell, 0, strokes[joined])
		if joined&(1<<engine.Right) != 0 {
			put(cell, 1, '─')
		}
	}
	put(p.Snake[0], 0, rune(heads[p.Heading]))
	legend := fmt.Sprintf("%c head", heads[p.Heading])
	if len(p.Snake) > 1 {
		legend += "   o tail"
	}
	if p.Apple != nil {
		put(*p.Apple, 0, '@')
		legend += "   @ apple"
	}
	if p.game.Over() && p.Apple != nil {
		put(p.game.Step(p.Snake[0], p.Heading), 0, 'X')
		legend += "   X crash"
	}
	return withAxes(rows, board) + "\n     " + legend + "\n"
}

// withAxes numbers the rows, and every second column, of a board drawn with its walls.
func withAxes(rows [][]rune, board engine.Board) string {
	columns := []byte("       ")
	for x := 0; x < board.Width; x += 2 {
		columns = fmt.Appendf(columns, "%-4d", x)
	}
	lines := []string{strings.TrimRight(string(columns), " ")}
	for i, row := range rows {
		label := ""
		if y := i - 1; y >= 0 && y < board.Height {
			label = fmt.Sprint(y)
		}
		lines = append(lines, fmt.Sprintf("%4s %s", label, string(row)))
	}
	return strings.Join(lines, "\n")
}
