package replay

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

// position is a place in a file, with lines and columns counted from 0.
type position struct {
	line, column int
	afterCR      bool // a line feed here would only complete a line end
}

func (p position) String() string { return fmt.Sprintf("line %d, column %d", p.line+1, p.column+1) }

// after returns the position that follows text. A line ends in LF, CRLF or CR.
func (p position) after(text []byte) position {
	if len(text) == 0 {
		return p
	}
	if p.afterCR && text[0] == '\n' {
		p.line--
	}
	p.afterCR = text[len(text)-1] == '\r'
	lineEnds := bytes.Count(text, []byte("\n"))
	if returns := bytes.Count(text, []byte("\r")); returns > 0 {
		lineEnds += returns - bytes.Count(text, []byte("\r\n"))
	}
	if lineEnds > 0 {
		p.line, p.column = p.line+lineEnds, 0
		text = text[bytes.LastIndexAny(text, "\r\n")+1:]
	}
	for _, c := range text {
		if utf8.RuneStart(c) {
			p.column++
		}
	}
	return p
}

func (p position) malformed(problem string) *Error { return refuse(Malformed, "%s: %s", p, problem) }

func (s *scanner) position(offset int) position { return s.origin.after(s.data[:offset]) }

func (s *scanner) malformed(offset int, problem string) *Error {
	return s.position(offset).malformed(problem)
}

// expected reports that something other than want comes next.
func (s *scanner) expected(want string) *Error {
	rest := s.data[s.pos:]
	if len(rest) == 0 {
		// After a line end, the position would be that of the next replay in the file.
		return s.malformed(len(bytes.TrimRight(s.data, "\r\n")), "the document is cut short; expected "+want)
	}
	return s.malformed(s.pos, fmt.Sprintf("expected %s, found %s%s", want, quoteFirst(rest), syntaxHint(rest)))
}

// syntaxHints names the usual causes of text that is not JSON, by how it starts.
var syntaxHints = []struct{ starts, hint string }{
	{"// /* #", "JSON allows no comments"},
	{"'", "JSON strings take double quotes"},
	{"\u201c \u201d \u201e \u2018 \u2019", "an editor has made the quotes curly, so type straight double quotes"},
	{"\u00a0 \u200b \u202f \ufeff", "this is an invisible character from copying and pasting, so remove it"},
	{"\x00", "if the file is UTF-16 with no byte order mark, or UTF-32, save it as UTF-8"},
	{`\rtf`, "this is rich text, so save it as plain text"},
	{`\"`, "the JSON has been escaped once too often"},
	{"PK\x03\x04", "this is a zip archive or an office document, so extract the replay as plain text"},
	{"\x1f\x8b", "the file has been compressed twice"},
	{"<", "this looks like HTML or XML, not JSON"},
	{"None True False NaN Infinity undefined", "JSON's only bare words are null, true and false"},
}

func syntaxHint(rest []byte) string {
	for _, h := range syntaxHints {
		for start := range strings.SplitSeq(h.starts, " ") {
			if bytes.HasPrefix(rest, []byte(start)) {
				return "; " + h.hint
			}
		}
	}
	return ""
}
