// Package engine implements version 1 of the rules of Snake, as docs/rules.md
// states them.
//
// A board, a game number and the order of presses and ticks decide a run
// completely: the package has no I/O, clock or global state. Start a [Game]
// with [New], give it each key with [Game.Press], and call [Game.Tick] whenever
// your own clock ticks. Neither allocates. [Game.Play] runs a recorded log at
// full speed.
package engine
