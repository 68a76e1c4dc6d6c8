package picture

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// clipPalette holds every colour that a clip paints with, and blends of those that meet, for smooth edges.
var clipPalette = func() []color.RGBA {
	palette := []color.RGBA{transparent: {}}
	ramp := func(from, to color.RGBA, steps int) {
		for i := range steps + 1 {
			if c := blend(from, to, float64(i)/float64(steps)); !slices.Contains(palette, c) {
				palette = append(palette, c)
			}
		}
	}
	for _, ground := range []color.RGBA{field, fieldCheck} {
		for shade := range uint8(clipShades) {
			ramp(ground, tileSet{shades: clipShades}.colour(shade), 4)
		}
		ramp(ground, appleRed, 6)
		ramp(ground, leaf, 4)
	}
	for _, pair := range [][2]color.RGBA{
		{paper, ink}, {paper, bad}, {paper, wall}, {wall, logoSnake}, {wall, logoApple},
		{white, snakeHead}, {white, pupil}, {appleRed, snakeHead}, {appleRed, appleShine}, {appleRed, leaf},
	} {
		ramp(pair[0], pair[1], 7)
	}
	return palette
}()

// A quantizer finds the nearest colours in clipPalette, and remembers them.
type quantizer struct{ nearest map[color.RGBA]byte }

func newQuantizer() *quantizer { return &quantizer{map[color.RGBA]byte{}} }

// indexes returns an opaque image's pixels, in reading order, as indexes into the palette.
func (q *quantizer) indexes(img *image.RGBA) []byte {
	out := make([]byte, len(img.Pix)/4)
	var previous color.RGBA
	var index byte
	for i := range out {
		pixel := img.Pix[4*i : 4*i+4]
		if c := (color.RGBA{pixel[0], pixel[1], pixel[2], 0xff}); c != previous {
			previous, index = c, q.index(c)
		}
		out[i] = index
	}
	return out
}

func (q *quantizer) index(c color.RGBA) byte {
	best, known := q.nearest[c]
	if known {
		return best
	}
	least := math.MaxInt
	for i, p := range clipPalette {
		r, g, b := int(c.R)-int(p.R), int(c.G)-int(p.G), int(c.B)-int(p.B)
		if distance := r*r + g*g + b*b; distance < least && i != transparent {
			best, least = byte(i), distance
		}
	}
	q.nearest[c] = best
	return best
}
