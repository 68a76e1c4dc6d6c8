package replay

import (
	"bufio"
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
		s := splitter{file: watchedReader{Reader: r}}
		s.source = newTextReader(bufio.NewReaderSize(&s.file, readSize))

		// The first document waits for a second, which decides its index.
		var first Document
		count := 0
		for document := range s.documents {
			count++
			document.Index = count
			if count == 1 {
				first = document
				continue
			}
			if count == 2 && !yield(first, nil) || !yield(document, nil) {
				return
			}
		}
		first.Index = 0
		if count == 1 && !yield(first, nil) {
			return
		}
		if s.file.err != nil {
			yield(Document{}, s.file.err)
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
	streamBuffer
	file       watchedReader
	lineByLine bool
}

// documents yields what the source holds, and what comes of its breaking off.
func (s *splitter) documents(yield func(Document) bool) {
	first := true
	for document := range s.pieces {
		if first {
			s.endsAt(0) // Reading on finds a bad checksum before a lone replay is trusted.
			first = false
		}
		if s.brokeOff() && s.file.err == nil {
			break // Damaged gzip data: its last piece is not to be trusted.
		}
		if wholeLine := s.lineByLine && s.origin.column == 0; s.brokeOff() && !wholeLine {
			return // A failed read has cut this piece short.
		}
		if !yield(document) {
			return
		}
	}
	if s.brokeOff() && s.file.err == nil {
		yield(Document{err: damaged(s.origin, s.err)})
	}
}

// brokeOff reports whether all is consumed of a stream that ended in an error.
func (s *splitter) brokeOff() bool {
	return len(s.data) == 0 && s.err != nil && !errors.Is(s.err, io.EOF)
}

// pieces cuts the stream into documents.
func (s *splitter) pieces(yield func(Document) bool) {
	isArray := s.chooseLayout()
	if isArray && !s.elements(yield) {
		return
	}
	for nothingYet := !isArray; !s.gaveUp; nothingYet = false {
		start := s.paddingEnd(0)
		if s.endsAt(start) {
			// An empty file needs a verdict, and even padding has a limit.
			if padding := s.take(start); nothingYet || padding.err != nil {
				yield(padding)
			}
			return
		}
		document := s.take(s.documentEnd(start))
		if !yield(document) {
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
	s.horizon = maxKept
	defer func() { s.horizon = 0 }()

	start := s.paddingEnd(0)
	if isArray = s.byteAt(start) == '['; isArray && s.byteAt(s.spaceEnd(start+1)) == '{' {
		return true
	}
	s.lineByLine = s.isObjectLine(start)
	if end := s.lineEnd(start); !s.lineByLine && end <= maxKept {
		s.horizon += end
		s.lineByLine = s.isObjectLine(s.paddingEnd(end))
	}
	return isArray && !s.lineByLine
}

// isObjectLine reports whether the rest of a line is one complete object.
func (s *splitter) isObjectLine(start int) bool {
	if s.byteAt(start) != '{' {
		return false
	}
	lineEnd := s.lineEnd(start)
	line := streamBuffer{data: s.data[start:lineEnd], err: io.EOF}
	end, closed := line.valueEnd(0)
	return closed && line.endsAt(line.spaceEnd(end))
}

// documentEnd returns the end of the document at start, outside an array. Junk
// after an object goes with it, as it would in a request's body.
func (s *splitter) documentEnd(start int) int {
	if s.lineByLine {
		end := s.lineEnd(start)
		if !s.endsAt(end) {
			end++
		}
		return end
	}
	end := start
	if s.byteAt(start) == '{' {
		end, _ = s.valueEnd(start)
		if end = s.paddingEnd(end); s.byteAt(end) == '{' {
			return end
		}
	}
	return s.junkEnd(end)
}

// elements yields the elements of an array, and reports whether to go on after it.
func (s *splitter) elements(yield func(Document) bool) bool {
	s.consume(s.paddingEnd(0) + len("["))
	for first := true; ; first = false {
		start := s.spaceEnd(0)
		end, closed := s.elementEnd(start)
		next := s.byteAt(end)
		document := s.take(end)
		switch {
		case end > start || next == ',' || document.err != nil:
			if !yield(document) || !closed || s.gaveUp {
				return false
			}
		case next == ']' && !first:
			if !yield(Document{err: document.origin.malformed("the array has a trailing comma; remove it")}) {
				return false
			}
		}
		if s.endsAt(0) {
			yield(Document{err: s.origin.malformed("the array is cut short; expected a closing ]")})
			return false
		}
		s.consume(1)
		if next == ']' {
			return true
		}
	}
}
