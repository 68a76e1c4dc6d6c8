package replay

// The methods here find where things end in a stream. They take an offset and
// return a later one. They follow brackets and quotes, but check no syntax.

// lineEnd returns the offset of the next line end, or of the stream's end.
func (w *window) lineEnd(i int) int { return w.find(i, '\n', '\r') }

// spaceEnd passes over white space.
func (w *window) spaceEnd(i int) int {
	for rest := w.from(i); len(rest) > 0; rest = w.from(i) {
		for _, c := range rest {
			if !isJSONSpace(c) {
				return i
			}
			i++
		}
	}
	return i
}

// paddingEnd passes over white space, byte order marks and code fences.
func (w *window) paddingEnd(i int) int {
	for {
		i = w.spaceEnd(i)
		if w.byteAt(i) == '{' { // Looking further could block on a pipe.
			return i
		}
		size := markSize(w.atLeast(i, maxMarkSize))
		if size == 0 {
			return i
		}
		i += size
	}
}

// stringEnd passes over the rest of a string, from just after its opening quote.
func (w *window) stringEnd(i int) int {
	for {
		i = w.find(i, '"', '\\')
		switch escape := w.atLeast(i, 2); {
		case len(escape) == 0:
			return i
		case len(escape) == 1 || escape[0] == '"':
			return i + 1
		}
		i += 2
	}
}

// valueEnd passes over an object or array, or else a string or a single byte. It
// reports whether every bracket was closed.
func (w *window) valueEnd(i int) (end int, closed bool) {
	for depth := 0; ; {
		rest := w.from(i)
		if len(rest) == 0 {
			return i, false
		}
		for _, c := range rest {
			i++
			switch c {
			case '"':
				i = w.stringEnd(i)
			case '{', '[':
				depth++
			case '}', ']':
				depth--
			}
			if depth <= 0 {
				return i, true
			}
			if c == '"' {
				break // rest is stale
			}
		}
	}
}

// elementEnd returns the offset of the comma or bracket that follows an array's
// element, or of the stream's end. It reports whether the element is whole.
func (w *window) elementEnd(i int) (end int, closed bool) {
	for closed = true; closed; i, closed = w.valueEnd(i) {
		if c := w.byteAt(i); c == ',' || c == ']' || w.endsAt(i) {
			break
		}
	}
	return i, closed
}

// junkEnd passes over what is not a replay, up to a line that starts with a brace.
func (w *window) junkEnd(i int) int {
	for {
		if i = w.lineEnd(i); w.endsAt(i) {
			return i
		}
		if i++; w.byteAt(i) == '{' {
			return i
		}
	}
}
