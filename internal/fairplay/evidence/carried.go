package evidence

import (
	"encoding/binary"
	"math"
)

// A ledger carries the reaction bet over a player's runs.
type ledger struct {
	runs   uint32
	wealth float32
}

const ledgerSize = 8

// readLedger takes anything but a ledger's bytes for a fresh start.
func readLedger(carried []byte) ledger {
	if len(carried) != ledgerSize {
		return ledger{}
	}
	return ledger{binary.BigEndian.Uint32(carried), math.Float32frombits(binary.BigEndian.Uint32(carried[4:]))}
}

func (l ledger) bytes() []byte {
	return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, l.runs), math.Float32bits(l.wealth))
}

// add stakes the wealth on one more run. Run n first pays in 1/n - 1/(n+1), which adds up to less than 1.
func (l ledger) add(factor float64) ledger {
	n := float64(l.runs) + 1
	return ledger{l.runs + 1, float32((float64(l.wealth) + 1/n - 1/(n+1)) * factor)}
}

// CarriedReading says how far a player's runs together have gone towards the reaction flag.
func CarriedReading(carried []byte) Reading {
	return wealthReading("reaction over runs", float64(readLedger(carried).wealth))
}
