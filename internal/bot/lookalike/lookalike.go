// Package lookalike has bots and disguised copies as other people might write
// them. It shares no code with the project's own bots or with the detector, so
// that flagging them shows evidence of a kind of play, not of one program's quirks.
//
// The bots that keep a tour play boards whose sides are both even.
package lookalike

import (
	"fmt"
	"math/rand/v2"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A Bot is one way to win.
type Bot struct {
	Name string
	// KeepsTour is whether it has one tour for the whole game.
	KeepsTour bool

	draw  func(engine.Board, *rand.Rand) tour
	drive func(*engine.Game, tour, *rand.Rand) driver
}

// A driver returns the cell to enter on the next tick.
type driver func() int

// Bots lists the bots.
func Bots() []Bot {
	return []Bot{
		{"rows", true, zigZag, follow},
		{"scrambled", true, scrambled, follow},
		{"rows, bold cuts", true, zigZag, shortcuts{margin: 2, until: 0.5}.drive},
		{"rows, late cuts", true, zigZag, shortcuts{margin: 8, until: 0.8}.drive},
		{"rows, direct cuts", true, zigZag, shortcuts{margin: 4, until: 0.5, direct: true}.drive},
		{"rows, random cuts", true, zigZag, shortcuts{margin: 4, until: 0.5, miss: 0.7}.drive},
		{"corridors, random cuts", true, corridorMaze, shortcuts{margin: 4, until: 0.5, miss: 0.5}.drive},
		{"corridors, cuts", true, corridorMaze, shortcuts{margin: 4, until: 0.5}.drive},
		{"thicket, bold cuts", true, thicketMaze, shortcuts{margin: 2, until: 0.6}.drive},
		{"thicket, early cuts", true, thicketMaze, shortcuts{margin: 10, until: 0.25}.drive},
		{"scrambled, cuts", true, scrambled, shortcuts{margin: 4, until: 0.5}.drive},
		{"repair, straight", false, zigZag, repair{ties: straightOn}.drive},
		{"repair, staircase", false, scrambled, repair{ties: longerAxis}.drive},
		{"repair, random", false, thicketMaze, repair{ties: anyWay}.drive},
		{"blocks, straight", false, corridorMaze, repair{ties: straightOn, roundabouts: true}.drive},
		{"blocks, random", false, thicketMaze, repair{ties: anyWay, roundabouts: true}.drive},
	}
}

// Play plays until the snake has the given length. The game number decides how
// the tour is turned and mirrored, and the bot presses a key on every tick.
func (b Bot) Play(board engine.Board, game uint32, length int) (replay.Replay, error) {
	if board.Width%2 != 0 || board.Height%2 != 0 {
		return replay.Replay{}, fmt.Errorf("%s has an odd side", board)
	}
	recorder, err := replay.NewRecorder(board, game, replay.Blitz)
	if err != nil {
		return replay.Replay{}, err
	}
	g := recorder.Game()
	rng := rand.New(rand.NewPCG(uint64(game), 0))
	next := b.drive(g, b.tourThroughOpening(g, rng), rng)
	for !g.Over() && g.Length() < length {
		recorder.Press(directionTo(g, next()))
		recorder.Tick()
	}
	return recorder.Replay(), nil
}

// tourThroughOpening draws tours until one does not lead into the snake's neck.
func (b Bot) tourThroughOpening(g *engine.Game, rng *rand.Rand) tour {
	for {
		t := anyOrientation(g.Board(), b.draw, rng)
		if head := t.index(g.Head()); t.next[head] != head-1 {
			return t
		}
	}
}

func directionTo(g *engine.Game, cell int) engine.Direction {
	d := engine.Up
	for target := (grid{g.Board()}).cell(cell); g.Head().Step(d) != target; {
		d++
	}
	return d
}

func follow(g *engine.Game, t tour, _ *rand.Rand) driver {
	return func() int { return t.next[t.index(g.Head())] }
}
