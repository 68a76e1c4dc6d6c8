package picture

import (
	"encoding/binary"
	"math/bits"
)

const (
	literalBits = 8
	clearCode   = 1 << literalBits
	endCode     = clearCode + 1
	lastCode    = 1<<12 - 1
	noCode      = -1
)

// An lzwEncoder writes the same bytes as compress/lzw does for a GIF, but crosses a run of zeros in one step for
// each code and not for each byte. A frame's rectangle must enclose both head and tail, so nearly all of it is such runs.
type lzwEncoder struct {
	out      []byte
	bits     uint32
	bitCount int

	// The dictionary has a list of children for each code, and an index of the strings that are all zeros.
	entries  [lastCode + 1]lzwEntry
	newest   int
	zeroRuns []int // the code of each run, by its length less one

	match      int // the code of the longest match so far
	matchZeros int // its length if it is all zeros, or else 0
}

type lzwEntry struct {
	firstChild, nextSibling uint16 // 0 for none
	suffix                  byte
}

func (e *lzwEncoder) start() {
	e.out, e.bits, e.bitCount, e.match, e.newest = e.out[:0], 0, 0, noCode, endCode
	e.reset()
}

func (e *lzwEncoder) reset() {
	e.emit(clearCode)
	clear(e.entries[:clearCode])
	e.newest, e.zeroRuns = endCode, append(e.zeroRuns[:0], 0)
}

func (e *lzwEncoder) emit(code int) {
	e.bits |= uint32(code) << e.bitCount
	for e.bitCount += bits.Len(uint(e.newest)); e.bitCount >= 8; e.bitCount -= 8 {
		e.out = append(e.out, byte(e.bits))
		e.bits >>= 8
	}
}

func (e *lzwEncoder) write(data []byte) {
	for len(data) > 0 {
		if e.match != noCode && e.matchZeros > 0 {
			n := leadingZeros(data[:min(len(data), len(e.zeroRuns)-e.matchZeros)])
			e.matchZeros += n
			e.match = e.zeroRuns[e.matchZeros-1]
			if data = data[n:]; len(data) == 0 {
				return
			}
		}
		e.extend(data[0])
		data = data[1:]
	}
}

// extend adds a byte to the match if the dictionary has the result, and otherwise starts a new match with it.
func (e *lzwEncoder) extend(b byte) {
	if e.match != noCode {
		parent := &e.entries[e.match]
		for child := parent.firstChild; child != 0; child = e.entries[child].nextSibling {
			if e.entries[child].suffix == b {
				e.match, e.matchZeros = int(child), 0
				return
			}
		}
		switch {
		case !e.endMatch():
		case b == 0 && e.matchZeros > 0:
			e.zeroRuns = append(e.zeroRuns, e.newest)
			e.entries[e.newest] = lzwEntry{}
		default:
			e.entries[e.newest] = lzwEntry{nextSibling: parent.firstChild, suffix: b}
			parent.firstChild = uint16(e.newest)
		}
	}
	e.match, e.matchZeros = int(b), 0
	if b == 0 {
		e.matchZeros = 1
	}
}

// endMatch writes the match and takes the next free code. If there is none, it resets the dictionary and returns false.
func (e *lzwEncoder) endMatch() bool {
	e.emit(e.match)
	if e.newest++; e.newest == lastCode {
		e.reset()
		return false
	}
	return true
}

// finish returns the compressed data, which is valid until the next start. At least one byte must have been written.
func (e *lzwEncoder) finish() []byte {
	e.endMatch()
	e.emit(endCode)
	if e.bitCount > 0 {
		e.out = append(e.out, byte(e.bits))
	}
	return e.out
}

func leadingZeros(data []byte) int {
	n := 0
	for n+8 <= len(data) && binary.LittleEndian.Uint64(data[n:]) == 0 {
		n += 8
	}
	for n < len(data) && data[n] == 0 {
		n++
	}
	return n
}
