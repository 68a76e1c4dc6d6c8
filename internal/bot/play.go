// Package bot holds scripted players of Snake.
//
// All but "greedy" win every game on the boards that they accept, so a loss or
// a wrong final score points at the engine. They are also the project's source
// of long replays, and its reference for what machine play looks like.
// docs/bots.md describes each agent and credits its ideas.
package bot

import (
	"cmp"
	"math/rand/v2"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Options adjusts a run. The zero value plays a whole game on the steady clock.
type Options struct {
	Rules        engine.Rules // by default, version 1's
	Seed         uint64       // for the agent's random choices; 0 means the game number
	Clock        replay.Clock // only labels the replay
	StopAtLength int          // if positive, leave the run unfinished at this length
	StopAtTick   int          // if positive, leave the run unfinished after this tick
}

// Play has the named agent play one game, and returns the replay with a full
// claim. The same arguments always give the same replay.
func Play(agent string, board engine.Board, game uint32, o Options) (replay.Replay, error) {
	k, err := choose(agent, board, o.Rules)
	if err != nil {
		return replay.Replay{}, err
	}
	setup := replay.Replay{Board: board, Rules: o.Rules, Game: game, Clock: cmp.Or(o.Clock, replay.Steady)}
	recorder, err := setup.NewRecorder()
	if err != nil {
		return replay.Replay{}, err
	}
	g := recorder.Game()
	player := k.start(g, rand.New(rand.NewPCG(cmp.Or(o.Seed, uint64(game)), 0)))
	for {
		if key := player.steer(); key != g.Heading() || !g.Started() {
			recorder.Press(key)
		}
		if !recorder.Tick() || g.Over() || o.reached(g) {
			return recorder.Replay(), nil
		}
	}
}

func (o Options) reached(g *engine.Game) bool {
	return o.StopAtLength > 0 && g.Length() >= o.StopAtLength ||
		o.StopAtTick > 0 && g.Ticks() >= o.StopAtTick
}
