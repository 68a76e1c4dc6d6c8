package replay

import (
	"bytes"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// value is the source of a JSON value whose syntax the scanner has checked, or
// nil for a key that is absent.
type value []byte

func (v value) startsWith(c byte) bool { return len(v) > 0 && v[0] == c }
func (v value) isNull() bool           { return v.startsWith('n') }
func (v value) isString() bool         { return v.startsWith('"') }
func (v value) isArray() bool          { return v.startsWith('[') }
func (v value) isObject() bool         { return v.startsWith('{') }
func (v value) isNumber() bool         { return len(v) > 0 && (v[0] == '-' || isDigit(v[0])) }

// isUnset reports whether an optional key was left out, in any of the usual ways.
func (v value) isUnset() bool {
	return v == nil || v.isNull() || v.isString() && len(v.word()) == 0
}

// isEmptyTable reports whether v is {} or []. Lua has one type for both, so its
// encoders write either where the other is meant.
func (v value) isEmptyTable() bool {
	return (v.isObject() || v.isArray()) && len(bytes.TrimSpace(v[1:len(v)-1])) == 0
}

// isList reports whether v is an array, or stands for an empty one.
func (v value) isList() bool { return v.isArray() || v.isEmptyTable() }

// String describes the value for a message.
func (v value) String() string {
	switch {
	case v.isString():
		return quote(v.text())
	case v.isArray():
		return "an array"
	case v.isObject():
		return "an object"
	case len(v) > maxQuoted:
		return string(v[:maxQuoted]) + "..."
	}
	return string(v)
}

// word returns a string's text without the spaces around it, or a number's
// digits. It returns nil for other values.
func (v value) word() []byte {
	switch {
	case v.isString():
		return bytes.TrimSpace(v.text())
	case v.isNumber():
		return v
	}
	return nil
}

// text returns the content of a string.
func (v value) text() []byte { return v.textIn(new([]byte)) }

// textIn is text for a loop: if escapes call for a copy, it reuses scratch.
func (v value) textIn(scratch *[]byte) []byte {
	source := v[1 : len(v)-1]
	if bytes.IndexByte(source, '\\') < 0 {
		return source
	}
	if cap(*scratch) < len(source) {
		*scratch = make([]byte, len(source))
	}
	text := (*scratch)[:0]
	for len(source) > 0 {
		if source[0] != '\\' {
			text, source = append(text, source[0]), source[1:]
			continue
		}
		r, size := unescape(source)
		if utf16.IsSurrogate(r) {
			low, lowSize := unescape(source[size:])
			if r = utf16.DecodeRune(r, low); r != utf8.RuneError {
				size += lowSize
			}
		}
		text, source = utf8.AppendRune(text, r), source[size:]
	}
	return text
}

// unescape decodes the escape that source starts with. Its size is 0 if there is none.
func unescape(source []byte) (r rune, size int) {
	if len(source) < 2 || source[0] != '\\' {
		return 0, 0
	}
	if i := strings.IndexByte(`"\/bfnrt`, source[1]); i >= 0 {
		return rune("\"\\/\b\f\n\r\t"[i]), 2
	}
	if source[1] == 'u' && len(source) >= 6 {
		if unit, err := strconv.ParseUint(string(source[2:6]), 16, 16); err == nil {
			return rune(unit), 6
		}
	}
	return 0, 0
}

// elements yields the values in a list.
func (v value) elements() iter.Seq[value] {
	return func(yield func(value) bool) {
		s := scanner{data: v, pos: 1}
		for s.peek() != v[len(v)-1] {
			element, err := s.value()
			if err != nil || !yield(element) {
				return
			}
			s.accept(',')
		}
	}
}

// hasPrefixFold reports whether text starts with lower, in any case. Unlike
// [bytes.EqualFold], it takes no other script's letter for an ASCII one.
func hasPrefixFold(text []byte, lower string) bool {
	if len(text) < len(lower) {
		return false
	}
	for i := range len(lower) {
		if toLower(text[i]) != lower[i] {
			return false
		}
	}
	return true
}

// indexFold returns the index of the name that text equals in any case, or -1.
func indexFold[Name ~string](names []Name, text []byte) int {
	return slices.IndexFunc(names, func(name Name) bool {
		return len(text) == len(name) && hasPrefixFold(text, string(name))
	})
}

func toLower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}
