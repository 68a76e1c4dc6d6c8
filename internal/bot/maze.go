package bot

import (
	"math/rand/v2"

	"github.com/snakeproof/snakeproof/engine"
)

// A maze is a spanning tree with one node at the centre of each 2x2 block.
// Its edges are walls, and a walk with one hand on them passes through every
// cell once. The construction is John Tapsell's.
type maze struct {
	nodes engine.Board // half the board's width and height
	bits  []byte       // bitsPerNode for each node, in reading order
}

const (
	visited = iota
	wallRight
	wallBelow
	bitsPerNode
)

// growMaze runs Prim's algorithm: it keeps adding a random wall from the tree to a node outside it.
func growMaze(board engine.Board, random *rand.Rand) maze {
	nodes := engine.Board{Width: board.Width / 2, Height: board.Height / 2}
	m := maze{nodes, make([]byte, (nodes.Cells()*bitsPerNode+7)/8)}

	type edge struct {
		from engine.Cell
		way  engine.Direction
	}
	var frontier []edge
	visit := func(node engine.Cell) {
		m.set(node, visited)
		for way := range engine.Direction(4) {
			if nodes.Contains(node.Step(way)) {
				frontier = append(frontier, edge{node, way})
			}
		}
	}
	visit(engine.Cell{X: random.IntN(nodes.Width), Y: random.IntN(nodes.Height)})
	for len(frontier) > 0 {
		i, last := random.IntN(len(frontier)), len(frontier)-1
		w := frontier[i]
		frontier[i] = frontier[last]
		frontier = frontier[:last]
		if node := w.from.Step(w.way); !m.has(node, visited) {
			m.set(wallBit(w.from, w.way))
			visit(node)
		}
	}
	return m
}

// wallBit tells which node records a wall, and in which bit.
func wallBit(node engine.Cell, way engine.Direction) (owner engine.Cell, bit int) {
	if way == engine.Up || way == engine.Left {
		node = node.Step(way)
	}
	if way == engine.Up || way == engine.Down {
		return node, wallBelow
	}
	return node, wallRight
}

func (m maze) index(node engine.Cell, bit int) int {
	return (node.Y*m.nodes.Width+node.X)*bitsPerNode + bit
}

func (m maze) set(node engine.Cell, bit int) {
	i := m.index(node, bit)
	m.bits[i/8] |= 1 << (i % 8)
}

func (m maze) has(node engine.Cell, bit int) bool {
	i := m.index(node, bit)
	return m.nodes.Contains(node) && m.bits[i/8]&(1<<(i%8)) != 0
}

// next is the cell after c for a walker whose left hand is on the tree: round
// the block anticlockwise, or out of it where a wall is in the way.
func (m maze) next(c engine.Cell) engine.Cell {
	round, out := roundabout(c)
	if m.has(wallBit(engine.Cell{X: c.X / 2, Y: c.Y / 2}, out)) {
		return c.Step(out)
	}
	return c.Step(round)
}

// walk returns the tour round the tree.
func (m maze) walk() []engine.Cell {
	tour := make([]engine.Cell, 4*m.nodes.Cells())
	for i := 1; i < len(tour); i++ {
		tour[i] = m.next(tour[i-1])
	}
	return tour
}
