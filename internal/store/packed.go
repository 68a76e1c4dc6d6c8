package store

import (
	"bytes"

	"github.com/klauspost/compress/zstd"
)

// dictionary has the words that replays and events share, which halves even a short one. Stored values
// cannot be read without it, so it must never change.
const dictionary = `{"type":"run.accepted","at":"2027-01-01T00:00:00.000000Z","run_id":"","player_id":"",` +
	`"division":"human","status":"verified","mode":"12x12","season":1,"board":"12x12","game":,"clock":"steady",` +
	`"replay_sha256":"","result":{"score":,"outcome":"wall"},"live":true,"refereed":true}` + "\n" +
	`{"version":2,"rules":{"snake":[[],"wrap":true,"growth":,"points":,"tick_ms":100},"game":` +
	`{"version":1,"board":"12x12","game":,"clock":"steady","inputs":"","claim":{"score":,"length":,"apples":,` +
	`"ticks":,"last_apple_tick":,"outcome":"self","apple_ticks":[`

// These fail only for a wrong option, and are safe for concurrent use.
var (
	packer, _ = zstd.NewWriter(nil, zstd.WithEncoderDictRaw(1, []byte(dictionary)), zstd.WithEncoderCRC(false),
		zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithAllLitEntropyCompression(true), zstd.WithWindowSize(1<<17))
	unpacker, _ = zstd.NewReader(nil, zstd.WithDecoderDictRaw(1, []byte(dictionary)))
)

// Pack makes a Zstandard frame of a replay, or of events. Postgres itself compresses nothing under 2 kB,
// and would do it while it holds the board's lock.
func Pack(json []byte) []byte { return packer.EncodeAll(json, make([]byte, 0, len(json)/2)) }

// Unpacked scans what [Pack] made, or plain JSON.
type Unpacked []byte

// ScanBytes implements pgx's BytesScanner.
func (u *Unpacked) ScanBytes(stored []byte) (err error) {
	if len(stored) == 0 || stored[0] == '{' {
		*u = bytes.Clone(stored)
	} else {
		*u, err = unpacker.DecodeAll(stored, nil)
	}
	return err
}
