package receipt

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Every error of this package wraps one of these, and adds the particulars.
var (
	// ErrInvalidKey means that a signer key or a verifier key cannot be read.
	ErrInvalidKey = errors.New("invalid key")
	// ErrMalformed means that the bytes or the fields do not make a receipt.
	ErrMalformed = errors.New("malformed receipt")
	// ErrUnknownSigner means that none of the given keys signed the receipt.
	ErrUnknownSigner = errors.New("signed by another key")
	// ErrAltered means that the text or the signature changed after signing.
	ErrAltered = errors.New("the signature does not match")
	// ErrOtherReplay means that the receipt was issued for another replay.
	ErrOtherReplay = errors.New("the receipt is for another replay")
	// ErrWrongResult means that the rules do not give the result that was signed.
	ErrWrongResult = errors.New("the signed result is not the replay's")
)

// Receipt is what a service vouches for when it accepts a run.
type Receipt struct {
	RunID    string
	PlayerID string
	Result   engine.Result
	// SubmittedAt is signed to the microsecond, and read back in UTC.
	SubmittedAt time.Time
	// ReplaySHA256 is the hash of [replay.Replay.Canonical].
	ReplaySHA256 [sha256.Size]byte
}

// Check simulates run, and returns nil if it is the replay that the receipt was
// issued for and it verifies with the receipt's result. Otherwise the error
// wraps [ErrOtherReplay] or [ErrWrongResult].
func (r Receipt) Check(run replay.Replay) error {
	if hash := sha256.Sum256(run.Canonical()); hash != r.ReplaySHA256 {
		return fmt.Errorf("%w: it names SHA-256 %x, and this replay's canonical form has %x",
			ErrOtherReplay, r.ReplaySHA256, hash)
	}
	report := run.Verify()
	if report.Verdict != replay.Verified {
		return fmt.Errorf("%w: the replay is %s: %s", ErrWrongResult, report.Verdict, report.Detail)
	}
	simulated := resultFields(&report.Result)
	for i, signed := range resultFields(&r.Result) {
		if got, want := signed.format(), simulated[i].format(); got != want {
			return fmt.Errorf("%w: %s is %s on the receipt and %s by the rules", ErrWrongResult, signed.name, got, want)
		}
	}
	return nil
}
