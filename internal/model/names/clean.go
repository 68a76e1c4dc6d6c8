// Package names decides which names are allowed, and which of them count as the same.
package names

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// MaxLength is the most code points that a name can have.
const MaxLength = 32

// Clean returns a name as it will be shown. The text of an error is written for the player.
//
// It follows the PRECIS Nickname profile (RFC 8266), but allows the ordinary names that the profile's
// rules for domain names refuse: emoji sequences, lone Korean letters, middle dots and the like.
func Clean(given string) (string, error) {
	// Normalising can multiply a text, so one that could never fit is not normalised.
	if len(given) > 32*MaxLength {
		return "", fmt.Errorf("name has %d bytes: shorten it to %d characters", len(given), MaxLength)
	}
	if strings.TrimSpace(given) == "" {
		return "", fmt.Errorf("name is missing: give 1 to %d characters", MaxLength)
	}
	// This also finds bad UTF-8, and what JSON decoding has made of it.
	if strings.ContainsRune(given, utf8.RuneError) {
		return "", errors.New("name is not valid Unicode: send the request as UTF-8")
	}
	name := normalize(dropStraySelectors(given))
	if err := checkCharacters(name); err != nil {
		return "", err
	}
	if !strings.ContainsFunc(name, isVisible) {
		return "", errors.New("name would show as blank: give at least one visible character")
	}
	if n := utf8.RuneCountInString(name); n > MaxLength {
		if uniseg.GraphemeClusterCount(name) < n {
			return "", fmt.Errorf(
				"name has %d characters, counting each part of an emoji or a letter: shorten it to %d", n, MaxLength)
		}
		return "", fmt.Errorf("name has %d characters: shorten it to %d", n, MaxLength)
	}
	return name, nil
}

// normalize applies NFKC and leaves single spaces between words. It spares what NFKC would spoil:
// Korean letters that stand alone, and characters such as ™ whose variation selector picks their shape.
func normalize(text string) string {
	var out, pending []byte
	runes := []rune(text)
	for i, r := range runes {
		if isLoneJamo(r) || isSelector(at(runes, i+1)) {
			out = utf8.AppendRune(append(out, norm.NFKC.Bytes(pending)...), r)
			pending = pending[:0]
		} else {
			pending = utf8.AppendRune(pending, r)
		}
	}
	out = append(out, norm.NFKC.Bytes(pending)...)
	return strings.Join(strings.FieldsFunc(string(out), func(r rune) bool { return unicode.Is(unicode.Zs, r) }), " ")
}

// dropStraySelectors removes variation selectors that select nothing. Phones leave them behind when
// an emoji is deleted, and a player can neither see nor remove them.
func dropStraySelectors(text string) string {
	var kept []rune
	runes := []rune(text)
	for i, r := range runes {
		if !isSelector(r) || selects(at(runes, i-1), r, at(runes, i+1)) {
			kept = append(kept, r)
		}
	}
	return string(kept)
}

func checkCharacters(name string) error {
	runes := []rune(subdivisionFlag.ReplaceAllString(name, blackFlag))
	for i, r := range runes {
		reason := objection(r)
		if reason == "" || isSelector(r) || joins(runes, i) {
			continue
		}
		place := "at the start"
		if i > 0 {
			place = "after “" + string(runes[:i]) + "”"
		}
		return fmt.Errorf("name has %s (%U) %s: leave it out", reason, r, place)
	}
	return nil
}

// objection says what is wrong with a character that stands alone, or is empty if nothing is.
func objection(r rune) string {
	switch {
	case r == '\t':
		return "a tab"
	case strings.ContainsRune("\n\v\f\r\u0085\u2028\u2029", r):
		return "a line break"
	case unicode.IsControl(r):
		return "a control character"
	case unicode.Is(unicode.Bidi_Control, r):
		return "an invisible character that changes the direction of text"
	case isInvisible(r):
		return "an invisible character"
	case unicode.Is(unicode.Cf, r):
		return fmt.Sprintf("the formatting character “%c”", r)
	case unicode.Is(unicode.Co, r):
		return fmt.Sprintf("“%c”, a private symbol that other devices cannot show", r)
	case !unicode.IsGraphic(r) && !isEmoji(r):
		return fmt.Sprintf("“%c”, a character that this service does not know", r)
	}
	return ""
}
