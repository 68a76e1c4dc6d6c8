package ledger

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"
)

const (
	maxNameLength       = 32
	maxReasonLength     = 2000
	maxExternalIDLength = 200
)

// cleanName returns a name as it will be shown, under the PRECIS Nickname profile.
func cleanName(given string) (string, error) {
	if strings.TrimSpace(given) == "" {
		return "", Refuse(InvalidName, "name is missing: give 1 to %d characters", maxNameLength)
	}
	// Normalising can multiply a text, so one that could never fit is not normalised.
	if len(given) > 32*maxNameLength {
		return "", Refuse(InvalidName, "name has %d bytes: shorten it to %d characters", len(given), maxNameLength)
	}
	// JSON decoding has by now turned bad UTF-8 and lone surrogates into U+FFFD.
	if strings.ContainsRune(given, utf8.RuneError) {
		return "", Refuse(InvalidName, "name is not valid Unicode: send the request as UTF-8")
	}
	name, err := precis.Nickname.String(given)
	if err != nil {
		for _, r := range given {
			if !precis.Nickname.Allowed().Contains(r) {
				return "", Refuse(InvalidName, "name may not hold the character %U: leave out control, invisible and joining characters", r)
			}
		}
		return "", Refuse(InvalidName, "name is not allowed by the PRECIS Nickname profile: leave out control, invisible and joining characters")
	}
	if !strings.ContainsFunc(name, isVisible) {
		return "", Refuse(InvalidName, "name would show as blank: give at least one visible character")
	}
	if n := utf8.RuneCountInString(name); n > maxNameLength {
		return "", Refuse(InvalidName, "name has %d characters: shorten it to %d", n, maxNameLength)
	}
	return name, nil
}

func isVisible(r rune) bool {
	const brailleBlank = '\u2800'
	return r != brailleBlank && !unicode.IsSpace(r) && !unicode.IsMark(r)
}

// nameKey is equal for names that differ only in case or normalisation. The profile's own
// comparison only lowers case, which would tell Straße from STRASSE, and σ from ς.
func nameKey(name string) string {
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
}

// playerName is [cleanName] for a name that the public will see.
func (l *Ledger) playerName(given string) (string, error) {
	name, err := cleanName(given)
	if err == nil && l.blocked.blocks(name) {
		return "", Refuse(InvalidName, "this name is not allowed here: choose another")
	}
	return name, err
}

// blocklist matches whole words unless told otherwise, so that innocent names are not caught by what they contain.
type blocklist []blockedWord

type blockedWord struct {
	word                string
	anyBefore, anyAfter bool
}

func newBlocklist(patterns []string) blocklist {
	var list blocklist
	for _, pattern := range patterns {
		if word := strings.Join(wordsOf(pattern), ""); word != "" {
			list = append(list, blockedWord{word, strings.HasPrefix(pattern, "*"), strings.HasSuffix(pattern, "*")})
		}
	}
	return list
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(nameKey(name), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
}

// blocks tries each word of a name, and the whole with its spaces and punctuation taken out.
func (list blocklist) blocks(name string) bool {
	words := wordsOf(name)
	words = append(words, strings.Join(words, ""))
	return slices.ContainsFunc(list, func(b blockedWord) bool { return slices.ContainsFunc(words, b.matches) })
}

func (b blockedWord) matches(word string) bool {
	switch {
	case b.anyBefore && b.anyAfter:
		return strings.Contains(word, b.word)
	case b.anyBefore:
		return strings.HasSuffix(word, b.word)
	case b.anyAfter:
		return strings.HasPrefix(word, b.word)
	default:
		return word == b.word
	}
}

// checkText refuses free text that is blank, too long, or unsafe to store and print.
func checkText(field, text string, maxLength int) error {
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

func checkReason(reason string) error { return checkText("reason", reason, maxReasonLength) }
