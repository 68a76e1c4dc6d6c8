// Package picture draws a run for sharing: its last position as a PNG, or a stretch of it as an animated GIF.
//
// A picture depends only on the replay, so it can be cached. It holds no player's name, because the
// embedded font lacks most scripts. A rejected run is labelled so, and drawn as far as the rules allow.
package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// The size of a preview, in the proportions that Open Graph's readers expect.
const (
	PreviewWidth  = 1200
	PreviewHeight = 630
)

// Preview returns a PNG of the run's last position, with its score and board.
func Preview(r replay.Replay) ([]byte, error) {
	p, err := newPlayback(r)
	if err != nil {
		return nil, err
	}
	p.seek(p.last.Ticks)

	img := image.NewRGBA(image.Rect(0, 0, PreviewWidth, PreviewHeight))
	fill(img, img.Rect, paper)
	drawPosition(img, p)
	drawSummary(img, p)
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		return nil, fmt.Errorf("encoding a preview: %w", err)
	}
	return out.Bytes(), nil
}

// drawPosition fills the square on the left.
func drawPosition(img *image.RGBA, p *playback) {
	const side, shades, wallThickness = 540, 32, 10
	board := p.game.Board()
	set := tileSet{side / max(board.Width, board.Height), shades}
	size := image.Pt(board.Width, board.Height).Mul(set.size)
	origin := image.Pt(PreviewHeight, PreviewHeight).Sub(size).Div(2)
	drawFrame(img, image.Rectangle{origin, origin.Add(size)}, wallThickness, p.game.Rules())

	tiles := make([]tile, board.Cells())
	set.layOut(tiles, p)
	for n, t := range tiles {
		draw.Draw(img, set.bounds(origin, board, n), set.draw(t), image.Point{}, draw.Src)
	}
}

func drawSummary(img *image.RGBA, p *playback) {
	const left, right = 660, PreviewWidth - 50
	result := p.game.Result()
	label, figure := newStyle(22, muted), newStyle(38, ink)

	drawLogo(img, image.Pt(left, 44), 56)
	newStyle(38, ink).write(img, left+72, 85, "Snakeproof")

	label.write(img, left, 198, "SCORE")
	score, large := number(result.Score), newStyle(150, ink)
	if width := large.width(score); width > right-left {
		large = newStyle(150*float64(right-left)/float64(width), ink)
	}
	large.write(img, left-4, 332, score)
	ending, colour := endings[result.Outcome], muted
	switch {
	case p.rejected:
		ending, colour = "Rejected run", bad
	case result.Outcome == engine.Won:
		colour = accent
	}
	newStyle(38, colour).write(img, left, 404, ending)

	fill(img, image.Rect(left, 470, right, 472), ruleColour)
	for _, column := range []struct {
		x            int
		label, value string
	}{
		{left, "BOARD", p.game.Board().String()},
		{left + 148, "LENGTH", number(result.Length)},
		{left + 284, "TICKS", number(result.Ticks)},
	} {
		label.write(img, column.x, 526, column.label)
		figure.write(img, column.x, 574, column.value)
	}
}
