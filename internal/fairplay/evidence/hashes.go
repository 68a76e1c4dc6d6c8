package evidence

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// The service stores these hashes for good, so their definition may not change:
// a new one would silently stop matching every earlier run.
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

	digestSize  = 8
	emptyDigest = 14695981039346656037
	digestPrime = 1099511628211
)

// RepeatHashes returns the hashes by which a player's own repeat is known. The
// first is of the whole path to the last apple. The others are of its stretches:
// the 40 legs from apple 1, 6, 11 and so on. Two runs that take the same path to
// any 44 apples in a row share a stretch.
//
// Fixed starts lose nothing, because an apple's place depends on its number: a
// repeated path only keeps finding apples if it keeps the original's numbering.
func (e *Evidence) RepeatHashes() []int64 {
	if len(e.digests) == 0 {
		return nil
	}
	legs := e.encodedDigests()
	hashes := append(make([]int64, 0, 1+len(e.digests)/stretchStride), e.hash(pathKind, 1, legs))
	for first := 0; first+stretchApples <= len(e.digests); first += stretchStride {
		hashes = append(hashes, e.hash(stretchKind, first+1, legs[first*digestSize:][:stretchApples*digestSize]))
	}
	return hashes
}

// PathHashes returns the hashes that the whole path would have had if the run
// had stopped 1, 2, ... n apples earlier, as long as that leaves an apple.
func (e *Evidence) PathHashes(n int) []int64 {
	var hashes []int64
	legs := e.encodedDigests()
	for apples := len(e.digests) - 1; apples > 0 && len(hashes) < n; apples-- {
		hashes = append(hashes, e.hash(pathKind, 1, legs[:apples*digestSize]))
	}
	return hashes
}

// digestLegs returns each leg's digest, and the cell of the apple that ends it.
func digestLegs(r replay.Replay, appleTicks []int) (digests []uint64, apples []engine.Cell) {
	digests, apples = make([]uint64, len(appleTicks)), make([]engine.Cell, len(appleTicks))
	moves, head, tick := newMoveReader(r), r.Rules.Opening(r.Board).Cells()[0], 0
	for i, eatenAt := range appleTicks {
		digest := uint64(emptyDigest)
		for ; tick < eatenAt; tick++ {
			head = wrapped(neighbour(head, moves.read()), r.Board)
			digest = (digest ^ uint64(head.X)) * digestPrime
			digest = (digest ^ uint64(head.Y)) * digestPrime
		}
		digests[i], apples[i] = digest, head
	}
	return digests, apples
}

func (e *Evidence) encodedDigests() []byte {
	encoded := make([]byte, 0, digestSize*len(e.digests))
	for _, digest := range e.digests {
		encoded = binary.BigEndian.AppendUint64(encoded, digest)
	}
	return encoded
}

func (e *Evidence) hash(kind byte, firstApple int, legs []byte) int64 {
	return hashLegs(kind, e.run.Board, e.run.Game, firstApple, legs)
}

func hashLegs(kind byte, board engine.Board, game uint32, firstApple int, legs []byte) int64 {
	const typicalSize = 512 // keeps a stretch's message off the heap
	message := append(make([]byte, 0, typicalSize), kind, byte(board.Width), byte(board.Height))
	message = binary.BigEndian.AppendUint32(message, game)
	message = binary.BigEndian.AppendUint16(message, uint16(firstApple))
	sum := sha256.Sum256(append(message, legs...))
	return int64(binary.BigEndian.Uint64(sum[:]))
}
