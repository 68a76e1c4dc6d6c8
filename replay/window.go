package replay

import (
	"bytes"
	"io"
)

const (
	readSize = 64 << 10
	maxKept  = MaxBytes + readSize

	// maxSkipped is how far a window follows an oversized replay in search of
	// the next one. Without an end, a small gzip file could occupy it for hours.
	maxSkipped = 8 * MaxBytes
)

// window is the part of a stream from the end of the last document on. Offsets
// count from there. Once they pass the size limit, the window forgets what lies
// behind them, so its memory is bounded whatever the stream holds.
type window struct {
	source io.Reader
	err    error // why source has no more

	buffer    []byte
	data      []byte   // the part of buffer that is still needed
	origin    position // of data[0]
	forgotten int      // the offset of data[0]

	horizon int  // if not 0, forget nothing: the stream seems to end about there
	gaveUp  bool // an offset has passed maxSkipped
}

// from returns the bytes at hand from offset i on: some, unless the stream ends.
func (w *window) from(i int) []byte { return w.atLeast(i, 1) }

// atLeast returns n or more bytes from offset i on, or all that are left.
func (w *window) atLeast(i, n int) []byte {
	for w.forgotten+len(w.data) < i+n && w.err == nil {
		switch {
		case w.horizon > 0 && i > w.horizon:
			return nil
		case i > maxSkipped:
			w.gaveUp, w.err = true, io.EOF
			return nil
		case w.horizon == 0 && i > maxKept:
			w.drop(i - w.forgotten)
			w.forgotten = i
		}
		w.read()
	}
	return w.data[i-w.forgotten:]
}

func (w *window) read() {
	if cap(w.data)-len(w.data) < readSize/2 {
		size := 2 * max(len(w.data), readSize)
		if len(w.data) <= maxKept+readSize {
			size = min(size, maxKept+2*readSize)
		}
		if size > len(w.buffer) {
			w.buffer = make([]byte, size)
		}
		w.data = w.buffer[:copy(w.buffer, w.data)]
	}
	room := w.data[len(w.data):cap(w.data)]
	n, err := w.source.Read(room[:min(len(room), readSize)])
	w.data, w.err = w.data[:len(w.data)+n], err
}

func (w *window) drop(n int) {
	w.origin = w.origin.after(w.data[:n])
	w.data = w.data[n:]
}

// consume moves the start of the window to offset i.
func (w *window) consume(i int) {
	w.drop(i - w.forgotten)
	w.forgotten = 0
}

// take consumes the window up to offset end, and returns that as a document.
func (w *window) take(end int) Document {
	defer w.consume(end)
	if w.gaveUp {
		err := tooManyBytes(MaxBytes)
		err.Detail += "; no end to it was in sight, so the rest of the source was not read"
		return Document{err: err}
	}
	if end > MaxBytes+len("\r\n") || end > MaxBytes && len(bytes.TrimRight(w.data[:end], "\r\n")) > MaxBytes {
		return Document{err: tooManyBytes(MaxBytes)}
	}
	return Document{text: bytes.Clone(w.data[:end]), origin: w.origin}
}

// byteAt returns the byte at offset i, or 0 at the end of the stream.
func (w *window) byteAt(i int) byte {
	if rest := w.from(i); len(rest) > 0 {
		return rest[0]
	}
	return 0
}

func (w *window) endsAt(i int) bool { return len(w.from(i)) == 0 }

// find returns the offset of the first a or b from offset i on, or of the end.
func (w *window) find(i int, a, b byte) int {
	for {
		// Short pieces keep the search for a from running far past a b.
		rest := w.from(i)
		piece := rest[:min(len(rest), 1024)]
		size := len(piece)
		if at := bytes.IndexByte(piece, a); at >= 0 {
			piece = piece[:at]
		}
		if at := bytes.IndexByte(piece, b); at >= 0 {
			piece = piece[:at]
		}
		if i += len(piece); len(piece) < size || size == 0 {
			return i
		}
	}
}
