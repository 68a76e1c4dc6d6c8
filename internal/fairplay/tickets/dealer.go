// Package tickets deals games, and decides whether a run was played live and refereed.
//
// Tickets and stamps are signed rather than stored, so they work on every instance and cost
// nothing unless a run comes of them. The package does no I/O and is told the time.
package tickets

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"time"
)

// Dealer holds the keys that all instances share.
type Dealer struct{ DealKey, TicketKey []byte }

// DailyGame is a mode's deal for t's UTC day. Past deals are derived again on demand, so this must never change.
func (d *Dealer) DailyGame(mode string, t time.Time) uint32 {
	day := mode + " " + t.UTC().Format(time.DateOnly)
	return gameFrom(binary.BigEndian.Uint64(keyedHash(d.DealKey, []byte(day))))
}

// gameFrom turns random bits into a game number, which is never 0.
func gameFrom(random uint64) uint32 { return uint32(random%math.MaxUint32) + 1 }

func keyedHash(key, message []byte) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write(message)
	return mac.Sum(nil)
}
