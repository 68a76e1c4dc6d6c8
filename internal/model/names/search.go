package names

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// plainLetters spells the Latin letters that Unicode does not take apart as they are typed without their keys.
var plainLetters = strings.NewReplacer(
	"æ", "ae", "đ", "d", "ð", "d", "ħ", "h", "ı", "i", "ł", "l", "ø", "o", "œ", "oe", "þ", "th")

// isOptional reports whether people leave r out when they type a name: an accent, an apostrophe, or what parts words.
// Other marks stay, since in Indic scripts and kana they are as much a part of the word as its letters.
func isOptional(r rune) bool {
	const firstAccent, lastAccent = '\u0300', '\u036f'
	const firstPoint, lastPoint = '\u0591', '\u06ff' // The vowel points of Hebrew and Arabic lie between these.
	return firstAccent <= r && r <= lastAccent ||
		firstPoint <= r && r <= lastPoint && unicode.IsMark(r) ||
		unicode.In(r, unicode.Dash, unicode.Pc) || strings.ContainsRune(" .·・'‘’`ʻʼ′", r)
}

// SearchKey is a text as a search compares it: without case, accents, apostrophes or gaps.
// It is stored, so a change to it needs a migration.
func SearchKey(text string) string {
	key := strings.Map(func(r rune) rune {
		if isOptional(r) {
			return -1
		}
		return r
	}, norm.NFD.String(Fold(withoutInvisible(text))))
	// An empty key would be the start of every name.
	return cmp.Or(plainLetters.Replace(norm.NFC.String(key)), Fold(text))
}

// SearchTerms returns the [SearchKey] of each name from each of its words on, in order and without repeats.
// A search finds a name if its own key is the start of one of them.
func SearchTerms(names ...string) (terms []string) {
	for _, name := range names {
		name = withoutInvisible(name)
		inWord := false
		for i, r := range name {
			isAlphanumeric := unicode.In(r, unicode.L, unicode.N)
			if i == 0 || isAlphanumeric && (!inWord || isUnspaced(r)) {
				terms = append(terms, SearchKey(name[i:]))
			}
			inWord = (isAlphanumeric || unicode.IsMark(r)) && !isUnspaced(r)
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}
