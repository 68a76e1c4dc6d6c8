package picture

import (
	"image"
	"slices"
)

// The layout of a clip, in pixels.
const (
	boardSide, smallestCell, largestCell = 432, 7, 40
	margin, headerHeight, narrowest      = 18, 52, 340
	baseline                             = 36
)

// clipShades bounds a frame's cost: a tick changes only the cells where two shades meet, and those of the head,
// tail and apple.
const clipShades = 12

// A screen keeps a clip's picture up to date with the game.
type screen struct {
	gif     *gifWriter
	colours quantizer

	set         tileSet
	origin      image.Point
	shown, next []tile
	drawn       map[tile][]byte

	scoreStyle style
	scoreArea  *image.RGBA
	score      int
}

func newScreen(p *playback) *screen {
	board := p.game.Board()
	set := tileSet{min(max(boardSide/max(board.Width, board.Height), smallestCell), largestCell), clipShades}
	size := image.Pt(board.Width, board.Height).Mul(set.size)
	img := image.NewRGBA(image.Rect(0, 0, max(size.X+2*margin, narrowest), headerHeight+size.Y+2*margin-margin/2))
	origin := image.Pt((img.Rect.Dx()-size.X)/2, headerHeight+margin/2)
	fill(img, img.Rect, paper)
	drawFrame(img, image.Rectangle{origin, origin.Add(size)}, 6, p.game.Rules())

	const logoSize, inset = 26, margin - 6
	brand, brandStyle := "Snakeproof", newStyle(17, ink)
	if p.rejected {
		brand, brandStyle.colour = "Rejected run", bad
	}
	brandX := img.Rect.Dx() - inset - brandStyle.width(brand)
	brandStyle.write(img, brandX, baseline-5, brand)
	drawLogo(img, image.Pt(brandX-logoSize-8, baseline-24), logoSize)

	s := &screen{
		gif: newGIFWriter(img.Rect, clipPalette), colours: quantizer{},
		set: set, origin: origin, drawn: map[tile][]byte{},
		shown: slices.Repeat([]tile{{content: undrawn}}, board.Cells()), next: make([]tile, board.Cells()),
		scoreStyle: newStyle(32, ink), score: -1,
	}
	widest := s.scoreStyle.width(number(p.last.Score)) // All digits have one width.
	s.scoreArea = image.NewRGBA(image.Rect(inset, baseline-26, inset+widest+2, baseline+8))
	s.gif.put(img.Rect, s.colours.indexes(img))
	return s
}

func (s *screen) show(p *playback) {
	board := p.game.Board()
	s.set.layOut(s.next, p)
	for n, t := range s.next {
		if s.shown[n] == t {
			continue
		}
		if s.drawn[t] == nil {
			s.drawn[t] = s.colours.indexes(s.set.draw(t))
		}
		s.gif.put(s.set.bounds(s.origin, board, n), s.drawn[t])
	}
	s.shown, s.next = s.next, s.shown

	if score := p.game.Result().Score; score != s.score {
		s.score = score
		fill(s.scoreArea, s.scoreArea.Rect, paper)
		s.scoreStyle.write(s.scoreArea, s.scoreArea.Rect.Min.X, baseline, number(score))
		s.gif.put(s.scoreArea.Rect, s.colours.indexes(s.scoreArea))
	}
}
