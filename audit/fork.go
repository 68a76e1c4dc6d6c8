package audit

import (
	"fmt"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// describeFork names the first tick on which a mended replay heads another way.
// That is where to look for the bug; the apples may show it only much later.
func describeFork(logged, mended replay.Replay) string {
	var rules, client course
	logged.Verify(&rules)
	mended.Verify(&client)
	for i := range min(len(rules), len(client)) {
		if rules[i] != client[i] {
			return fmt.Sprintf(" If so, the paths fork on tick %d, where the client goes %s and the rules go %s.", i+1, client[i], rules[i])
		}
	}
	return ""
}

// course is an observer that keeps the heading of each tick.
type course []engine.Direction

func (*course) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (c *course) Ticked(g *engine.Game) { *c = append(*c, g.Heading()) }
