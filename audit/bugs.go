package audit

import (
	"slices"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// A bug is a usual mistake of clients, with the forms in which people write it.
type bug struct {
	cause Cause // unnamed if it is left out
	// condition completes "The claim holds if", and cure completes "To fix it,".
	condition, cure string
	forms           []form
	// rareForms give way to any ordinary bug that matches.
	rareForms []form
	// possible, if set, rules the bug out without a trial.
	possible func(*diagnosis) bool
	// convincing, if set, is what a trial must show beyond reproducing the claim.
	convincing func(*diagnosis, playout) bool
	priority   priority
	// outranks lists bugs that often match by chance when this one is at fault.
	outranks []Cause
}

// A form gives the run as a client with one form of a bug would have seen it. It
// may give up, and return false, once that run is sure to differ from the claim.
type form func(*diagnosis) (playout, bool)

// priority decides between bugs that both reproduce a claim.
type priority int

const (
	lastResort priority = iota - 2
	rare
	ordinary
)

const (
	scoringCure = "add the snake's new length for each apple"
	lengthCure  = "claim a length that includes the cells that the snake has yet to grow"
	openingCure = "put the head at (floor(W/3), floor(H/2)), counting from 0, " +
		"with the body in the two cells to its left"
)

// knownBugs are tried in order. Those that can follow a long run to its end before
// they fail come late, so that they do not use up the others' budget.
var knownBugs = []bug{
	{
		cause:     FlatTenPoints,
		condition: "each apple scores a flat ten points",
		cure:      scoringCure,
		forms:     []form{scoredAt(10)},
		outranks:  []Cause{WrongPoints},
	},
	{
		cause:     FlatOnePoint,
		condition: "each apple scores one point",
		cure:      scoringCure,
		forms:     []form{scoredAt(1)},
		outranks:  []Cause{WrongPoints},
	},
	{
		cause:      WrongPoints,
		condition:  "each apple scores another number of points",
		cure:       scoringCure,
		forms:      []form{scoredAsClaimed},
		possible:   func(d *diagnosis) bool { return d.replay.Rules.Points != 0 },
		convincing: notOneApple,
	},
	{
		condition: "the apples are worth other points",
		cure:      scoringCure,
		rareForms: []form{scoredAt(0), scoredAsClaimed},
	},
	{
		condition: "the length is only the cells that the snake is on",
		cure:      lengthCure,
		forms:     []form{owedUncounted},
	},
	{
		condition: "each apple scores the length that the snake had before it",
		cure:      scoringCure,
		rareForms: []form{oldLengthScored},
	},
	{
		cause:     TicksFromZero,
		condition: "the first tick is called 0",
		cure:      "number the ticks from 1, by counting each before the snake moves",
		forms:     []form{appleTicksFromZero, allTicksFromZero},
	},
	{
		cause:     FatalTickMissing,
		condition: "the tick on which the snake dies is left out",
		cure:      "log and count each tick, with the presses before it, before you test for a crash",
		forms:     []form{fatalTickUncounted, fatalTickUnlogged()},
		rareForms: []form{
			fatalTickUnlogged(engine.Up), fatalTickUnlogged(engine.Right),
			fatalTickUnlogged(engine.Down), fatalTickUnlogged(engine.Left),
		},
	},
	{
		condition: "the client goes on logging ticks after the run has ended",
		cure:      "stop the clock on the tick that ends the run",
		forms:     []form{ticksAfterEndIgnored},
	},

	{
		cause: FirstPressMissing,
		condition: "the log begins with a press straight ahead: the client seems to set off without a press, " +
			"or not to log the first one",
		cure:     "wait for a press before the first tick, and log it",
		forms:    rewritten(pressAheadFirst),
		possible: func(d *diagnosis) bool { return d.report.Code == replay.ClockNotStarted },
	},
	{
		cause:     UpDownSwapped,
		condition: "U and D are swapped",
		cure:      "write U for y-1, since y grows downward",
		forms:     rewritten(swapUpAndDown),
	},
	{
		cause:     PressesLoggedLate,
		condition: "each press comes a tick earlier: the client seems to log presses a tick late",
		cure:      "log each press before the tick that follows it",
		forms:     rewritten(pressEarlier, dropFirstTick),
	},
	{
		cause:     PressesLoggedEarly,
		condition: "each press comes a tick later: the client seems to log presses a tick early",
		cure:      "count each tick before you log the next press",
		forms:     rewritten(pressLater, pressLaterAfterOpening, addFirstTick),
	},
	{
		cause:     CentreStart,
		condition: "the snake starts in the centre of the board",
		cure:      openingCure,
		forms:     []form{openingAt(centre)},
		rareForms: []form{openingAt(centreRoundedDown), openingAt(bodyCentred)},
	},
	{
		condition: "the snake starts one cell away from its place",
		cure:      openingCure,
		forms:     openingsOffByOne(),
	},
	{
		condition: "the snake starts somewhere else",
		cure:      openingCure,
		rareForms: []form{openingFromFirstApple(false), openingFromFirstApple(true)},
		possible:  func(d *diagnosis) bool { return len(d.replay.Claim.AppleTicks) >= fewApples },
	},

	{
		cause:      DrawModulo,
		condition:  "an apple's index is draw % free",
		cure:       "take floor(draw * free / 2^32)",
		forms:      placed(indexed(modulo)),
		convincing: applesConfirmed,
	},
	{
		cause:      CellsByColumn,
		condition:  "the free cells are listed column by column",
		cure:       "list them in reading order, with y in the outer loop",
		forms:      placed(listedByColumn),
		convincing: applesConfirmed,
	},
	{
		cause:      EatenOffByOne,
		condition:  "the count of apples in the draw is off by one",
		cure:       "multiply 0x9E3779B9 by 1 for the opening apple, by 2 for the next, and so on",
		forms:      placed(drawnWith(nextDraw), drawnWith(previousDraw), drawnWith(staleDraw)),
		convincing: applesConfirmed,
	},
	{
		cause:     DrawNotWrapped,
		condition: "the arithmetic of the draw is not cut to 32 bits",
		cure: "keep only the low 32 bits of the sum and of each product: mask with 0xFFFFFFFF, " +
			"or in JavaScript use Math.imul and >>> 0",
		forms: placed(drawnWith(wideSum), drawnWith(carryKept), drawnWith(wideThroughout),
			drawnWith(drawInDoubles[int32]), drawnWith(drawInDoubles[uint32])),
		convincing: applesConfirmed,
	},
	{
		condition:  "the shifts in mix copy the sign bit",
		cure:       "use unsigned integers, or >>> in JavaScript and Java",
		forms:      placed(drawnWith(drawWithSignedShifts)),
		convincing: applesConfirmed,
	},
	{
		condition:  "the game number goes into the draw without being mixed",
		cure:       "call mix twice, as in mix(mix(game) + 0x9E3779B9 * (eaten + 1))",
		forms:      placed(drawnWith(gameNotMixed)),
		convincing: applesConfirmed,
	},
	{
		cause:     IndexOffByOne,
		condition: "an apple's index among the free cells is off by one",
		cure: "round draw * free / 2^32 down, and count the free cells from 0; " +
			"in a list that counts from 1, add 1",
		forms: placed(indexMoved(-1, clamp), indexMoved(-1, wrap), indexMoved(+1, clamp), indexMoved(+1, wrap),
			indexed(rounded), indexed(scaledToLast)),
		convincing: applesConfirmed,
	},
	{
		cause:     GrowthLate,
		condition: "the snake grows on the tick after it eats",
		cure:      "keep the tail on the tick that eats the apple, and only then place the next apple",
		// A length that lags behind may also find its way into the score, and into the draw.
		forms: played(variant{change: growLate}, variant{change: growLate, recount: scoreOldLength},
			variant{change: growLate, place: drawnWith(staleDraw)},
			variant{change: growLate, place: drawnWith(staleDraw), recount: scoreOldLength}),
		convincing: growthConfirmed,
	},

	{
		cause:     PressOverwritten,
		condition: "a later press in a tick overwrites an earlier one",
		cure:      "put presses in a queue, in which two wait for consecutive ticks",
		forms:     rewritten(keepLastPress, keepLastAllowedPress, keepLastTurn),
		possible:  func(d *diagnosis) bool { return d.rules.twoPressesInATick },
		// One tick with two presses can mimic each: UD goes down, a queued turn puts a
		// crash off by a tick, and one in the first few ticks looks like another opening.
		outranks: []Cause{UpDownSwapped, FatalTickMissing, CentreStart, unnamed},
	},
	{
		cause:     WallsWrap,
		condition: "the snake passes through a wall and comes back in at the opposite one",
		cure:      "end the run, with the outcome wall, when the target is off the board",
		forms:     ruled(func(r *engine.Rules) { r.Wrap = true }),
		possible:  func(d *diagnosis) bool { return d.report.Result.Outcome == engine.Wall },
	},
	{
		condition: "one of the replay's rules is turned off",
		forms: slices.Concat(ruled(func(r *engine.Rules) { r.Wrap = false }),
			ruled(func(r *engine.Rules) { r.GrowLate = false }), ruled(func(r *engine.Rules) { r.SolidTail = false })),
	},
	{
		cause:     TailFatal,
		condition: "the snake dies when it enters its tail's cell",
		cure:      "leave the tail out of the test for a crash, since it moves away on the same tick",
		forms:     ruled(func(r *engine.Rules) { r.SolidTail = true }),
		possible:  func(d *diagnosis) bool { return d.replay.Claim.Outcome == engine.Self },
		// A snake that has just entered its tail's cell is often one tick from a real
		// crash, but a run seldom ends on that very cell by chance.
		outranks: []Cause{FatalTickMissing},
	},
	{
		condition:  "each apple adds another number of cells",
		cure:       "grow by one cell for each apple",
		rareForms:  everyGrowth(),
		possible:   func(d *diagnosis) bool { return len(d.rules.apples) > 0 },
		convincing: growthConfirmed,
	},
	{
		cause: OwnRandomApples,
		condition: "the apples come from random numbers of the client's own, " +
			"or from a draw that is wrong in some unusual way",
		cure:       "place each apple with draw(game, eaten), and check it against the values in /docs/integrating",
		forms:      []form{clientsApples},
		convincing: applesUnrelated,
		priority:   lastResort,
	},
}

func growLate(r *engine.Rules) { r.GrowLate = true }

func everyGrowth() (forms []form) {
	for growth := 1; growth <= engine.MaxGrowth; growth++ {
		forms = append(forms, ruled(func(r *engine.Rules) { r.Growth = growth })...)
	}
	return forms
}
