package replay

import (
	"fmt"

	"github.com/snakeproof/snakeproof/engine"
)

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
	if err := r.check(); err != nil {
		return Report{Verdict: Invalid, Code: err.Code, Detail: err.Detail}
	}
	if len(observers) > 0 {
		s := newSimulation(r)
		tookAll := s.playObserved(r.Inputs, observers)
		return newReport(s.game, r.fault(s.game, s.appleTicks, tookAll))
	}
	// No observer sees this game, so it stays on the stack.
	game, _ := r.Rules.NewGame(r.Board, r.Game) // All three have been checked.
	appleTicks, tookAll := game.Play(r.Inputs.text)
	return newReport(game, r.fault(game, appleTicks, tookAll))
}

func newReport(game *engine.Game, fault *Error) Report {
	if fault != nil {
		return Report{Verdict: Rejected, Code: fault.Code, Detail: fault.Detail, Result: game.Result()}
	}
	return Report{Verdict: Verified, Result: game.Result()}
}

// fault returns why the replay is rejected, or nil, given the game that has played
// its log and whether that took every tick.
func (r Replay) fault(game *engine.Game, appleTicks []int, tookAll bool) *Error {
	if !tookAll {
		return refusedTick(game, r.Inputs)
	}
	return r.Claim.compare(fullClaim(game.Result(), appleTicks))
}

// simulation is a game and the ticks on which its apples were eaten.
type simulation struct {
	game       *engine.Game
	appleTicks []int
}

// newSimulation opens the game of a replay that has passed checkSetup.
func newSimulation(r Replay) simulation {
	game, _ := r.NewGame()
	return simulation{game: game}
}

// playObserved plays a tick at a time, and reports whether the game took them all.
func (s *simulation) playObserved(log Log, observers []Observer) bool {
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
	apples := s.game.Apples()
	played := s.game.Tick()
	if s.game.Apples() > apples {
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
func refusedTick(game *engine.Game, log Log) *Error {
	if !game.Started() {
		return refuse(ClockNotStarted,
			"a tick comes before the press that starts the clock; "+
				"begin the log with %s, and record no tick before that",
			firstPresses(game))
	}
	result := game.Result()
	return refuse(TicksAfterEnd,
		"the run ended on tick %d with outcome %s (%s), but the log goes on to tick %d; record no tick after the end",
		result.Ticks, result.Outcome, endings[result.Outcome], log.Ticks())
}

// firstPresses names the presses that start a game's clock.
func firstPresses(game *engine.Game) string {
	heading, ok := game.Rules().Opening(game.Board()).Heading()
	if !ok {
		return "U, D, L or R"
	}
	return fmt.Sprintf("%s, %s or %s (the snake opens heading %s, so %s starts nothing)",
		heading, (heading+3)%4, (heading+1)%4, keyNames[heading], heading.Opposite())
}
