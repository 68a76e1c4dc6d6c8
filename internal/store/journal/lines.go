package journal

import (
	"bytes"
	"encoding/json"

	"github.com/klauspost/compress/zstd"

	"github.com/snakeproof/snakeproof/internal/model/event"
)

// These fail only for a wrong option, and are safe for concurrent use.
var (
	compressor, _   = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(1<<17))
	decompressor, _ = zstd.NewReader(nil)
)

// pack writes events as JSON, one on each line. Several are much alike, so they are stored as a Zstandard frame.
// Postgres's own compression would keep a board's lock for longer, and save less.
func pack(events []event.Event) []byte {
	const usualSize = 512
	text := bytes.NewBuffer(make([]byte, 0, usualSize*len(events)))
	encoder := json.NewEncoder(text)
	for i := range events {
		_ = encoder.Encode(&events[i]) // strings, numbers and times always encode
	}
	if len(events) == 1 {
		return text.Bytes()
	}
	return compressor.EncodeAll(text.Bytes(), nil)
}

// lines is a row's events as text.
type lines []byte

// ScanBytes undoes [pack].
func (l *lines) ScanBytes(stored []byte) (err error) {
	if bytes.HasPrefix(stored, []byte("{")) {
		*l = bytes.Clone(stored)
	} else {
		*l, err = decompressor.DecodeAll(stored, nil)
	}
	return err
}
