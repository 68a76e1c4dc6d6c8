package replay

// The methods here find where things end in a stream. They take an offset and
// return a later one. They follow brackets and quotes, but check no syntax.

// lineEnd returns the offset of the next line end, or of the stream's end.
func (b *streamBuffer) lineEnd(i int) int { return b.find(i, '\n', '\r') }

// spaceEnd passes over white space.
func (b *streamBuffer) spaceEnd(i int) int {
	for rest := b.from(i); len(rest) > 0; rest = b.from(i) {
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
func (b *streamBuffer) paddingEnd(i int) int {
	for {
		i = b.spaceEnd(i)
		if b.byteAt(i) == '{' { // Looking further could block on a pipe.
			return i
		}
		size := paddingSize(b.atLeast(i, maxPaddingSize))
		if size == 0 {
			return i
		}
		i += size
	}
}

// stringEnd passes over the rest of a string, from just after its opening quote.
func (b *streamBuffer) stringEnd(i int) int {
	for {
		i = b.find(i, '"', '\\')
		switch escape := b.atLeast(i, 2); {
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
func (b *streamBuffer) valueEnd(i int) (end int, closed bool) {
	for depth := 0; ; {
		rest := b.from(i)
		if len(rest) == 0 {
			return i, false
		}
		for _, c := range rest {
			i++
			switch c {
			case '"':
				i = b.stringEnd(i)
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
func (b *streamBuffer) elementEnd(i int) (end int, closed bool) {
	for closed = true; closed; i, closed = b.valueEnd(i) {
		if c := b.byteAt(i); c == ',' || c == ']' || b.endsAt(i) {
			break
		}
	}
	return i, closed
}

// junkEnd passes over what is not a replay, up to a line that starts with a brace.
func (b *streamBuffer) junkEnd(i int) int {
	for {
		if i = b.lineEnd(i); b.endsAt(i) {
			return i
		}
		if i++; b.byteAt(i) == '{' {
			return i
		}
	}
}
