package model

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxReasonLength = 2000

// CheckReason is [CheckText] for the reason given with a complaint or a ruling.
func CheckReason(reason string) error { return CheckText("reason", reason, maxReasonLength) }

// CheckClient refuses a label for a run's program that could not be shown as it is. It may be empty.
func CheckClient(label string) error {
	unprintable := func(r rune) bool { return r == utf8.RuneError || !unicode.IsPrint(r) }
	if utf8.RuneCountInString(label) > 64 || strings.ContainsFunc(label, unprintable) {
		return Refuse(InvalidParameter, "client must be at most 64 printable characters, such as mygame/1.4.0")
	}
	return nil
}

// CheckLine is [CheckText] for a name or a title, which must be one line.
func CheckLine(field, text string, maxLength int) error {
	err := CheckText(field, text, maxLength)
	breaksLine := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }
	if err == nil && strings.ContainsFunc(text, breaksLine) {
		return Refuse(InvalidParameter, "%s must be one line", field)
	}
	return err
}

// CheckText refuses free text that is blank, too long, or unsafe to store and print.
func CheckText(field, text string, maxLength int) error {
	if strings.TrimSpace(text) == "" {
		return Refuse(InvalidParameter, "%s is missing: give 1 to %d characters", field, maxLength)
	}
	if n := utf8.RuneCountInString(text); n > maxLength {
		return Refuse(InvalidParameter, "%s has %d characters: shorten it to %d", field, n, maxLength)
	}
	for _, r := range text {
		if r == utf8.RuneError {
			return Refuse(InvalidParameter, "%s is not valid Unicode: send the request as UTF-8", field)
		}
		if unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r) {
			return Refuse(InvalidParameter, "%s may not hold the control character %U", field, r)
		}
	}
	return nil
}
