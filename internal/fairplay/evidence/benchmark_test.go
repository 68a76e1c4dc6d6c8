package evidence_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/scripted"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

// BenchmarkExamine compares all that the service asks of a run with its bare verification.
func BenchmarkExamine(b *testing.B) {
	// Short runs come in numbers, or the processor would learn their branches by heart.
	var greedy, careless []replay.Replay
	for i := range uint32(200) {
		greedy = append(greedy, playBot(b, "greedy", square(12), i+1, bot.Options{StopAtTick: 300}))
		player := scripted.New(uint64(i))
		player.Careful = false
		careless = append(careless, playAs(b, player, square(12), i+1))
	}
	win := func(agent string) []replay.Replay {
		return []replay.Replay{playBot(b, agent, square(30), 1, bot.Options{})}
	}
	for _, kind := range []struct {
		name string
		runs []replay.Replay
	}{
		{"greedy 300 ticks", greedy},
		{"careless 12x12", careless},
		{"careful 12x12", []replay.Replay{carefulRun(b, 100)}},
		{"cell 30x30", win("cell")},
		{"dhcr 30x30", win("dhcr")},
		{"phc 30x30", win("phc")},
		{"zig-zag 30x30", win("zig-zag")},
	} {
		b.Run(kind.name+"/verify", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				kind.runs[i%len(kind.runs)].Verify()
			}
		})
		b.Run(kind.name+"/examine", func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				r := kind.runs[i%len(kind.runs)]
				_, e := evidence.Examine(r)
				e.Verdict(0, nil)
				e.RepeatHashes()
				e.Fingerprint().Keys(r.Board, r.Game)
			}
		})
	}
}
