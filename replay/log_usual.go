package replay

import (
	"encoding/binary"
	"strings"
)

// readUsualLog reads a log that is canonical already and has no count above 99.
// A snake cannot go straight for so long, so that is nearly every log, and it
// can be checked many characters at a time. For any other log, ok is false.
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
)

// digitCounts sums up the counts in text that has only capitals and digits. For
// other text, only digits is right.
type digitCounts struct {
	digits, ticks int
	unusual       bool // a count has a leading zero or a third digit
}

// add takes text a word at a time, and returns the end that is too short for that.
func (c *digitCounts) add(text string) (rest string) {
	var digits, ticks, unusual uint64
	all, i := []byte(text), 0 // not a copy, as it is only read
	for ; i+wordSize+lookahead <= len(all); i += wordSize {
		// With '0' taken out, each byte is a digit's value, or else 10 or more.
		// Only a capital has the bit 0x40.
		chars := (*[wordSize + lookahead]byte)(all[i : i+wordSize+lookahead])
		this := binary.LittleEndian.Uint64(chars[0:]) ^ '0'*each
		next := binary.LittleEndian.Uint64(chars[1:]) ^ '0'*each
		afterNext := binary.LittleEndian.Uint64(chars[2:])

		// These have a 1 in each byte where the name holds.
		isDigit := each &^ ((this + (0x80-10)*each | this) >> 7)
		isTens := isDigit &^ (next >> 6)
		beforeZero := each &^ ((next + 0x7F*each) >> 7)

		unusual |= isTens&^(afterNext>>6) | beforeZero&^isDigit
		digits += sumBytes(isDigit)
		ticks += sumBytes(this&(isDigit*0xF)) + 9*sumBytes(this&(isTens*0xF))
	}
	c.digits += int(digits)
	c.ticks += int(ticks)
	c.unusual = c.unusual || unusual != 0
	return text[i:]
}

func sumBytes(word uint64) uint64 { return word * each >> 56 }
