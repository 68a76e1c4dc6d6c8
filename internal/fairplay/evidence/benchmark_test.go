package evidence_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

// BenchmarkExamine compares all that the service asks of a run with its bare verification.
func BenchmarkExamine(b *testing.B) {
	for _, run := range []struct {
		name   string
		replay replay.Replay
	}{
		{"greedy 300 ticks", playBot(b, "greedy", square(12), 2, bot.Options{StopAtTick: 300})},
		{"scripted 12x12", carefulRun(b, 100)},
		{"cell 30x30", playBot(b, "cell", square(30), 1, bot.Options{})},
		{"dhcr 30x30", playBot(b, "dhcr", square(30), 1, bot.Options{})},
		{"phc 30x30", playBot(b, "phc", square(30), 1, bot.Options{})},
		{"zig-zag 30x30", playBot(b, "zig-zag", square(30), 1, bot.Options{})},
	} {
		r := run.replay
		b.Run(run.name+"/verify", func(b *testing.B) {
			for b.Loop() {
				r.Verify()
			}
		})
		b.Run(run.name+"/examine", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, e := evidence.Examine(r)
				e.Flags()
				e.RepeatHashes()
				e.Fingerprint().Keys(r.Board, r.Game)
			}
		})
	}
}
