// Package receipt signs and checks receipts. A receipt is a service's signed
// word that it accepted a given replay, from a given player, at a given time,
// with a given result. Checking one needs neither the service nor a network.
//
// # Format
//
// A receipt is a signed note, as defined by [golang.org/x/mod/sumdb/note]: a
// text, a blank line, and one line for each Ed25519 signature of the text.
//
// The text is these eleven lines, in this order. Each ends in a line feed, and
// one space parts a name from its value.
//
//	snakeproof receipt v1
//	run ID
//	player ID
//	score NUMBER
//	length NUMBER
//	apples NUMBER
//	ticks NUMBER
//	last_apple_tick NUMBER
//	outcome won|wall|self|unfinished
//	submitted_at TIME
//	replay_sha256 HASH
//
// An ID is 1 to 128 URL-safe characters: ASCII letters, digits and "-._~". The
// player is named by id because names change and can be erased. A NUMBER is
// decimal, with no sign or leading zero. TIME is RFC 3339 in UTC, with exactly
// six decimals. HASH is the SHA-256 of the canonical replay, as 64 lower-case
// hexadecimal digits. So each receipt has exactly one text.
//
// A signature line is an em dash (U+2014), a space, the key's name, a space, and
// the base64 of 68 bytes: the key's 4-byte id, then the signature.
//
// A verifier key is NAME+ID+KEY. KEY is the base64 of the byte 1 followed by the
// 32-byte public key. ID is, in hexadecimal, the first 4 bytes of the SHA-256 of
// the name, a line feed and those 33 bytes. A signer key is
// PRIVATE+KEY+NAME+ID+KEY, with the 32-byte seed in place of the public key.
//
// # Worked example
//
// This canonical replay:
//
//	{"version":1,"board":"12x12","game":914,"clock":"steady","inputs":"R7D6","claim":{"score":4,"outcome":"wall"}}
//
// signed with the key whose seed is the bytes 0, 1, ... 31, and whose verifier key is:
//
//	snakeproof+ebe30571+AQOhB7/zzhC+HXDdGOdLwJln5NYwm6UNXx3chmQSVTG4
//
// has this receipt:
//
//	snakeproof receipt v1
//	run example-run
//	player example-player
//	score 4
//	length 4
//	apples 1
//	ticks 13
//	last_apple_tick 8
//	outcome wall
//	submitted_at 2026-12-25T09:30:00.250000Z
//	replay_sha256 07fb30187e92fd9ab3c81b78209424222cbeb0b28f957a63647e224aa568d9dd
//
//	— snakeproof 6+MFcaQXgOmWoxfqh6P9kt7M3DS6CmN7NxoaxzKSuE5AdcbQcEc2a9XyrR79UpA5uk4rZe4yszLW8VQcBt0oTdBiAAA=
package receipt
