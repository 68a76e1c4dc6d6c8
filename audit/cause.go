package audit

import (
	"fmt"
	"reflect"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Cause names a usual bug of clients. More may be added.
type Cause string

// The causes, in the order in which they are tried.
const (
	FlatTenPoints      Cause = "flat_ten_points"      // each apple scores 10
	FirstPressMissing  Cause = "first_press_missing"  // the snake sets off with no press
	PressOverwritten   Cause = "press_overwritten"    // a second press in a tick replaces the first
	UpDownSwapped      Cause = "up_down_swapped"      // U is logged for down, and D for up
	PressesLoggedLate  Cause = "presses_logged_late"  // after the tick on which they act
	PressesLoggedEarly Cause = "presses_logged_early" // a tick before they arrive
)

// maxRewrittenSteps bounds the ticks plus presses of a log that is rewritten, and
// so the work that one hostile replay can cause. A full 30x30 tour is within it.
const maxRewrittenSteps = 500_000

// suspects are the bugs that make a log differ from what the client played. Each
// rewrite turns the log into what one form of that bug would have played.
var suspects = []struct {
	cause    Cause
	advice   string
	rewrites []func(timeline) timeline
}{
	{
		FirstPressMissing,
		"the log begins with R: the client seems to set off without a press, or not to log the first one",
		[]func(timeline) timeline{pressRightFirst},
	},
	{
		PressOverwritten,
		"a later press in a tick overwrites an earlier one: the client seems to lack the queue, in which two presses wait for consecutive ticks",
		[]func(timeline) timeline{keepLastPress, keepLastAllowedPress, keepLastTurn},
	},
	{
		UpDownSwapped,
		"U and D are swapped: y grows downward, so U is y-1",
		[]func(timeline) timeline{swapUpAndDown},
	},
	{
		PressesLoggedLate,
		"each press comes a tick earlier: the client seems to log presses a tick late, and must log each before the tick that follows it",
		[]func(timeline) timeline{pressEarlier, dropFirstTick},
	},
	{
		PressesLoggedEarly,
		"each press comes a tick later: the client seems to log presses a tick early, and must count each tick before it logs the next press",
		[]func(timeline) timeline{pressLater, pressLaterAfterOpening, addFirstTick},
	},
}

// diagnose looks for a bug under which the rejected replay would verify.
func diagnose(r replay.Replay, report replay.Report) (cause *Cause, detail string) {
	if reflect.ValueOf(r.Claim).IsZero() {
		return nil, "With no claim to reproduce, no client bug can be named."
	}
	if verifiesAtTenPoints(r, report.Result) {
		return new(FlatTenPoints), "The claim holds at a flat ten points an apple, but each apple is worth the length that it makes: 4, 5, 6 and so on."
	}
	if r.Inputs.Ticks()+r.Inputs.Presses() > maxRewrittenSteps {
		return nil, fmt.Sprintf("The log has over %d ticks and presses, so the usual bugs in logging were not tried.", maxRewrittenSteps)
	}
	logged := timelineOf(r.Inputs)
	for _, suspect := range suspects {
		for _, rewrite := range suspect.rewrites {
			played, err := rewrite(logged).log()
			if err != nil {
				continue // it lost its only tick
			}
			mended := r
			mended.Inputs = played
			if mended.Verify().Verdict == replay.Verified {
				return &suspect.cause, "The claim holds if " + suspect.advice + "." + describeFork(r, mended)
			}
		}
	}
	return nil, "None of the usual client bugs reproduces the claim."
}

func verifiesAtTenPoints(r replay.Replay, result engine.Result) bool {
	if r.Claim.Score == nil || *r.Claim.Score != 10*result.Apples {
		return false
	}
	r.Claim.Score = nil
	return r.Verify().Verdict == replay.Verified
}
