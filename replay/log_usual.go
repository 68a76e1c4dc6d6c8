package replay

import (
	"encoding/binary"
	"strings"
)

// readUsualLog reads a log that is canonical already and has no count above 99.
// Only a snake that wraps can go straight for so long, so that is nearly every log,
// and it can be checked many characters at a time. For any other log, ok is false.
func readUsualLog(text string) (log Log, ok bool) {
	var counts digitCounts
	rest := counts.add(text)
	counts.add(rest + "UUUUUUUUUU") // Capitals add nothing, and make up a last word.

	presses := 0
	for _, letter := range [...]string{"U", "D", "L", "R"} {
		presses += strings.Count(text, letter)
	}
	if counts.unusual || counts.digits+presses != len(text) || counts.ticks > MaxTicks || strings.HasPrefix(text, "0") {
		return Log{}, false
	}
	return Log{text, counts.ticks, presses}, true
}

const (
	wordSize  = 8
	lookahead = 2
	each      = 0x0101010101010101 // a 1 in each byte of a word

	// stretchSize is the most text whose digits can be added up in a word's bytes.
	stretchSize = 255 / 9 * wordSize
)

// digitCounts sums up the counts in text that has only capitals and digits. For
// other text, either unusual is set or digits and capitals do not make up its length.
type digitCounts struct {
	digits, ticks int
	unusual       bool // a count has a leading zero or a third digit, or is not a number
}

// add takes text a word at a time, and returns the end that is too short for that.
func (c *digitCounts) add(text string) (rest string) {
	for len(text) >= wordSize+lookahead {
		size := min(stretchSize, (len(text)-lookahead)&^(wordSize-1))
		c.addStretch(text[:size+lookahead])
		text = text[size:]
	}
	return text
}

func (c *digitCounts) addStretch(text string) {
	// Of capitals and digits, only capitals have this bit. The flags below use it too.
	const capital = 0x40 * each
	var digits, units, tens, unusual uint64
	// The conversion makes no copy, as the bytes are only read.
	for rest := []byte(text); len(rest) >= wordSize+lookahead; rest = rest[wordSize:] {
		this := binary.LittleEndian.Uint64(rest)
		next := binary.LittleEndian.Uint64(rest[1:])
		afterNext := binary.LittleEndian.Uint64(rest[2:])

		isDigit := capital &^ this
		isTens := isDigit &^ next
		values := (this ^ '0'*each) & (isDigit - isDigit>>6)
		notANumber := (values + (0x40-10)*each) | this>>1
		beforeZero := this &^ (next&(0xF*each) + 0x3F*each)

		unusual |= notANumber | beforeZero | isTens&^afterNext
		digits += isDigit >> 6
		units += values
		tens += values & (isTens - isTens>>6)
	}
	c.digits += sumBytes(digits)
	c.ticks += sumBytes(units) + 9*sumBytes(tens)
	c.unusual = c.unusual || unusual&capital != 0
}

func sumBytes(word uint64) int {
	const evenBytes = 0x00FF00FF00FF00FF
	return int((word&evenBytes + word>>8&evenBytes) * 0x0001000100010001 >> 48)
}
