package engine

import (
	"encoding/binary"
	"math/bits"
)

// A move is what one tick adds to the head's square, as a signed byte.
//
// Play decodes a log into moves before it plays them. A loop over each count would
// end in a branch that the processor cannot predict, which costs more than the ticks
// themselves. The decoder writes a fixed number of moves for a turn, and keeps as
// many as it needs.
type move = byte

func (g *grid) move(d Direction) move { return move(g.steps[d%4]) }

func offset(m move) square { return square(int8(m)) }

func (g *grid) direction(m move) Direction {
	switch step := offset(m); {
	case step == 1:
		return Right
	case step == -1:
		return Left
	case step > 0:
		return Down
	}
	return Up
}

const (
	// A simple turn is one press that is not refused, and a count from 1 to 99.
	maxTurnSize  = len("U99")
	maxTurnTicks = 99

	wordSize = 8
	lineSize = 4 * wordSize
	eachByte = 0x0101010101010101
)

// word returns eight copies of a move.
func (g *grid) word(d Direction) uint64 { return uint64(g.move(d)) * eachByte }

// A line is enough moves to cross a usual board.
type line [lineSize]move

func (l *line) fill(word uint64) {
	binary.LittleEndian.PutUint64(l[0:], word)
	binary.LittleEndian.PutUint64(l[8:], word)
	binary.LittleEndian.PutUint64(l[16:], word)
	binary.LittleEndian.PutUint64(l[24:], word)
}

const batchSize = 512

// A decoder turns simple turns into moves.
type decoder struct {
	// words has eight copies of each letter's move, and 0 for other characters.
	words [256]uint64
	// batch has room for the turn that completes it.
	batch [batchSize + maxTurnTicks + lineSize]move
}

func newDecoder(g *grid) *decoder {
	d := new(decoder)
	for key := Up; key <= Left; key++ {
		d.words[directionLetters[key]] = g.word(key)
	}
	return d
}

func (d *decoder) put(at uint, word uint64) {
	binary.LittleEndian.PutUint64(d.batch[at:at+wordSize], word)
}

// decode returns a batch of moves for the simple turns that log starts with, given
// the move before them. It leaves at least the log's last character.
func (d *decoder) decode(log string, last move) (moves []move, rest string) {
	var n uint
	for {
		end, rest := d.decodeAny(n, log, last)
		if end == n {
			return d.batch[:n], log
		}
		n, log = d.decodeShort(end, rest)
		last = d.batch[n-1]
	}
}

// decodeAny takes a few simple turns, and adds their moves to the n in the batch. It
// does not branch on whether a count has a second digit, which cannot be predicted.
func (d *decoder) decodeAny(n uint, log string, last move) (end uint, rest string) {
	const turns = 8 // enough to pay for a call of decodeShort that takes none
	for i := 0; i < turns && n < batchSize && len(log) > maxTurnSize; i++ {
		word, count, second := d.words[log[0]], uint(log[1]-'0'), uint(log[2]-'0')
		hasSecond := (second - 10) >> (bits.UintSize - 1)
		if word == 0 || move(word)+last == 0 || count-1 >= 9 || isDigit(log[2+hasSecond]) {
			break
		}
		count += (9*count + second) & -hasSecond
		for to := n; to < n+count; to += lineSize {
			(*line)(d.batch[to : to+lineSize]).fill(word)
		}
		last, n, log = move(word), n+count, log[2+hasSecond:]
	}
	return n, log
}

// decodeShort takes four turns at a time, for as long as each is at a right angle
// to the last and has a count from 1 to 8. Most of a long snake's turns are so. The
// batch must have a move in it.
func (d *decoder) decodeShort(n uint, log string) (end uint, rest string) {
	// Bits 2 and 3 of a letter differ in U and D, and are the same in L and R.
	axes := uint64(0x0004_0000_0004_0000)
	if last := offset(d.batch[n-1]); last*last == 1 { // horizontal
		axes ^= 4 * lanes
	}
	for n < batchSize && len(log) > wordSize {
		turns := binary.LittleEndian.Uint64([]byte(log[:wordSize]))
		spare := turns>>8&(0xFF*lanes) - '1'*lanes // each count, less one
		if spare&^(7*lanes) != 0 || (turns^turns>>1)&(4*lanes) != axes || log[wordSize] <= '9' {
			break
		}
		first, second, third, fourth := d.words[log[0]], d.words[log[2]], d.words[log[4]], d.words[log[6]]
		if first == 0 || second == 0 || third == 0 || fourth == 0 {
			break
		}
		ends := (spare + lanes) * lanes // a running total in each lane
		d.put(n, first)
		d.put(n+uint(ends&63), second)
		d.put(n+uint(ends>>16&63), third)
		d.put(n+uint(ends>>32&63), fourth)
		n, log = n+uint(ends>>48), log[wordSize:]
	}
	return n, log
}
