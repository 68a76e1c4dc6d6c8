package replay

import (
	"fmt"
	"strconv"
	"unicode/utf8"
)

// Code is the stable name of a reason to refuse a replay.
type Code string

// The codes of a document that cannot be read, whose verdict is [Invalid].
const (
	Malformed          Code = "malformed"
	UnsupportedVersion Code = "unsupported_version"
	InvalidField       Code = "invalid_field"
	InvalidInputs      Code = "invalid_inputs"
	NoTicks            Code = "no_ticks"
	TooLarge           Code = "too_large"
)

// The codes of a replay that was simulated and [Rejected].
const (
	ClockNotStarted Code = "clock_not_started"
	TicksAfterEnd   Code = "ticks_after_end"
	ClaimMismatch   Code = "claim_mismatch"
)

// Error is the reason why a replay was refused. Functions return it as *Error.
type Error struct {
	Code Code
	// Detail tells a client's author what to change. It is one short line, in
	// which text from the document is quoted.
	Detail string
}

// Error returns the code and the detail.
func (e *Error) Error() string { return string(e.Code) + ": " + e.Detail }

func refuse(code Code, format string, args ...any) *Error {
	return &Error{code, fmt.Sprintf(format, args...)}
}

func tooManyBytes(limit int) *Error {
	size := fmt.Sprintf("%d bytes", limit)
	if limit > 0 && limit%(1<<20) == 0 {
		size = fmt.Sprintf("%d MiB", limit>>20)
	}
	return refuse(TooLarge,
		"the replay is over %s after decompression; a log is shortest as text, such as \"R7D6\"", size)
}

// maxQuoted is the most bytes of one piece of a document that a message repeats.
const maxQuoted = 32

// quote makes text from a document safe to show: quoted, with control
// characters escaped, and cut short.
func quote(text []byte) string {
	if len(text) <= maxQuoted {
		return strconv.Quote(string(text))
	}
	cut := maxQuoted
	for cut > maxQuoted-utf8.UTFMax && !utf8.RuneStart(text[cut]) {
		cut--
	}
	return strconv.Quote(string(text[:cut])) + "..."
}

// quoteFirst quotes the first character of text.
func quoteFirst(text []byte) string {
	_, size := utf8.DecodeRune(text)
	return quote(text[:size])
}
