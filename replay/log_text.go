package replay

import (
	"fmt"
	"strings"
)

// readUsualLog reads a log that is canonical already, as nearly every one is, without writing it out again.
// For any other log, ok is false.
func readUsualLog(text string) (log Log, ok bool) {
	count := 0
	for i := range len(text) {
		switch c := text[i]; {
		case isDigit(c):
			if count = count*10 + int(c-'0'); count == 0 || log.ticks+count > MaxTicks {
				return Log{}, false
			}
		case keyOf[c] != 0 && c < 'a':
			log.presses, log.ticks, count = log.presses+1, log.ticks+count, 0
		default:
			return Log{}, false
		}
	}
	return Log{text, log.ticks + count, log.presses}, true
}

// readTextLog reads the text form of a log, however it is spaced and cased.
func readTextLog(text []byte) (Log, *Error) {
	var w logWriter
	w.text.Grow(len(text))
	afterCount := false
	for i := 0; i < len(text); {
		switch c := text[i]; {
		case keyOf[c] != 0:
			w.press(keyOf[c] - 1)
			afterCount = false
			i++
		case c == ',' || isASCIISpace(c):
			i++
		case !isDigit(c):
			return Log{}, badLog(text, i, "unexpected "+quoteFirst(text[i:]), logHint(text, i))
		case afterCount:
			return Log{}, badLog(text, i, "a second count with no press before it",
				"add the counts up, or correct the number if a line break or a comma has split it")
		default:
			count := 0
			for ; i < len(text) && isDigit(text[i]); i++ {
				count = count*10 + int(text[i]-'0')
				if w.ticks+count > MaxTicks {
					return Log{}, refuse(TooLarge, "the log has over 10,000,000 ticks; a count is a number of ticks "+
						"since the press before it, not a time or a running total")
				}
			}
			w.tick(count)
			afterCount = true
		}
	}
	return w.finish(), nil
}

func isASCIISpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

func badLog(text []byte, i int, problem, hint string) *Error {
	const before = 8
	where := fmt.Sprintf("character %d", i+1)
	if len(text) > 1 {
		where += ", in " + quote(text[max(0, i-before):])
	}
	return refuse(InvalidInputs, "inputs, %s: %s; %s", where, problem, hint)
}

const wasdHint = "for W/A/S/D keys, record the direction, not the key: W is U, A is L, S is D and D is R"

// logHint guesses what the author of an unexpected character at i meant.
func logHint(text []byte, i int) string {
	c := text[i]
	digitBefore, digitAfter := i > 0 && isDigit(text[i-1]), i+1 < len(text) && isDigit(text[i+1])
	switch {
	case hasKeyName(text[max(0, i-1):]) || hasKeyName(text[i:]):
		return `names belong in the array form, such as ["right","up"]; as text, write U, D, L or R`
	case strings.IndexByte("WASwas", c) >= 0:
		return wasdHint
	case c == '.' && digitBefore && digitAfter:
		return "a count is a whole number of ticks, with no fraction"
	case c == '.':
		return `write ticks as a number, not as dots: "R..." is "R3"`
	case c == '-' && digitAfter:
		return "a count of ticks cannot be negative"
	case c == '[':
		return "send the array form as a JSON array, not inside a string"
	}
	return `a log holds the letters U, D, L and R and counts of ticks, such as "R7D6"`
}
