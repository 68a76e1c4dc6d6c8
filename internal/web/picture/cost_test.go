package picture

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
)

// A frame's size and cost follow from how many tiles change, so that must not grow with the snake.
func TestATickChangesFewTiles(t *testing.T) {
	const most = 2*clipShades + 6
	for _, board := range []string{"6x6", "12x12", "30x30"} {
		r := played("zig-zag-cut", board, bot.Options{})
		p, set := must(newPlayback(r)), tileSet{shades: clipShades}
		before, after := make([]tile, r.Board.Cells()), make([]tile, r.Board.Cells())
		for tick := 0; tick < p.last.Ticks; tick += 1 + p.last.Ticks/500 {
			p.seek(tick)
			set.layOut(before, p)
			p.seek(tick + 1)
			set.layOut(after, p)
			changed := 0
			for n := range before {
				if before[n] != after[n] {
					changed++
				}
			}
			if changed > most {
				t.Fatalf("%s, tick %d: %d tiles changed", board, tick+1, changed)
			}
		}
	}
}

// Large cells and a winding snake make the largest clips.
func TestALargeClipFitsInAChat(t *testing.T) {
	if size := len(must(Clip(played("fixed", "10x10", bot.Options{}), nil, nil))); size > 3_000_000 {
		t.Errorf("it has %d bytes", size)
	}
}

// BenchmarkPictures draws long, winding snakes on boards of every cell size, and the longest logs that
// a replay can hold.
// The verify lines are the yardstick.
func BenchmarkPictures(b *testing.B) {
	type run struct {
		name   string
		replay replay.Replay
	}
	all := []run{
		{"most-ticks", logged("64x64", strings.Repeat("U1L1D1R1", 1_000_000)+strings.Repeat("U2L2D2R2", 750_000))},
		{"most-presses", logged("64x64", strings.Repeat("U1L1D1R1", 100)+
			strings.Repeat("R", replay.MaxBytes-1000)+"1")},
	}
	for _, side := range []int{6, 8, 10, 12, 16, 30, 64} {
		board := fmt.Sprintf("%dx%d", side, side)
		all = append(all, run{board, played("fixed", board, bot.Options{})})
	}
	for _, run := range all {
		measure := func(name string, draw func() []byte) {
			b.Run(run.name+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				var data []byte
				for b.Loop() {
					data = draw()
				}
				b.ReportMetric(float64(len(data))/1000, "kB")
			})
		}
		measure("verify", func() []byte { run.replay.Verify(); return nil })
		measure("preview", func() []byte { return must(Preview(run.replay)) })
		measure("clip", func() []byte { return must(Clip(run.replay, nil, nil)) })
	}
}
