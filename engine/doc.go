// Package engine implements versions 1 and 2 of the rules of Snake, as docs/rules.md
// states them.
//
// A board, its [Rules], a game number and the order of presses and ticks decide a run
// completely: the package has no I/O, clock or global state. Start a [Game] with
// [Rules.NewGame], or with [New] for version 1. Give it each key with [Game.Press], and
// call [Game.Tick] whenever your own clock ticks. Neither allocates. [Game.Play] runs a
// recorded log at full speed.
package engine
