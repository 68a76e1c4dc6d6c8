package httpapi

import (
	"cmp"
	"errors"
	"time"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/replay"
)

// The service's own limits on a replay, which no honest game meets: a snake that tours the whole
// board for every apple needs half as many ticks.
const (
	minTickLimit   = 100_000
	pressesPerTick = 10
	sparePresses   = 10_000
)

// withReplay reads the request's replay and passes it to simulate, in one of the slots.
func (s *server) withReplay(c *call, slots *limits.Slots, simulate func(r replay.Replay, warnings []string) error) error {
	body, err := c.readBody(s.config.MaxBodyBytes)
	if err != nil {
		return err
	}
	return c.compute(slots, func() error {
		r, warnings, err := replay.ParseLimit(body, s.config.MaxBodyBytes)
		if invalid, ok := errors.AsType[*replay.Error](err); ok {
			return &model.Error{Code: model.Code(invalid.Code), Detail: invalid.Detail}
		}
		if err != nil {
			return err
		}
		ticks, maxTicks := r.Inputs.Ticks(), cmp.Or(s.config.MaxTicks, max(minTickLimit, r.Board.Cells()*r.Board.Cells()))
		if ticks > maxTicks {
			return model.Refuse(tooLarge, "the log has %d ticks, and this service takes at most %d on %v", ticks, maxTicks, r.Board)
		}
		if presses, maxPresses := r.Inputs.Presses(), pressesPerTick*ticks+sparePresses; presses > maxPresses {
			return model.Refuse(tooLarge, "the log has %d presses, and this service takes at most %d in %d ticks: leave out the repeats of a held key",
				presses, maxPresses, ticks)
		}
		// A small compressed body may have become a large log.
		if err := c.memory.growTo(len(r.Inputs.String())); err != nil {
			return err
		}
		if c.route.who == submitters {
			c.charge(submittedByteCost * time.Duration(len(r.Inputs.String())))
		}
		return simulate(r, warnings)
	})
}
