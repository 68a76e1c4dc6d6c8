package replay

import "github.com/snakeproof/snakeproof/engine"

// Verdict is the judgement on a replay.
type Verdict string

// The verdicts.
const (
	Verified Verdict = "verified" // it obeys the rules, and its claim is true
	Rejected Verdict = "rejected" // it was simulated, and does not
	Invalid  Verdict = "invalid"  // it cannot be read, and was not simulated
)

// Report is the outcome of verifying a replay.
type Report struct {
	Verdict Verdict
	Code    Code   // empty if verified
	Detail  string // empty if verified

	// Result is where the simulation stopped. It is zero for an invalid replay.
	Result engine.Result
}

// Observer watches a simulation. It is called after each press and each tick,
// and must only read the game.
type Observer interface {
	Pressed(g *engine.Game, key engine.Direction, fate engine.Fate)
	Ticked(g *engine.Game)
}

// Verify simulates the replay and compares its claim with the result. The
// verdict is [Invalid] only for a replay that [Parse] would not have returned.
func (r Replay) Verify(observers ...Observer) Report {
	s, err := r.simulate(observers)
	switch {
	case s.game == nil:
		return Report{Verdict: Invalid, Code: err.Code, Detail: err.Detail}
	case err != nil:
		return Report{Verdict: Rejected, Code: err.Code, Detail: err.Detail, Result: s.game.Result()}
	}
	return Report{Verdict: Verified, Result: s.game.Result()}
}

// simulation is a game and the ticks on which its apples were eaten.
type simulation struct {
	game       *engine.Game
	appleTicks []int
}

func newSimulation(r Replay) (simulation, *Error) {
	game, err := engine.New(r.Board, r.Game)
	if err != nil {
		return simulation{}, refuse(InvalidField, "%v", err)
	}
	return simulation{game: game}, nil
}

// simulate plays the log and compares the claim. There is no game if r is invalid.
func (r Replay) simulate(observers []Observer) (simulation, *Error) {
	if err := r.check(); err != nil {
		return simulation{}, err
	}
	s, err := newSimulation(r)
	if err != nil {
		return s, err
	}
	if !s.play(r.Inputs, observers) {
		return s, s.refusedTick(r.Inputs)
	}
	return s, r.Claim.compare(fullClaim(s.game.Result(), s.appleTicks))
}

// play reports whether the game took every tick of the log.
func (s *simulation) play(log Log, observers []Observer) (ok bool) {
	if len(observers) == 0 {
		s.appleTicks, ok = s.game.Play(log.text)
		return ok
	}
	for input := range log.All() {
		if input.Ticks == 0 {
			fate := s.game.Press(input.Key)
			for _, o := range observers {
				o.Pressed(s.game, input.Key, fate)
			}
		}
		for range input.Ticks {
			if !s.tick() {
				return false
			}
			for _, o := range observers {
				o.Ticked(s.game)
			}
		}
	}
	return true
}

// tick is [engine.Game.Tick], noting an apple.
func (s *simulation) tick() bool {
	length := s.game.Length()
	played := s.game.Tick()
	if s.game.Length() > length {
		s.appleTicks = append(s.appleTicks, s.game.Ticks())
	}
	return played
}

var endings = map[engine.Outcome]string{
	engine.Won:  "the snake filled the board",
	engine.Wall: "the snake hit a wall",
	engine.Self: "the snake hit itself",
}

// refusedTick explains why the game took no more ticks.
func (s *simulation) refusedTick(log Log) *Error {
	if !s.game.Started() {
		return refuse(ClockNotStarted, "a tick comes before the press that starts the clock; begin the log with R, U or D "+
			"(the snake opens heading right, so L starts nothing), and record no tick before that")
	}
	result := s.game.Result()
	return refuse(TicksAfterEnd, "the run ended on tick %d with outcome %s (%s), but the log goes on to tick %d; record no tick after the end",
		result.Ticks, result.Outcome, endings[result.Outcome], log.Ticks())
}
