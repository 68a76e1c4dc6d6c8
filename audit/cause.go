package audit

// Cause names a usual bug of clients. More may be added.
type Cause string

// Bugs in taking and logging presses.
const (
	FirstPressMissing  Cause = "first_press_missing"  // the snake sets off with no press
	PressOverwritten   Cause = "press_overwritten"    // a second press in a tick replaces the first
	UpDownSwapped      Cause = "up_down_swapped"      // U is logged for down, and D for up
	PressesLoggedLate  Cause = "presses_logged_late"  // after the tick on which they act
	PressesLoggedEarly Cause = "presses_logged_early" // a tick before they arrive
)

// Bugs in placing apples.
const (
	OwnRandomApples Cause = "own_random_apples" // the apples do not come from the rules' draw
	DrawModulo      Cause = "draw_modulo"       // the index is draw % free
	CellsByColumn   Cause = "cells_by_column"   // the free cells are listed column by column
	EatenOffByOne   Cause = "eaten_off_by_one"  // each apple takes a neighbouring draw
	DrawNotWrapped  Cause = "draw_not_wrapped"  // the draw's arithmetic is not cut to 32 bits
	IndexOffByOne   Cause = "index_off_by_one"  // the apple is on a neighbouring free cell
)

// Bugs in moving the snake.
const (
	CentreStart Cause = "centre_start" // the head opens in the middle of the board
	GrowthLate  Cause = "growth_late"  // the snake grows on the tick after it eats
	TailFatal   Cause = "tail_fatal"   // entering the tail's cell ends the run
	WallsWrap   Cause = "walls_wrap"   // the snake comes back in at the opposite wall
)

// Bugs in counting.
const (
	FlatTenPoints    Cause = "flat_ten_points"    // each apple scores 10
	FlatOnePoint     Cause = "flat_one_point"     // each apple scores 1
	WrongPoints      Cause = "wrong_points"       // each apple scores the same, but not the rules' "points"
	FatalTickMissing Cause = "fatal_tick_missing" // the tick on which the snake dies is left out
	TicksFromZero    Cause = "ticks_from_zero"    // the first tick is called 0
)

// unnamed is the cause of a bug that has no code. It is tried all the same, so that
// it is described, and so that it is not taken for a bug that has one.
const unnamed Cause = ""
