package replay

import (
	"bytes"
	"math"
)

// maxCount is the largest number that a claim may hold: past it, JavaScript
// could not read the canonical form exactly.
const maxCount = min(1<<53-1, math.MaxInt)

func isCount(n int64) bool { return 0 <= n && n <= maxCount }

// wholeNumber reads a decimal number that has no fractional part, however it is
// written: 914, 914.0 or 9.14e2. It works on the digits, as a float would round
// a fraction away. One too large for any field comes back as some such number.
func wholeNumber(text []byte) (n int64, ok bool) {
	const huge = 1 << 53
	if digits, rest := cutDigits(text); len(rest) == 0 { // nearly always
		for _, digit := range digits {
			n = min(n*10+int64(digit-'0'), huge)
		}
		return n, len(digits) > 0
	}
	text, negative := bytes.CutPrefix(text, []byte("-"))
	integer, text := cutDigits(text)
	var fraction []byte
	if rest, found := bytes.CutPrefix(text, []byte(".")); found {
		if fraction, text = cutDigits(rest); len(fraction) == 0 {
			return 0, false
		}
	}
	exponent, ok := readExponent(text)
	if !ok || len(integer) == 0 {
		return 0, false
	}

	beforePoint := len(integer) + exponent
	for _, digits := range [...][]byte{integer, fraction} {
		for _, digit := range digits {
			if beforePoint > 0 {
				n = min(n*10+int64(digit-'0'), huge)
			} else if digit != '0' {
				return 0, false
			}
			beforePoint--
		}
	}
	for ; beforePoint > 0 && 0 < n && n < huge; beforePoint-- {
		n *= 10
	}
	if negative {
		n = -n
	}
	return n, true
}

// readExponent reads an empty text or one such as "e-2".
func readExponent(text []byte) (exponent int, ok bool) {
	if len(text) == 0 {
		return 0, true
	}
	if toLower(text[0]) != 'e' {
		return 0, false
	}
	text, negative := bytes.CutPrefix(text[1:], []byte("-"))
	if !negative {
		text = bytes.TrimPrefix(text, []byte("+"))
	}
	digits, rest := cutDigits(text)
	for _, digit := range digits {
		exponent = min(exponent*10+int(digit-'0'), 2*MaxBytes) // past every digit of any number
	}
	if negative {
		exponent = -exponent
	}
	return exponent, len(digits) > 0 && len(rest) == 0
}

func cutDigits(text []byte) (digits, rest []byte) {
	i := 0
	for i < len(text) && isDigit(text[i]) {
		i++
	}
	return text[:i], text[i:]
}
