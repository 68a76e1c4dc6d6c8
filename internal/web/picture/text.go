package picture

import (
	"image"
	"image/color"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/snakeproof/snakeproof/engine"
)

var bold = must(opentype.Parse(gobold.TTF))

// must is for the embedded font, which cannot fail to load.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A style is a size and colour of text. It is not safe for concurrent use.
type style struct {
	face   font.Face
	colour color.RGBA
}

func newStyle(pixels float64, c color.RGBA) style {
	return style{must(opentype.NewFace(bold, &opentype.FaceOptions{Size: pixels, DPI: 72})), c}
}

func (s style) width(text string) int { return font.MeasureString(s.face, text).Ceil() }

// write draws text from x along the baseline y.
func (s style) write(dst *image.RGBA, x, y int, text string) {
	d := font.Drawer{Dst: dst, Src: image.NewUniform(s.colour), Face: s.face, Dot: fixed.P(x, y)}
	d.DrawString(text)
}

func number(n int) string { return message.NewPrinter(language.English).Sprint(n) }

// Ending returns the words for an outcome, which pictures and pages share.
func Ending(o engine.Outcome) string { return endings[o] }

var endings = map[engine.Outcome]string{
	engine.Won: "Filled the board", engine.Wall: "Hit the wall", engine.Self: "Bit itself",
	engine.Unfinished: "Left unfinished",
}
