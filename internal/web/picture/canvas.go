package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/snakeproof/snakeproof/engine"
)

// The light theme of the site, from base.css and icon.svg.
var (
	paper      = rgb(0xf6f3ea)
	ruleColour = rgb(0xdcd6c5)
	ink        = rgb(0x16261f)
	muted      = rgb(0x56635b)
	accent     = rgb(0x14683f)
	bad        = rgb(0xb02a1a)
	wall       = rgb(0x12372a)
	field      = rgb(0xdcebc8)
	fieldCheck = rgb(0xd2e4bb)
	snakeHead  = rgb(0x125c3a)
	snakeTail  = rgb(0x35a06a)
	appleRed   = rgb(0xdd3f28)
	leaf       = rgb(0x2c7a3c)
	white      = rgb(0xffffff)
	pupil      = rgb(0x10201a)
	logoSnake  = rgb(0x7fe0a0)
	logoApple  = rgb(0xff7a5c)
)

var openEdge = blend(paper, wall, 2.0/7) // This blend is in a clip's palette.

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func blend(from, to color.RGBA, part float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*part + 0.5) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
}

func fill(dst *image.RGBA, r image.Rectangle, c color.RGBA) {
	draw.Draw(dst, r, image.NewUniform(c), image.Point{}, draw.Src)
}

type point struct{ x, y float64 }

// A pen draws round shapes. It smooths an edge by each pixel's distance from it.
type pen struct {
	dst    *image.RGBA
	origin point   // in pixels
	unit   float64 // in pixels
}

// shape paints where distance is negative. The shape must lie within reach of the box with corners a and b.
func (p pen) shape(c color.RGBA, a, b point, reach float64, distance func(point) float64) {
	pixel := func(x, y float64) image.Point { return image.Pt(int(p.origin.x+x*p.unit), int(p.origin.y+y*p.unit)) }
	box := image.Rectangle{
		pixel(min(a.x, b.x)-reach, min(a.y, b.y)-reach), pixel(max(a.x, b.x)+reach, max(a.y, b.y)+reach),
	}
	box = box.Inset(-2).Intersect(p.dst.Rect)
	step := 1 / p.unit
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			centre := point{(float64(x) + 0.5 - p.origin.x) * step, (float64(y) + 0.5 - p.origin.y) * step}
			switch cover := 0.5 - distance(centre)*p.unit; {
			case cover >= 1:
				p.dst.SetRGBA(x, y, c)
			case cover > 0:
				p.dst.SetRGBA(x, y, blend(p.dst.RGBAAt(x, y), c, cover))
			}
		}
	}
}

// box draws all that is within radius of the box with corners a and b: a disc, an upright or level line,
// or a rounded rectangle.
func (p pen) box(c color.RGBA, a, b point, radius float64) {
	middle, half := point{(a.x + b.x) / 2, (a.y + b.y) / 2}, point{math.Abs(a.x-b.x) / 2, math.Abs(a.y-b.y) / 2}
	p.shape(c, a, b, radius, func(q point) float64 {
		return length(max(math.Abs(q.x-middle.x)-half.x, 0), max(math.Abs(q.y-middle.y)-half.y, 0)) - radius
	})
}

func (p pen) disc(c color.RGBA, centre point, radius float64) { p.box(c, centre, centre, radius) }

// line draws a line at any angle, with round ends.
func (p pen) line(c color.RGBA, a, b point, radius float64) {
	dx, dy := b.x-a.x, b.y-a.y
	p.shape(c, a, b, radius, func(q point) float64 {
		along := min(max(((q.x-a.x)*dx+(q.y-a.y)*dy)/(dx*dx+dy*dy), 0), 1)
		return length(q.x-a.x-along*dx, q.y-a.y-along*dy) - radius
	})
}

// length is math.Hypot without the cost of guarding against overflow.
func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// drawFrame draws a wall of the given thickness around a board or, if the snake wraps, a thin and pale edge.
func drawFrame(dst *image.RGBA, board image.Rectangle, thickness float64, rules engine.Rules) {
	colour := wall
	if rules.Wrap {
		colour, thickness = openEdge, thickness/3
	}
	corner := func(p image.Point) point { return point{float64(p.X), float64(p.Y)} }
	inner := board.Inset(int(thickness / 2))
	pen{dst: dst, unit: 1}.box(colour, corner(inner.Min), corner(inner.Max), thickness*1.5)
}

// drawLogo draws the site's icon.
func drawLogo(dst *image.RGBA, topLeft image.Point, size int) {
	p := pen{dst, point{float64(topLeft.X), float64(topLeft.Y)}, float64(size) / 32}
	p.box(wall, point{8, 8}, point{24, 24}, 8)
	const stroke, bend = 2.25, 4
	p.box(logoSnake, point{12, 8}, point{16, 8}, stroke)
	p.box(logoSnake, point{12, 16}, point{20, 16}, stroke)
	p.box(logoSnake, point{8, 24}, point{20, 24}, stroke)
	halfRing := func(centre point, side float64) {
		p.shape(logoSnake, centre, centre, bend+stroke, func(q point) float64 {
			if (q.x-centre.x)*side < 0 {
				return math.Inf(1)
			}
			return math.Abs(length(q.x-centre.x, q.y-centre.y)-bend) - stroke
		})
	}
	halfRing(point{12, 12}, -1)
	halfRing(point{20, 20}, 1)
	p.disc(logoApple, point{23.5, 8}, 2.75)
}
