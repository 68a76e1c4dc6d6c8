package bot

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
)

// An agent steers one game from its opening. It is asked once before every
// tick and always obeyed, so it may keep its own account of the snake.
type agent interface {
	steer() engine.Direction
}

// starving reports whether a lap of the board has passed since the last apple.
// Heuristics can circle for ever, so from then on agents use a rule that cannot.
func starving(g *engine.Game) bool {
	return g.Ticks()-g.Result().LastAppleTick >= g.Board().Cells()
}

// A kind is an entry in the list of agents.
type kind struct {
	name   string
	accept func(engine.Board) error
	start  func(*engine.Game, *rand.Rand) agent
}

var kinds = []kind{
	{"greedy", anyBoard, func(g *engine.Game, _ *rand.Rand) agent {
		return newGreedy(g)
	}},
	{"zig-zag", needCycle, func(g *engine.Game, _ *rand.Rand) agent {
		return follower{g, newCycle(g, zigZag(g.Board()))}
	}},
	{"fixed", needBlocks, func(g *engine.Game, random *rand.Rand) agent {
		return follower{g, newCycle(g, growMaze(g.Board(), random).walk())}
	}},
	{"zig-zag-cut", needCycle, func(g *engine.Game, _ *rand.Rand) agent {
		return cutter{g, newCycle(g, zigZag(g.Board()))}
	}},
	{"phc", needBlocks, func(g *engine.Game, random *rand.Rand) agent {
		return cutter{g, newCycle(g, growMaze(g.Board(), random).walk())}
	}},
	{"dhcr", needCycle, func(g *engine.Game, _ *rand.Rand) agent {
		return newRepairer(g, zigZag(g.Board()))
	}},
	{"cell", needBlocks, func(g *engine.Game, _ *rand.Rand) agent {
		return newDriver(g)
	}},
}

// Names lists the agents, from the simplest to the strongest.
func Names() []string {
	names := make([]string, len(kinds))
	for i, k := range kinds {
		names[i] = k.name
	}
	return names
}

// Check returns nil if the agent exists and plays by the rules on the board, and otherwise says why not.
func Check(agent string, board engine.Board, rules engine.Rules) error {
	_, err := choose(agent, board, rules)
	return err
}

func choose(name string, board engine.Board, rules engine.Rules) (kind, error) {
	if err := rules.Validate(board); err != nil {
		return kind{}, err
	}
	for _, k := range kinds {
		if k.name != name {
			continue
		}
		if err := k.acceptRules(board, rules); err != nil {
			return kind{}, err
		}
		if err := k.accept(board); err != nil {
			return kind{}, fmt.Errorf("%s cannot play on %s: %w", name, board, err)
		}
		return k, nil
	}
	return kind{}, fmt.Errorf("no agent is named %q: choose from %s", name, strings.Join(Names(), ", "))
}

// acceptRules lets the score and the pace differ, which have no effect on play. An agent that always wins never
// touches a wall, so it can also play a game that wraps. Greedy needs a wall to end a game that it cannot win.
func (k kind) acceptRules(board engine.Board, rules engine.Rules) error {
	known := engine.Rules{Points: rules.Points, TickMS: rules.TickMS, Wrap: rules.Wrap && k.name != "greedy"}
	if others := rules.Diff(known, board); len(others) > 0 {
		return fmt.Errorf("%s cannot play by these rules, in which %s: only a program of your own can, with --exec",
			k.name, others[0])
	}
	return nil
}

func anyBoard(engine.Board) error { return nil }

func needCycle(board engine.Board) error {
	if board.Cells()%2 != 0 {
		return fmt.Errorf("no cycle passes through all %d cells: every step changes colour on a chessboard, "+
			"so a cycle has an even number of cells; make one side even, or choose greedy", board.Cells())
	}
	return nil
}

func needBlocks(board engine.Board) error {
	if err := needCycle(board); err != nil {
		return err
	}
	if board.Width%2 != 0 || board.Height%2 != 0 {
		return errors.New("it divides the board into 2x2 blocks, so both sides must be even; " +
			"zig-zag, zig-zag-cut and dhcr need only one even side")
	}
	return nil
}
