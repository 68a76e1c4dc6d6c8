package evidence

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/snakeproof/snakeproof/engine"
)

// The service stores these hashes for good, so nothing in this file may change:
// a new definition would silently stop matching every earlier run.
//
// A leg's digest is the 64-bit FNV-1a hash of the bytes x, y of each cell that
// the head enters, the apple's cell last. The hash of some consecutive legs is
// the first 8 bytes, as a signed big-endian integer, of the SHA-256 of
//
//	kind (1 byte, 'P' or 'S'), width (1), height (1), game (4),
//	the number of the first leg's apple, from 1 (2), each leg's digest (8)
//
// with every number big-endian.
const (
	pathKind    = 'P'
	stretchKind = 'S'

	stretchApples = 40
	stretchStride = 5

	emptyDigest = 14695981039346656037
	digestPrime = 1099511628211
)

// A Stretch identifies the path to 40 consecutive apples of one deal.
type Stretch struct {
	Hash                  int64
	FirstApple, LastApple int // counted from 1, both included
}

// Path identifies the board, the game and the path up to the last apple.
func (w *Watcher) Path() int64 {
	return w.hash(pathKind, 1, w.legs)
}

// Stretches returns the stretches that start with apples 1, 6, 11 and so on.
// Two runs that take the same path to any 44 apples in a row share one.
//
// Fixed starts lose nothing, because an apple's place depends on its number: a
// copied path only keeps finding apples if it keeps the original's numbering.
func (w *Watcher) Stretches() []Stretch {
	var stretches []Stretch
	for first, last := 1, stretchApples; last <= len(w.legs); first, last = first+stretchStride, last+stretchStride {
		hash := w.hash(stretchKind, first, w.legs[first-1:last])
		stretches = append(stretches, Stretch{Hash: hash, FirstApple: first, LastApple: last})
	}
	return stretches
}

func extendDigest(digest uint64, c engine.Cell) uint64 {
	digest = (digest ^ uint64(c.X)) * digestPrime
	return (digest ^ uint64(c.Y)) * digestPrime
}

func (w *Watcher) hash(kind byte, firstApple int, legs []leg) int64 {
	const typicalSize = 512 // keeps a stretch's message off the heap
	message := append(make([]byte, 0, typicalSize), kind, byte(w.board.Width), byte(w.board.Height))
	message = binary.BigEndian.AppendUint32(message, w.game)
	message = binary.BigEndian.AppendUint16(message, uint16(firstApple))
	for i := range legs {
		message = binary.BigEndian.AppendUint64(message, legs[i].digest)
	}
	sum := sha256.Sum256(message)
	return int64(binary.BigEndian.Uint64(sum[:]))
}
