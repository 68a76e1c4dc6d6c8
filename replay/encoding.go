package replay

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	gzipMagic     = "\x1f\x8b"
	byteOrderMark = "\ufeff"
)

// decode returns data as at most limit bytes of UTF-8.
func decode(data []byte, limit int) ([]byte, *Error) {
	var (
		text []byte
		err  error
	)
	if bytes.HasPrefix(data, []byte(gzipMagic)) {
		text, err = io.ReadAll(io.LimitReader(newTextReader(bufio.NewReader(bytes.NewReader(data))), int64(limit)+1))
	} else { // A reader's buffers would be twenty times the size of a usual replay.
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	switch {
	case len(text) > limit:
		return nil, tooManyBytes(limit)
	case err != nil:
		return nil, damaged(position{}.after(text), err)
	}
	return text, nil
}

func damaged(at position, err error) *Error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return at.malformed("the gzip data is cut short")
	}
	return at.malformed("the gzip data is damaged (" + err.Error() + "); it must be copied as binary, not as text")
}

// newTextReader undoes gzip, and the encoding that a byte order mark names. Bytes that are not
// UTF-8 pass through unchanged, so that the scanner can say where they are.
func newTextReader(source *bufio.Reader) io.Reader {
	var r io.Reader = source
	switch start, err := source.Peek(len(gzipMagic)); {
	case err != nil:
		r = io.MultiReader(bytes.NewReader(start), failedReader{err})
	case string(start) == gzipMagic:
		if r, err = gzip.NewReader(source); err != nil {
			return failedReader{err}
		}
	}
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

// maxPaddingSize bounds what paddingSize looks at, so that a stream can look ahead.
const maxPaddingSize = 64

// paddingSize returns the length of the byte order mark or Markdown code fence, such
// as "```json", that text starts with, or 0. Around a document, both are ignored: files
// that were joined end to end keep their marks.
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
