package replay

import (
	"bytes"
	"io"
)

const (
	readSize = 64 << 10
	maxKept  = MaxBytes + readSize

	// maxSkipped is how far the buffer follows an oversized replay in search of
	// the next one. Without an end, a small gzip file could occupy it for hours.
	maxSkipped = 8 * MaxBytes
)

// streamBuffer is the part of a stream from the end of the last document on. Offsets
// count from there. Once they pass the size limit, the buffer forgets what lies
// behind them, so its memory is bounded whatever the stream holds.
type streamBuffer struct {
	source io.Reader
	err    error // why source has no more

	storage   []byte
	data      []byte   // the part of storage that is still needed
	origin    position // of data[0]
	forgotten int      // the offset of data[0]

	horizon int  // if not 0, forget nothing: the stream seems to end about there
	gaveUp  bool // an offset has passed maxSkipped
}

// from returns the bytes at hand from offset i on: some, unless the stream ends.
func (b *streamBuffer) from(i int) []byte { return b.atLeast(i, 1) }

// atLeast returns n or more bytes from offset i on, or all that are left.
func (b *streamBuffer) atLeast(i, n int) []byte {
	for b.forgotten+len(b.data) < i+n && b.err == nil {
		switch {
		case b.horizon > 0 && i > b.horizon:
			return nil
		case i > maxSkipped:
			b.gaveUp, b.err = true, io.EOF
			return nil
		case b.horizon == 0 && i > maxKept:
			b.drop(i - b.forgotten)
			b.forgotten = i
		}
		b.read()
	}
	return b.data[i-b.forgotten:]
}

func (b *streamBuffer) read() {
	if cap(b.data)-len(b.data) < readSize/2 {
		size := 2 * max(len(b.data), readSize)
		if len(b.data) <= maxKept+readSize {
			size = min(size, maxKept+2*readSize)
		}
		if size > len(b.storage) {
			b.storage = make([]byte, size)
		}
		b.data = b.storage[:copy(b.storage, b.data)]
	}
	room := b.data[len(b.data):cap(b.data)]
	n, err := b.source.Read(room[:min(len(room), readSize)])
	b.data, b.err = b.data[:len(b.data)+n], err
}

func (b *streamBuffer) drop(n int) {
	b.origin = b.origin.after(b.data[:n])
	b.data = b.data[n:]
}

// consume moves the start of the buffer to offset i.
func (b *streamBuffer) consume(i int) {
	b.drop(i - b.forgotten)
	b.forgotten = 0
}

// take consumes the buffer up to offset end, and returns that as a document.
func (b *streamBuffer) take(end int) Document {
	defer b.consume(end)
	if b.gaveUp {
		err := tooManyBytes(MaxBytes)
		err.Detail += "; no end to it was in sight, so the rest of the source was not read"
		return Document{err: err}
	}
	if end > MaxBytes+len("\r\n") || end > MaxBytes && len(bytes.TrimRight(b.data[:end], "\r\n")) > MaxBytes {
		return Document{err: tooManyBytes(MaxBytes)}
	}
	return Document{text: bytes.Clone(b.data[:end]), origin: b.origin}
}

// byteAt returns the byte at offset i, or 0 at the end of the stream.
func (b *streamBuffer) byteAt(i int) byte {
	if rest := b.from(i); len(rest) > 0 {
		return rest[0]
	}
	return 0
}

func (b *streamBuffer) endsAt(i int) bool { return len(b.from(i)) == 0 }

// find returns the offset of the first x or y from offset i on, or of the end.
func (b *streamBuffer) find(i int, x, y byte) int {
	for {
		// Short pieces keep the search for x from running far past a y.
		rest := b.from(i)
		piece := rest[:min(len(rest), 1024)]
		size := len(piece)
		if at := bytes.IndexByte(piece, x); at >= 0 {
			piece = piece[:at]
		}
		if at := bytes.IndexByte(piece, y); at >= 0 {
			piece = piece[:at]
		}
		if i += len(piece); len(piece) < size || size == 0 {
			return i
		}
	}
}
