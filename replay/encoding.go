package replay

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
)

const (
	gzipMagic     = "\x1f\x8b"
	byteOrderMark = "\ufeff"
)

func isGzip(start []byte) bool { return bytes.HasPrefix(start, []byte(gzipMagic)) }

func isUTF16(start []byte) bool {
	return bytes.HasPrefix(start, []byte("\xff\xfe")) || bytes.HasPrefix(start, []byte("\xfe\xff"))
}

// decode returns data as at most limit bytes of UTF-8. Plain text is not copied.
func decode(data []byte, limit int) ([]byte, *Error) {
	if isGzip(data) || isUTF16(data) {
		text, err := readUpTo(newTextReader(bytes.NewReader(data)), likelySize(data)+1, limit+1)
		if err != nil && len(text) <= limit {
			return nil, damaged(position{}.after(text), err)
		}
		data = text
	}
	if len(data) > limit {
		return nil, tooManyBytes(limit)
	}
	return data, nil
}

// readUpTo reads all of r, or its first most bytes. Past the guess at its size,
// the buffer grows in leaps, to leave little garbage.
func readUpTo(r io.Reader, guess, most int) ([]byte, error) {
	text := make([]byte, 0, min(guess, most))
	for len(text) < most {
		if len(text) == cap(text) {
			text = append(make([]byte, 0, min(16*len(text), most)), text...)
		}
		n, err := r.Read(text[len(text):cap(text)])
		text = text[:len(text)+n]
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return text, err
		}
	}
	return text, nil
}

// likelySize guesses how long data is once decoded. A gzip file ends in its size.
func likelySize(data []byte) int {
	const trailerSize, bestRatio = 4, 1032
	if !isGzip(data) || len(data) < trailerSize {
		return len(data) / 2
	}
	stated := binary.LittleEndian.Uint32(data[len(data)-trailerSize:])
	return int(min(int64(stated), int64(len(data))*bestRatio, MaxBytes))
}

func damaged(at position, err error) *Error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return at.malformed("the gzip data is cut short")
	}
	return at.malformed("the gzip data is damaged (" + err.Error() + "); it must be copied as binary, not as text")
}

// newTextReader undoes gzip and UTF-16, where the first bytes call for it.
func newTextReader(source io.Reader) io.Reader {
	r, start := peekStart(source)
	if isGzip(start) {
		unzipped, err := gzip.NewReader(r)
		if err != nil {
			return failedReader{err}
		}
		r, start = peekStart(unzipped)
	}
	if isUTF16(start) {
		return unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM).NewDecoder().Reader(r)
	}
	return r
}

// peekStart returns the first two bytes of source, and a reader of all of it.
func peekStart(source io.Reader) (io.Reader, []byte) {
	r := bufio.NewReader(source)
	start, err := r.Peek(2)
	if err != nil {
		return io.MultiReader(bytes.NewReader(start), failedReader{err}), nil
	}
	return r, start
}

type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

// maxPaddingSize bounds what paddingSize looks at, so that a stream can look ahead.
const maxPaddingSize = 64

// paddingSize returns the length of the byte order mark or Markdown code fence, such
// as "```json", that text starts with, or 0. Around a document, both are ignored.
func paddingSize(text []byte) int {
	text = text[:min(len(text), maxPaddingSize)]
	switch {
	case bytes.HasPrefix(text, []byte(byteOrderMark)):
		return len(byteOrderMark)
	case !bytes.HasPrefix(text, []byte("```")) && !bytes.HasPrefix(text, []byte("~~~")):
		return 0
	}
	language := bytes.TrimLeft(bytes.TrimLeft(text, "`~"), " ")
	rest := bytes.TrimLeftFunc(language, func(r rune) bool {
		return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
	})
	return len(text) - len(rest)
}
