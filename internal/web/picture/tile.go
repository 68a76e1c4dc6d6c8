package picture

import (
	"image"
	"image/color"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// A tile is all that decides how one cell looks. No shape crosses a cell's edge,
// so a clip draws each kind of tile once, and replaces only those that change.
type tile struct {
	checked bool
	content content

	// The rest describes a part of the snake. For the head, front is where it faces.
	front, back           engine.Direction
	frontShade, backShade uint8
	bulge, dead           bool
}

type content uint8

const (
	empty content = iota
	apple
	head
	loneHead // of a snake on one cell
	body
	tail
	undrawn // differs from every tile of a position
)

// A tileSet draws cells as board.js does, at one size and with a number of shades from head to tail.
type tileSet struct{ size, shades int }

// layOut sets one tile for each cell, in reading order.
func (s tileSet) layOut(tiles []tile, p *playback) {
	g := p.game
	board := g.Board()
	for y := range board.Height {
		for x := range board.Width {
			tiles[y*board.Width+x] = tile{checked: (x+y)%2 == 0}
		}
	}
	at := func(c engine.Cell) *tile { return &tiles[c.Y*board.Width+c.X] }
	if c, ok := g.Apple(); ok {
		at(c).content = apple
	}

	dead := g.Over() && g.Result().Outcome != engine.Won
	moves := g.Ticks()
	if dead {
		moves--
	}
	// A swallowed apple stays where it was eaten, as a bulge, until the tail passes.
	const mostBulges, shortestTaper = 8, 16
	swallowed := p.appleTicks[max(len(p.appleTicks)-mostBulges, 0):]
	covered := board.Cells() - g.Free()
	taper := max(covered, shortestTaper) // A short snake would otherwise look striped.

	i, previous := 0, g.Head()
	for c := range g.Body() {
		t, ahead := at(c), at(previous)
		if i == 0 {
			t.content, t.front, t.dead = head, g.Heading(), dead
		} else {
			ahead.back, ahead.backShade = direction(g, previous, c), uint8((i-1)*s.shades/taper)
			t.content, t.front, t.frontShade = body, ahead.back.Opposite(), ahead.backShade
			t.bulge = i < covered-1 && slices.Contains(swallowed, moves-i)
		}
		i, previous = i+1, c
	}
	if at(previous).content = tail; covered == 1 {
		at(previous).content = loneHead
	}
}

// direction returns the move that leads from one cell to its neighbour, which may be across an edge.
func direction(g *engine.Game, from, to engine.Cell) (d engine.Direction) {
	for d < engine.Left && g.Step(from, d) != to {
		d++
	}
	return d
}

// bounds is where the nth tile of a board lies, if the board's top left is at origin.
func (s tileSet) bounds(origin image.Point, board engine.Board, n int) image.Rectangle {
	return image.Rect(0, 0, s.size, s.size).Add(origin).Add(image.Pt(n%board.Width, n/board.Width).Mul(s.size))
}

func (s tileSet) colour(shade uint8) color.RGBA {
	return blend(snakeHead, snakeTail, float64(shade)/float64(s.shades))
}

func (s tileSet) radius(shade uint8) float64 { return 0.37 - 0.1*float64(shade)/float64(s.shades) }

func (s tileSet) draw(t tile) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, s.size, s.size))
	if t.checked {
		fill(img, img.Rect, fieldCheck)
	} else {
		fill(img, img.Rect, field)
	}
	size := float64(s.size)
	p := pen{img, point{size / 2, size / 2}, size} // One unit is a cell, and (0,0) is its centre.
	if t.content == head || t.content == body {
		p.box(s.colour(t.backShade), point{}, facing(t.back, 1, 0), s.radius(t.backShade))
	}
	if t.content == body || t.content == tail {
		p.box(s.colour(t.frontShade), point{}, facing(t.front, 1, 0), s.radius(t.frontShade))
	}
	switch {
	case t.bulge:
		p.disc(s.colour(t.frontShade), point{}, s.radius(t.frontShade)+0.07)
	case t.content == head || t.content == loneHead:
		drawFace(p, t.front, t.dead)
	case t.content == apple:
		drawApple(p)
	}
	return img
}

// facing returns the point that lies ahead and to the side of a cell's centre.
func facing(d engine.Direction, ahead, aside float64) point {
	step := engine.Cell{}.Step(d)
	x, y := float64(step.X), float64(step.Y)
	return point{x*ahead - y*aside, y*ahead + x*aside}
}

func drawFace(p pen, heading engine.Direction, dead bool) {
	p.disc(snakeHead, point{}, 0.43)
	for _, side := range []float64{-0.19, 0.19} {
		p.disc(white, facing(heading, 0.1, side), 0.155)
		if !dead {
			p.disc(pupil, facing(heading, 0.16, side), 0.085)
			continue
		}
		for _, slant := range []float64{-0.07, 0.07} {
			p.line(pupil, facing(heading, 0.03, side+slant), facing(heading, 0.17, side-slant), 0.025)
		}
	}
	if dead {
		p.box(appleRed, facing(heading, 0.42, -0.42), facing(heading, 0.42, 0.42), 0.08)
	}
}

var appleShine = blend(appleRed, white, 0.44)

func drawApple(p pen) {
	p.disc(appleRed, point{-0.07, 0.07}, 0.32)
	p.disc(appleRed, point{0.07, 0.07}, 0.32)
	p.disc(appleShine, point{-0.15, -0.03}, 0.075)
	// The leaf is where two discs overlap.
	middle := point{0.12, -0.32}
	p.shape(leaf, middle, middle, 0.2, func(q point) float64 {
		x, y := q.x-middle.x, q.y-middle.y
		return max(length(x-0.09, y-0.13), length(x+0.09, y+0.13)) - 0.245
	})
}
