package evidence_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

type idleObserver struct{}

func (idleObserver) Pressed(*engine.Game, engine.Direction, engine.Fate) {}
func (idleObserver) Ticked(*engine.Game)                                 {}

// BenchmarkWatcher compares all that the service asks of a run with a
// verification whose observer does nothing.
func BenchmarkWatcher(b *testing.B) {
	for _, run := range []struct {
		name   string
		replay replay.Replay
	}{
		{"300 ticks", playBot(b, "cell", square(12), 1, bot.Options{StopAtTick: 300})},
		{"full 30x30", playBot(b, "phc", square(30), 1, bot.Options{})},
	} {
		r := run.replay
		measure := func(name string, verify func()) {
			b.Run(run.name+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					verify()
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*r.Inputs.Ticks()), "ns/tick")
			})
		}
		measure("idle", func() { r.Verify(idleObserver{}) })
		measure("watched", func() {
			w := evidence.NewWatcher(r)
			r.Verify(w)
			w.Flags()
			w.Path()
			w.Stretches()
		})
	}
}
