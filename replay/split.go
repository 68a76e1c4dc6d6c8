package replay

import (
	"errors"
	"io"
	"iter"
)

// Split streams the replays of a file that holds one or several: one after
// another, a line each, or as a JSON array. It undoes gzip and UTF-16 and only
// finds the boundaries, in bounded memory. The work lies in [Document.Parse],
// which may be called later and from any goroutine.
//
// Whatever is wrong with the content is reported by the Parse of a document, so
// even an empty file yields one; only an empty array yields none. An error from
// Split itself is r's, and ends the sequence.
func Split(r io.Reader) iter.Seq2[Document, error] {
	return func(yield func(Document, error) bool) {
		source := &watchedReader{Reader: r}
		s := splitter{window: window{source: newTextReader(source)}}

		// The first document waits for a second, which decides its index.
		var first Document
		count := 0
		for document := range s.documents {
			if source.err != nil && s.interrupted() {
				break
			}
			count++
			if document.Index = count; count == 1 {
				first = document
			} else if count == 2 && !yield(first, nil) || !yield(document, nil) {
				return
			}
		}
		if first.Index = 0; count == 1 && !yield(first, nil) {
			return
		}
		if source.err != nil {
			yield(Document{}, source.err)
		}
	}
}

// watchedReader tells a failure to read from a failure to decompress.
type watchedReader struct {
	io.Reader
	err error
}

func (r *watchedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		r.err = err
	}
	return n, err
}

type splitter struct {
	window
	lineByLine bool
}

// interrupted reports whether all is consumed of a stream that ended badly.
func (s *splitter) interrupted() bool {
	return len(s.data) == 0 && s.err != nil && !errors.Is(s.err, io.EOF)
}

func (s *splitter) documents(yield func(Document) bool) {
	empty, reported := true, false
	emit := func(document Document) bool {
		if s.interrupted() {
			// The last piece is not to be trusted, and the cause matters more.
			document, reported = Document{err: damaged(s.origin, s.err)}, true
		}
		return yield(document) && !reported
	}

	isArray := s.chooseLayout()
	for ; ; empty, isArray = false, false {
		start := s.paddingEnd(0)
		if _, more := s.byteAt(start); !more {
			// Even padding has a limit, and a file with nothing else needs a verdict.
			if rest := s.take(start); empty || rest.err != nil || s.interrupted() {
				emit(rest)
			}
			return
		}
		if isArray {
			if !s.elements(start, emit) {
				return
			}
			continue
		}
		document := s.take(s.documentEnd(start))
		if !emit(document) || s.gaveUp {
			return
		}
		if document.err != nil && !s.lineByLine {
			s.chooseLayout() // An oversized line may have hidden the lines after it.
		}
	}
}

// chooseLayout looks at the first two lines that are not blank. It decides
// whether to read line by line, and otherwise reports whether an array starts.
func (s *splitter) chooseLayout() (isArray bool) {
	s.lookingAhead = true
	defer func() { s.lookingAhead = false }()

	start := s.paddingEnd(0)
	if c, _ := s.byteAt(start); c == '[' {
		isArray = true
		if c, _ = s.byteAt(s.spaceEnd(start + 1)); c == '{' {
			return true
		}
	}
	s.lineByLine = s.isObjectLine(start) || s.isObjectLine(s.paddingEnd(s.lineEnd(start)))
	return isArray && !s.lineByLine
}

// isObjectLine reports whether the rest of a line is one complete object.
func (s *splitter) isObjectLine(start int) bool {
	if c, _ := s.byteAt(start); c != '{' {
		return false
	}
	lineEnd := s.lineEnd(start)
	line := window{data: s.data[start:lineEnd], err: io.EOF}
	end, closed := line.valueEnd(0)
	return closed && line.spaceEnd(end) == len(line.data)
}

// documentEnd returns the end of the document at start, outside an array.
func (s *splitter) documentEnd(start int) int {
	if s.lineByLine {
		end := s.lineEnd(start)
		if _, more := s.byteAt(end); more {
			end++
		}
		return end
	}
	end := start
	if c, _ := s.byteAt(start); c == '{' {
		end, _ = s.valueEnd(start)
		end = s.paddingEnd(end)
		if c, _ := s.byteAt(end); c == '{' {
			return end
		}
	}
	return s.junkEnd(end)
}

// elements emits the elements of the array at start, and reports whether to go on.
func (s *splitter) elements(start int, emit func(Document) bool) bool {
	s.consume(start + 1)
	for first := true; ; first = false {
		start := s.spaceEnd(0)
		end, closed := s.elementEnd(start)
		next, more := s.byteAt(end)
		document := s.take(end)
		switch {
		case end > start || next == ',' || document.err != nil:
			if !emit(document) || !closed || s.gaveUp {
				return false
			}
		case more && !first:
			if !emit(Document{err: document.origin.malformed("the array has a trailing comma; remove it")}) {
				return false
			}
		}
		if !more {
			emit(Document{err: s.origin.malformed("the array is cut short; expected a closing ]")})
			return false
		}
		if s.consume(1); next == ']' {
			return true
		}
	}
}
