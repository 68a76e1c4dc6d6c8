package audit

import (
	"fmt"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// describeFork names the first tick on which the rules' heading is not the client's.
// That is where to look for the bug; the apples may show it only much later.
func describeFork(r replay.Replay, headings []engine.Direction) string {
	g, _ := r.NewGame() // The replay is valid.
	for input := range r.Inputs.All() {
		if g.Ticks() == len(headings) {
			break
		}
		if input.Ticks == 0 {
			g.Press(input.Key)
		}
		for range min(input.Ticks, len(headings)-g.Ticks()) {
			if !g.Tick() {
				return ""
			}
			if client := headings[g.Ticks()-1]; client != g.Heading() {
				return fmt.Sprintf(" If so, the paths fork on tick %d, where the client goes %s and the rules go %s.",
					g.Ticks(), client, g.Heading())
			}
		}
	}
	return ""
}
