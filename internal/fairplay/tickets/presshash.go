package tickets

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// pressHash is a running hash of a log's presses, each with its tick. It does not depend on how the log was cut
// into pieces.
type pressHash struct {
	Count uint32
	Sum   [sha256.Size]byte
}

func (h *pressHash) press(key engine.Direction, tick uint32) {
	var message [sha256.Size + 5]byte
	copy(message[:], h.Sum[:])
	binary.BigEndian.PutUint32(message[sha256.Size:], tick)
	message[sha256.Size+4] = byte(key)
	h.Count, h.Sum = h.Count+1, sha256.Sum256(message[:])
}

// add takes the presses of a piece that starts after some ticks.
func (h *pressHash) add(piece replay.Log, ticks uint32) {
	for input := range piece.All() {
		if input.Ticks == 0 {
			h.press(input.Key, ticks)
		}
		ticks += uint32(input.Ticks)
	}
}

// begins reports whether a log starts with the hashed presses, and has no other press within the reported ticks.
func (h pressHash) begins(log replay.Log, reported uint32) bool {
	var (
		own   pressHash
		ticks uint32
	)
	for input := range log.All() {
		if ticks > reported || (ticks == reported && own.Count >= h.Count) {
			break
		}
		if input.Ticks == 0 {
			own.press(input.Key, ticks)
		}
		ticks += uint32(input.Ticks)
	}
	return own == h
}
