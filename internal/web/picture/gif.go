package picture

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"time"
)

// transparent is the palette index of a pixel that stays as the last frame left it.
const transparent = 0

// literalBits is the size of a palette index.
const literalBits = 8

// A gifWriter writes a looping GIF89a in which each frame holds only the pixels that changed.
// image/gif would need every frame in memory at once, over 100 MB for a long clip.
type gifWriter struct {
	out     []byte
	width   int
	shown   []byte          // the picture so far
	changes []byte          // the frame in the making
	changed image.Rectangle // encloses the changes
	lzw     lzw.Writer
	packed  bytes.Buffer // the frame, compressed
}

func newGIFWriter(bounds image.Rectangle, palette color.Palette) *gifWriter {
	pixels := bounds.Dx() * bounds.Dy()
	w := &gifWriter{
		out: []byte("GIF89a"), width: bounds.Dx(), shown: make([]byte, pixels), changes: make([]byte, pixels),
	}
	w.words(bounds.Dx(), bounds.Dy())
	const globalTableOf256 = 0xf7
	w.out = append(w.out, globalTableOf256, 0, 0)
	var table [256]color.RGBA
	for i, c := range palette {
		table[i] = c.(color.RGBA)
	}
	for _, c := range table {
		w.out = append(w.out, c.R, c.G, c.B)
	}
	const loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	w.out = append(w.out, loopForever...)
	return w
}

func (w *gifWriter) words(values ...int) {
	for _, v := range values {
		w.out = binary.LittleEndian.AppendUint16(w.out, uint16(v))
	}
}

// put draws a rectangle of palette indexes on the present frame.
func (w *gifWriter) put(r image.Rectangle, pixels []byte) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, at := pixels[(y-r.Min.Y)*r.Dx():][:r.Dx()], y*w.width+r.Min.X
		shown, changes := w.shown[at:][:len(row)], w.changes[at:][:len(row)]
		if bytes.Equal(row, shown) {
			continue
		}
		for x, index := range row {
			if shown[x] != index {
				shown[x], changes[x] = index, index
			}
		}
		w.changed = w.changed.Union(image.Rect(r.Min.X, y, r.Max.X, y+1))
	}
}

// endFrame writes what has been put since the last frame, to be shown for the given time.
func (w *gifWriter) endFrame(delay time.Duration) {
	r := w.changed
	if r.Empty() {
		r = image.Rect(0, 0, 1, 1)
	}
	w.changed = image.Rectangle{}

	const graphicControl, keepWithTransparency, imageDescriptor = "\x21\xf9\x04", 0x05, 0x2c
	const centisecond = 10 * time.Millisecond
	w.out = append(append(w.out, graphicControl...), keepWithTransparency)
	w.words(int(delay.Round(centisecond) / centisecond))
	w.out = append(w.out, transparent, 0, imageDescriptor)
	w.words(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
	w.out = append(w.out, 0, literalBits)

	w.packed.Reset()
	w.lzw.Reset(&w.packed, lzw.LSB, literalBits)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := w.changes[y*w.width:][r.Min.X:r.Max.X]
		_, _ = w.lzw.Write(row) // Writing to a Buffer cannot fail.
		clear(row)
	}
	_ = w.lzw.Close()
	for block := range slices.Chunk(w.packed.Bytes(), 255) {
		w.out = append(append(w.out, byte(len(block))), block...)
	}
	w.out = append(w.out, 0)
}

func (w *gifWriter) finish() []byte {
	const trailer = 0x3b
	return append(w.out, trailer)
}
