package evidence

import (
	"encoding/binary"
	"math"
)

// A ledger carries the reaction bet over a player's runs. It is stored as its two numbers, big-endian.
type ledger struct {
	runs   uint32
	wealth float32
}

const ledgerSize = 8

// carriedStake is lower than a run's own stakes, because what those miss is a slight lean towards the apple.
const carriedStake = 0.2

// readLedger takes anything but a ledger's bytes for a fresh start.
func readLedger(carried []byte) ledger {
	if len(carried) != ledgerSize {
		return ledger{}
	}
	return ledger{binary.BigEndian.Uint32(carried), math.Float32frombits(binary.BigEndian.Uint32(carried[4:]))}
}

func (l ledger) bytes() []byte {
	encoded := binary.BigEndian.AppendUint32(make([]byte, 0, ledgerSize), l.runs)
	return binary.BigEndian.AppendUint32(encoded, math.Float32bits(l.wealth))
}

// add stakes the wealth on one more run. Run n first pays in 1/√n - 1/√(n+1). That adds up to less than 1, and
// shrinks so slowly that losing the wealth on purpose beforehand buys a cheat only a few runs.
func (l ledger) add(factor float64) ledger {
	n := float64(l.runs) + 1
	wealth := (float64(l.wealth) + 1/math.Sqrt(n) - 1/math.Sqrt(n+1)) * factor
	return ledger{l.runs + 1, float32(min(wealth, certainWealth))}
}

// carriedFactor returns what a run's reaction bets make of a wealth of 1, split evenly among the models.
//
// A run ends with an apple that it did not eat, and whether it ends there may depend on where that fell.
// Leaving that bet out would favour the bettor, so it is counted as lost.
func carriedFactor(bets []bet) float64 {
	balances, wealth := perAccount{1, 1, 1, 1, 1, 1}, 1.0
	for i := 0; i < len(bets) && wealth < certainWealth; i++ {
		wealth = 0
		for a, payout := range &bets[i].payouts {
			balances[a] *= staked(carriedStake, payout)
			wealth += balances[a] / accounts
		}
	}
	return wealth * staked(carriedStake, 0)
}

// CarriedReading says how far a player's runs together have gone towards the reaction flag.
func CarriedReading(carried []byte) Reading {
	return wealthReading("reaction over runs", float64(readLedger(carried).wealth))
}
