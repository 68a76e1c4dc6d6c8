package names

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold is equal for names that differ only in case or normalisation. It is stored, so it must never change.
// Lowering the case would not do: that tells Straße from STRASSE, and σ from ς.
func Fold(name string) string {
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
}

// Skeleton is equal for names that look alike: it is the skeleton of UTS 39 in lower case, without
// what cannot be seen. It is stored, so a change to it needs a migration.
//
// Two names clash if they share either their Skeleton or their [Fold]. One key cannot do both jobs:
// I looks like l and is the capital of i, so it would make Mia the same as Mla, and mail as mall.
func Skeleton(name string) string {
	skeleton := strings.ToLower(betweenSyllables.ReplaceAllStringFunc(withoutInvisible(name), prototypes))
	// UTS 39 writes m as rn, but leaves the M that has only now been lowered.
	skeleton = strings.ReplaceAll(skeleton, "m", "rn")
	return withoutHiddenMarks(skeleton)
}

// prototypes replaces each character with the one that UTS 39 says it looks like. Our table takes the small
// palochka for an i, but fonts draw it as a plain stroke.
func prototypes(text string) string {
	return confusables.Skeleton(strings.ReplaceAll(text, "\u04cf", "l"))
}

// betweenSyllables spares Korean syllables, which UTS 39 takes apart, so that 숳 would pass for 수ㅎ.
var betweenSyllables = regexp.MustCompile(`[^가-힣]+`)

// drawnFlags replaces the only subdivision flags that devices draw with their codes. The others show as a black flag.
var drawnFlags = strings.NewReplacer(
	blackFlag+"\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f", blackFlag+"gbeng",
	blackFlag+"\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", blackFlag+"gbsct",
	blackFlag+"\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f", blackFlag+"gbwls",
)

// withoutInvisible returns a name in NFKC, with no invisible characters and with one space for each gap.
func withoutInvisible(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case isBlank(r):
			return ' '
		case isInvisible(r):
			return -1
		}
		return r
	}, drawnFlags.Replace(name))
	return strings.Join(strings.Fields(norm.NFKC.String(name)), " ")
}

// withoutHiddenMarks drops the accents that are drawn on top of their like: a repeated one, and a dot on i or j.
func withoutHiddenMarks(decomposed string) string {
	const dotAbove = '\u0307'
	var last rune
	return strings.Map(func(r rune) rune {
		if r == last && unicode.Is(unicode.Mn, r) || r == dotAbove && (last == 'i' || last == 'j') {
			return -1
		}
		last = r
		return r
	}, decomposed)
}
