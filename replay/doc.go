// Package replay reads, writes, records and verifies versions 1 and 2 of the
// replay format, which docs/replay-format.md specifies.
//
// A replay is one JSON object:
//
//	{"version":1,"board":"12x12","game":914,"clock":"steady","inputs":"R7D6","claim":{"score":4,"outcome":"wall"}}
//
// The board and the game number fix the opening and the apples. In the input
// log a letter is a press and a number is that many ticks, so R7D6 is: press
// right, seven ticks, press down, six ticks. The claim is what the client
// believes happened. It is never trusted, only compared. Version 2 adds an
// object of [engine.Rules].
//
// [Parse] reads one replay and [Split] a file of many. [Replay.Verify]
// simulates a replay and gives the verdict. [Replay.Canonical] writes the one
// form that is stored and hashed. A [Recorder] makes a replay from live play.
package replay
