package httpapi

import (
	"cmp"
	"errors"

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

// withReplay passes the request's replay to simulate, once a core is free.
func (s *server) withReplay(c *call, simulate func(r replay.Replay, warnings []string) error) error {
	return c.Compute(func() error {
		r, warnings, err := replay.ParseLimit(c.body, s.config.MaxBodyBytes)
		if invalid, ok := errors.AsType[*replay.Error](err); ok {
			return &model.Error{Code: model.Code(invalid.Code), Detail: invalid.Detail}
		}
		if err != nil {
			return err
		}
		ticks, maxTicks := r.Inputs.Ticks(), cmp.Or(s.config.MaxTicks, max(minTickLimit, r.Board.Cells()*r.Board.Cells()))
		if ticks > maxTicks {
			return model.Refuse(tooLarge,
				"the log has %d ticks, and this service takes at most %d on %v", ticks, maxTicks, r.Board)
		}
		if presses, maxPresses := r.Inputs.Presses(), pressesPerTick*ticks+sparePresses; presses > maxPresses {
			return model.Refuse(tooLarge, "the log has %d presses, and this service takes at most %d in %d ticks: "+
				"leave out the repeats of a held key",
				presses, maxPresses, ticks)
		}
		// A small compressed body may have become a large log.
		if err := c.Hold(len(r.Inputs.String())); err != nil {
			return err
		}
		return simulate(r, warnings)
	})
}
