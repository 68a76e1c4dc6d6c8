package store

import (
	"encoding/hex"
	"testing"
)

func TestWhatWasStoredPlainOrPackedStillReads(t *testing.T) {
	const replay = `{"version":1,"board":"12x12","game":914,"clock":"steady","inputs":"R7D6"}`
	frame, _ := hex.DecodeString("28b52ffd0100019500004839313452374436227d0210072a669e4820")
	for _, stored := range [][]byte{[]byte(replay), frame, Pack([]byte(replay))} {
		var got Unpacked
		if err := got.ScanBytes(stored); err != nil || string(got) != replay {
			t.Errorf("%x gave %s, %v", stored, got, err)
		}
	}
}
