package picture

import (
	"image"
	"image/color"
	"slices"
)

// clipPalette holds every colour that a clip paints with, and blends of those that meet, for smooth edges.
var clipPalette = func() color.Palette {
	palette := color.Palette{transparent: color.RGBA{}}
	ramp := func(from, to color.RGBA, steps int) {
		for i := range steps + 1 {
			if c := blend(from, to, float64(i)/float64(steps)); !slices.Contains(palette, color.Color(c)) {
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

// A quantizer remembers the index of each colour's nearest in clipPalette.
type quantizer map[color.RGBA]byte

// indexes returns an opaque image's pixels, in reading order, as indexes into the palette.
func (q quantizer) indexes(img *image.RGBA) []byte {
	out := make([]byte, 0, len(img.Pix)/4)
	for pixel := range slices.Chunk(img.Pix, 4) {
		c := color.RGBA{pixel[0], pixel[1], pixel[2], 0xff}
		index, known := q[c]
		if !known {
			index = byte(clipPalette.Index(c))
			q[c] = index
		}
		out = append(out, index)
	}
	return out
}
