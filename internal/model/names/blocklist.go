package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Blocklist holds words that names may not contain. The zero value blocks nothing.
type Blocklist struct{ words []blockedWord }

type blockedWord struct {
	letters             []letter
	anyBefore, anyAfter bool
}

// A letter is one character of a blocked word, with the forms that stand for it in an unmasked name.
type letter struct {
	kind  kind
	forms []string
}

// A word ends where the kind of character changes.
type kind int

const (
	separator kind = iota
	alphabetic
	digit
	symbol
)

func kindOf(r rune) kind {
	switch {
	case unicode.IsSpace(r) || unicode.IsPunct(r):
		return separator
	case unicode.IsLetter(r) || unicode.IsMark(r):
		return alphabetic
	case unicode.IsDigit(r):
		return digit
	}
	return symbol
}

// unspacedScripts are written with no spaces between words.
var unspacedScripts = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo, unicode.Yi, unicode.Thai, unicode.Lao,
	unicode.Khmer, unicode.Myanmar, unicode.Tibetan, unicode.Javanese, unicode.Balinese, unicode.Tai_Le,
	unicode.New_Tai_Lue, unicode.Tai_Tham, unicode.Tai_Viet,
}

// isUnspaced reports whether a word may start or end next to r with nothing to show it.
func isUnspaced(r rune) bool {
	const longVowel = 'ー' // Both kinds of kana use it, so it belongs to neither script.
	return r == longVowel || unicode.In(r, unspacedScripts...)
}

// NewBlocklist returns a list that matches whole words, so that innocent names are not caught by what they
// contain. A * at either end of a pattern stands for any text. In a script without spaces, a word matches anywhere.
func NewBlocklist(patterns []string) Blocklist {
	var list Blocklist
	for _, pattern := range patterns {
		if word := newBlockedWord(pattern); len(word.letters) > 0 {
			list.words = append(list.words, word)
		}
	}
	return list
}

func newBlockedWord(pattern string) (word blockedWord) {
	for _, r := range Fold(withoutInvisible(pattern)) {
		isOpenEnd := r == '*' || isUnspaced(r)
		if len(word.letters) == 0 && isOpenEnd {
			word.anyBefore = true
		}
		if kindOf(r) != separator {
			word.letters = append(word.letters, letter{kindOf(r), formsOf(r)})
			word.anyAfter = false
		}
		word.anyAfter = word.anyAfter || isOpenEnd
	}
	return word
}

// asciiLookalikes works in one direction only, so that blocking "mail" spares "mall", and "corn" spares "com".
var asciiLookalikes = map[string][]string{"i": {"I", "1", "|"}, "l": {"I", "1", "|"}, "o": {"0"}, "m": {"rn"}}

func formsOf(r rune) []string {
	lower := unmask(string(r))
	return append([]string{lower, unmask(string(unicode.ToUpper(r)))}, asciiLookalikes[lower]...)
}

// unmask replaces each character with the lower-case one that it looks like.
// A plain stroke, which could be read as i or as l, becomes I.
func unmask(name string) string {
	hasLower := strings.ContainsFunc(name, unicode.IsLower)
	var out strings.Builder
	for _, r := range name {
		like := norm.NFC.String(prototypes(string(r)))
		first, _ := utf8.DecodeRuneInString(like)
		switch {
		case r == 'I' && hasLower, r >= utf8.RuneSelf && like == "l" && unicode.IsLetter(r):
			out.WriteByte('I')
		case r < utf8.RuneSelf, kindOf(first) != kindOf(r):
			out.WriteRune(unicode.ToLower(r))
		default:
			out.WriteString(strings.ToLower(like))
		}
	}
	return out.String()
}

// Blocks reports whether a name holds a blocked word, in any case, in look-alike characters, or spread out
// by spaces, punctuation, digits or symbols.
func (list Blocklist) Blocks(name string) bool {
	if len(list.words) == 0 {
		return false
	}
	name = withoutInvisible(name)
	asShown, folded := unmask(name), unmask(Fold(name))
	return slices.ContainsFunc(list.words, func(w blockedWord) bool { return w.isIn(asShown) || w.isIn(folded) })
}

// isIn follows every partial match at once, so that no name can make it backtrack.
func (w blockedWord) isIn(text string) bool {
	var offsets []int // where the next letter may start
	previous := separator
	for i, r := range text {
		if w.anyBefore || previous != w.letters[0].kind {
			offsets = append(offsets, i)
		}
		if previous = kindOf(r); isUnspaced(r) {
			previous = separator
		}
	}
	for _, l := range w.letters {
		if offsets = l.endsAfter(text, offsets); len(offsets) == 0 {
			return false
		}
	}
	return w.anyAfter || slices.ContainsFunc(offsets, func(end int) bool {
		next, size := utf8.DecodeRuneInString(text[end:])
		return size == 0 || isUnspaced(next) || kindOf(next) != w.letters[len(w.letters)-1].kind
	})
}

// endsAfter returns each offset at which the letter ends, if only padding lies between one of the starts and it.
func (l letter) endsAfter(text string, starts []int) (ends []int) {
	reached := false
	for i, r := range text {
		if reached = reached || slices.Contains(starts, i); !reached {
			continue
		}
		for _, form := range l.forms {
			if strings.HasPrefix(text[i:], form) {
				ends = append(ends, i+len(form))
			}
		}
		reached = kindOf(r) != alphabetic && kindOf(r) != l.kind
	}
	return ends
}
