package audit

import (
	"strconv"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// timeline is a log in a form that is easy to rewrite.
type timeline struct {
	presses []press // in order
	ticks   int
}

type press struct {
	after int // ticks that had passed
	key   engine.Direction
}

func timelineOf(log replay.Log) timeline {
	t := timeline{presses: make([]press, 0, log.Presses())}
	for input := range log.All() {
		if input.Ticks == 0 {
			t.presses = append(t.presses, press{after: t.ticks, key: input.Key})
		}
		t.ticks += input.Ticks
	}
	return t
}

func (t timeline) log() (replay.Log, error) {
	text := make([]byte, 0, 2*len(t.presses))
	written := 0
	for _, p := range t.presses {
		text = strconv.AppendInt(text, int64(p.after-written), 10) // a count of 0 means nothing
		text = append(text, p.key.String()...)
		written = p.after
	}
	return replay.ParseLog(string(strconv.AppendInt(text, int64(t.ticks-written), 10)))
}
