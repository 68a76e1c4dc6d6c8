package limits

import "time"

// Class is the kind of cost that a route has.
type Class int

const (
	// Probe costs next to nothing, and counts against no rate limit.
	Probe Class = iota
	// Page is a page, an asset or the OpenAPI file. It counts against no rate limit, and has a share of its own.
	Page
	// Read is a query whose answer is encoded for the occasion.
	Read
	// Download is a query whose answer is sent much as it is stored.
	Download
	// Analysis simulates a replay and stores nothing.
	Analysis
	// Write is a short transaction.
	Write
	// NewToken is a write that gives out a token, which any number of addresses may ask for.
	NewToken
	// Erasure is a write that deletes an account, and may take long.
	Erasure
	// Submission simulates a player's replay and stores it.
	Submission
	// Report is a report of progress. It has an allowance of its own, so that a classroom's reports do not use up
	// the requests of its address.
	Report

	// longReport is a Report that is larger than a game sends at once.
	longReport
	// lookUp is the look-up of a request's token.
	lookUp
)

// Counted reports whether requests of the class count against the operator's rate limits.
func (c Class) Counted() bool { return c != Probe && c != Page }

// bound is how much may be in progress for each client, and for all together. Zero is no bound.
type bound struct{ each, all int }

// rules say what a class of request may have, and what it costs.
type rules struct {
	// turns bounds the requests in progress. patience, if set, replaces the usual wait for one.
	turns    bound
	patience time.Duration
	// ofPlayer gives the turns to players, not addresses, so that one pupil's backlog delays no classmate.
	ofPlayer bool
	// cores bounds the calls of [Pass.Compute] in progress, for each address.
	cores bound
	// perPart is charged for each part of the answer, and perByte for each byte that is sent or held in memory.
	// They estimate the work of the service and Postgres. The clock would also count waits that are not the
	// client's doing.
	perPart, perByte time.Duration
}

const (
	// These are about what a byte costs: to be copied, to be compressed and stored, and to be read from a list,
	// encoded and shown on a page.
	copied, stored, encoded = 10 * time.Nanosecond, 50 * time.Nanosecond, 200 * time.Nanosecond
	// These are about what it costs to answer with nothing, to make a query, and to commit a short transaction.
	answered, queried, committed = 100 * time.Microsecond, 300 * time.Microsecond, 500 * time.Microsecond

	usualPatience, writePatience = 2 * time.Second, 10 * time.Second
)

// rules is the one table of what each class may have. Whatever goes by share or one is unbounded without rate limits.
func (c Config) rules() map[Class]rules {
	one, reads := min(1, c.share(1)), c.share(2)
	quarter, half := max(1, c.Simulations/4), max(1, c.Simulations/2)
	return map[Class]rules{
		Page:     {turns: bound{each: one}, perPart: answered, perByte: copied},
		lookUp:   {turns: bound{each: reads}},
		Read:     {turns: bound{each: reads}, perByte: encoded},
		Download: {turns: bound{each: reads}, perPart: queried, perByte: copied},
		Analysis: {turns: bound{each: reads}, cores: bound{quarter, half}, perByte: copied},

		Write:    {turns: bound{each: max(1, c.Writers-1)}, patience: writePatience, perPart: committed},
		NewToken: {turns: bound{reads / 2, reads}, patience: 2 * usualPatience, perPart: committed},
		Erasure:  {turns: bound{each: one}, patience: writePatience, perPart: committed},

		Submission: {
			turns: bound{each: one * quarter}, ofPlayer: true,
			cores: bound{one * max(reads, half), c.Simulations}, perByte: stored,
		},
		longReport: {turns: bound{each: one}, ofPlayer: true, cores: bound{each: one}, perPart: answered},
	}
}
