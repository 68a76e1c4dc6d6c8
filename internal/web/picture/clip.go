package picture

import (
	"fmt"
	"time"

	"github.com/snakeproof/snakeproof/replay"
)

// MaxClipTicks is the most ticks that a clip plays.
const MaxClipTicks = 600

// How long a clip rests on its first and last frames, so that the viewer sees where the loop begins.
const (
	openingPause = 600 * time.Millisecond
	closingPause = 2 * time.Second
)

// shortestFrame is the least delay that browsers honour. They show a shorter frame for 100 ms.
const shortestFrame = 20 * time.Millisecond

// A RangeError says why a clip's range is refused, in words for whoever asked.
type RangeError string

func (e RangeError) Error() string { return string(e) }

// Clip returns a looping GIF of the positions after the ticks from and to and all between, at the run's pace.
// Tick 0 is the opening. If one end is nil, the clip is as long as it can be; if both are, it shows the end of the run.
// A range that the run does not have, or that is too long, gives a [RangeError].
func Clip(r replay.Replay, from, to *int) ([]byte, error) {
	p, err := newPlayback(r)
	if err != nil {
		return nil, err
	}
	first, last, err := resolveRange(from, to, p.last.Ticks)
	if err != nil {
		return nil, err
	}
	s := newScreen(p)
	for tick := first; tick <= last; tick++ {
		p.seek(tick)
		s.show(p)
		switch tick {
		case last:
			s.gif.endFrame(closingPause)
		case first:
			s.gif.endFrame(openingPause)
		default:
			s.gif.endFrame(max(r.Interval(), shortestFrame))
		}
	}
	return s.gif.finish(), nil
}

func resolveRange(from, to *int, lastTick int) (first, last int, err error) {
	for _, end := range []struct {
		name string
		tick *int
	}{{"from", from}, {"to", to}} {
		if end.tick != nil && (*end.tick < 0 || *end.tick > lastTick) {
			return 0, 0, RangeError(fmt.Sprintf("%s is %d, but this run's ticks go from 0 to %d",
				end.name, *end.tick, lastTick))
		}
	}
	switch {
	case from == nil && to == nil:
		return max(lastTick-MaxClipTicks, 0), lastTick, nil
	case from == nil:
		return max(*to-MaxClipTicks, 0), *to, nil
	case to == nil:
		return *from, min(*from+MaxClipTicks, lastTick), nil
	case *from > *to:
		return 0, 0, RangeError(fmt.Sprintf("from is %d, which is after to, %d: swap them", *from, *to))
	case *to-*from > MaxClipTicks:
		return 0, 0, RangeError(fmt.Sprintf("from %d to %d is %d ticks, and a clip holds %d: set to no higher than %d",
			*from, *to, *to-*from, MaxClipTicks, *from+MaxClipTicks))
	}
	return *from, *to, nil
}
