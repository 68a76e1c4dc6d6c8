package replay

import (
	"bytes"
	"unicode/utf8"
)

// scanner checks JSON syntax and hands out values as slices of the document.
// encoding/json would copy the long input log and pass over it several times,
// let a key be given twice, and not stop at a depth of our choosing.
type scanner struct {
	data   []byte
	pos    int
	depth  int
	origin position // of data[0] in its file
	keys   keyStack
}

// peek skips white space and returns the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	for ; s.pos < len(s.data); s.pos++ {
		if c := s.data[s.pos]; !isJSONSpace(c) {
			return c
		}
	}
	return 0
}

func isJSONSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\r' || c == '\t' }

// accept consumes c if it comes next.
func (s *scanner) accept(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.pos++
	return true
}

// value consumes a value of any kind.
func (s *scanner) value() (value, *Error) {
	c := s.peek()
	start := s.pos
	var err *Error
	switch {
	case c == '"':
		err = s.string()
	case c == '{':
		err = s.object(exactKeys, func(value) *Error { return s.skip() })
	case c == '[':
		err = s.list(']', s.skip)
	case c == '-' || isDigit(c):
		err = s.number()
	default:
		err = s.literal()
	}
	return s.data[start:s.pos], err
}

func (s *scanner) skip() *Error {
	_, err := s.value()
	return err
}

// object consumes an object. It calls member to consume the value of each key.
func (s *scanner) object(matching keyMatching, member func(key value) *Error) *Error {
	base := s.keys.len()
	err := s.list('}', func() *Error {
		if s.peek() != '"' {
			return s.expected("a key in double quotes")
		}
		start := s.pos
		key, err := s.value()
		if err != nil {
			return err
		}
		s.keys.push(key, start, matching)
		if !s.accept(':') {
			return s.expected("a colon after the key")
		}
		return member(key)
	})
	if err != nil {
		return err
	}
	if at, found := s.keys.popRepeat(base, s.data, matching); found {
		return s.malformed(at, "the key "+stringAt(s.data, at).String()+" is given twice; keep one")
	}
	return nil
}

// list consumes the brackets and commas of an array or object. It calls item to
// consume what lies between them.
func (s *scanner) list(closer byte, item func() *Error) *Error {
	if s.depth++; s.depth > maxDepth {
		return refuse(TooLarge, "%s: the document is nested deeper than %d levels; a replay needs four",
			s.position(s.pos), maxDepth)
	}
	s.pos++
	for first := true; !s.accept(closer); first = false {
		if !first {
			if !s.accept(',') {
				return s.expected("a comma or " + string(closer))
			}
			if comma := s.pos - 1; s.peek() == closer {
				return s.malformed(comma, "JSON allows no trailing comma; remove it")
			}
		}
		if err := item(); err != nil {
			return err
		}
	}
	s.depth--
	return nil
}

func (s *scanner) string() *Error {
	for i := s.pos + 1; i < len(s.data); {
		size := 1
		switch c := s.data[i]; {
		case c == '"':
			s.pos = i + 1
			return nil
		case c == '\\':
			if _, size = unescape(s.data[i:]); size == 0 {
				return s.malformed(i, `this escape is unknown or cut short; write a backslash as \\`)
			}
		case c == '\n' || c == '\r':
			return s.malformed(i,
				"the line ends inside a string; it is cut short, was wrapped, or lacks a closing quote")
		case c < ' ':
			return s.malformed(i,
				"a string holds the control character "+quoteFirst(s.data[i:])+"; escape or remove it")
		case c >= utf8.RuneSelf:
			if _, size = utf8.DecodeRune(s.data[i:]); size == 1 {
				return s.malformed(i, "the text is not UTF-8; save the file as UTF-8")
			}
		}
		i += size
	}
	s.pos = len(s.data)
	return s.expected("a closing quote")
}

// stringAt returns the string that a scanner has met at data[offset].
func stringAt(data []byte, offset int) value {
	s := scanner{data: data, pos: offset}
	v, _ := s.value()
	return v
}

func (s *scanner) number() *Error {
	if s.data[s.pos] == '-' {
		s.pos++
	}
	start := s.pos
	ok := s.digits()
	if s.pos > start+1 && s.data[start] == '0' {
		return s.malformed(start, "a JSON number has no leading zero; remove it")
	}
	if ok && s.acceptAny(".") {
		ok = s.digits()
	}
	if ok && s.acceptAny("eE") {
		s.acceptAny("+-")
		ok = s.digits()
	}
	if !ok {
		return s.expected("a digit")
	}
	return nil
}

// acceptAny consumes one of the given bytes, with no white space before it.
func (s *scanner) acceptAny(choices string) bool {
	for i := range len(choices) {
		if s.pos < len(s.data) && s.data[s.pos] == choices[i] {
			s.pos++
			return true
		}
	}
	return false
}

func (s *scanner) digits() bool {
	digits, _ := cutDigits(s.data[s.pos:])
	s.pos += len(digits)
	return len(digits) > 0
}

func (s *scanner) literal() *Error {
	for _, word := range [...]string{"null", "true", "false"} {
		if bytes.HasPrefix(s.data[s.pos:], []byte(word)) {
			s.pos += len(word)
			return nil
		}
	}
	return s.expected("a value")
}
