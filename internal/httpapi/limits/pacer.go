package limits

import (
	"context"
	"math"
	"time"

	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

// Pacer does each client's work one piece at a time, and spaces the pieces out to fit a budget.
// A nil Pacer makes nobody wait. It is safe for concurrent use.
type Pacer struct {
	turns  *Slots
	micros *Budget
}

// NewPacer takes a budget in microseconds, and returns nil for one that is unlimited. Work waits for its turn for at most patience.
func NewPacer(micros *Budget, patience time.Duration) *Pacer {
	if micros == nil {
		return nil
	}
	return &Pacer{NewSlots(math.MaxInt, 1, patience), micros}
}

// Do runs work once the client's earlier work is paid for. work returns its own cost.
func (p *Pacer) Do(ctx context.Context, client string, work func() time.Duration) error {
	if p == nil {
		work()
		return nil
	}
	release, err := p.turns.Acquire(ctx, client)
	if err != nil {
		return err
	}
	defer release()
	if wait := p.micros.Wait(client); wait > 0 {
		if err := xtime.Sleep(ctx, wait); err != nil {
			return err
		}
	}
	p.micros.Charge(client, int(work().Microseconds()))
	return nil
}
