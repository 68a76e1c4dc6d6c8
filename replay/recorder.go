package replay

import "github.com/snakeproof/snakeproof/engine"

// Recorder plays a game and keeps its log. It is not safe for concurrent use.
type Recorder struct {
	simulation simulation
	clock      Clock
	inputs     logWriter
}

// NewRecorder starts a game under version 1's rules. Its error is an *[Error].
func NewRecorder(board engine.Board, game uint32, clock Clock) (*Recorder, error) {
	return Replay{Board: board, Game: game, Clock: clock}.NewRecorder()
}

// NewRecorder starts a new run with the board, rules, game number and clock of r, which needs
// no inputs. Its error is an *[Error].
func (r Replay) NewRecorder() (*Recorder, error) {
	if err := r.checkSetup(); err != nil {
		return nil, err
	}
	return r.recorder(), nil
}

func (r Replay) recorder() *Recorder {
	r.Rules, r.Clock = r.canonicalRules()
	return &Recorder{simulation: newSimulation(r), clock: r.Clock}
}

// Resume restores a saved game by simulating it, queued turns included. Unless
// the replay verifies, it returns an *[Error] with the reason. A run that had
// ended comes back ended.
func Resume(saved Replay) (*Recorder, error) {
	if err := saved.check(); err != nil {
		return nil, err
	}
	r := saved.recorder()
	appleTicks, tookAll := r.Game().Play(saved.Inputs.text)
	if err := saved.fault(r.Game(), appleTicks, tookAll); err != nil {
		return nil, err
	}
	r.simulation.appleTicks = appleTicks
	for input := range saved.Inputs.All() {
		if input.Ticks == 0 {
			r.inputs.press(input.Key)
		}
		r.inputs.tick(input.Ticks)
	}
	return r, nil
}

// Press gives the game a key and records it, whatever its fate.
func (r *Recorder) Press(key engine.Direction) engine.Fate {
	fate := r.simulation.game.Press(key)
	r.inputs.press(key)
	return fate
}

// Tick plays a tick and records it. It returns false, and does neither, before
// the clock starts, after the run ends, and once the log has [MaxTicks].
func (r *Recorder) Tick() bool {
	if r.inputs.ticks == MaxTicks || !r.simulation.tick() {
		return false
	}
	r.inputs.tick(1)
	return true
}

// Game returns the game, to draw or to steer by. Press and tick only through the
// Recorder, or the log will miss it.
func (r *Recorder) Game() *engine.Game { return r.simulation.game }

// Replay returns the run so far with a full claim: a saved game, or a finished
// run to submit. Later play does not change it. It verifies once there is a tick.
func (r *Recorder) Replay() Replay {
	game := r.Game()
	return Replay{
		Board:  game.Board(),
		Rules:  game.Rules(),
		Game:   game.Number(),
		Clock:  r.clock,
		Inputs: r.inputs.soFar(),
		Claim:  fullClaim(game.Result(), append([]int{}, r.simulation.appleTicks...)),
	}
}
