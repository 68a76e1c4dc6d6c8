package evidence

import (
	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A Watcher is the released way to a run's evidence, which package ledger still uses.
type Watcher struct{ evidence *Evidence }

// A Stretch identifies the path to 40 consecutive apples of one deal.
type Stretch struct {
	Hash                  int64
	FirstApple, LastApple int // counted from 1, both included
}

// NewWatcher examines r.
func NewWatcher(r replay.Replay) *Watcher {
	_, e := Examine(r)
	return &Watcher{e}
}

// Pressed does nothing.
func (*Watcher) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

// Ticked does nothing.
func (*Watcher) Ticked(*engine.Game) {}

// Flags is [Evidence.Flags].
func (w *Watcher) Flags() []audit.Flag { return w.evidence.Flags() }

// Path is the first of [Evidence.RepeatHashes].
func (w *Watcher) Path() int64 { return w.evidence.RepeatHashes()[0] }

// Stretches is the rest of them.
func (w *Watcher) Stretches() []Stretch {
	var stretches []Stretch
	for i, hash := range w.evidence.RepeatHashes()[1:] {
		stretches = append(stretches, Stretch{hash, i*stretchStride + 1, i*stretchStride + stretchApples})
	}
	return stretches
}
