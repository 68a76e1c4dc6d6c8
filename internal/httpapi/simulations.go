package httpapi

import (
	"context"
	"time"

	"github.com/snakeproof/snakeproof/internal/ledger"
)

var errBusy = ledger.Refuse(ledger.Unavailable, "the service is busy with other replays; try again shortly")

// simulations holds a place for each replay that is being read or simulated.
type simulations chan struct{}

// simulationWait bounds the queue by time, so that it absorbs a burst but cannot grow under overload.
const simulationWait = 500 * time.Millisecond

// do runs work when a place is free.
func (places simulations) do(ctx context.Context, work func() error) error {
	select {
	case places <- struct{}{}:
	default:
		select {
		case places <- struct{}{}:
		case <-time.After(simulationWait):
			return errBusy
		case <-ctx.Done():
			return errBusy
		}
	}
	defer func() { <-places }()
	return work()
}
