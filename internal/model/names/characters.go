package names

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	zeroWidthNonJoiner      = '\u200c'
	zeroWidthJoiner         = '\u200d'
	mongolianVowelSeparator = '\u180e'
	textSelector            = '\ufe0e'
	emojiSelector           = '\ufe0f'
	keycap                  = '\u20e3'
	blackFlag               = "\U0001f3f4"
)

// subdivisionFlag matches a flag such as Scotland's: a black flag, a region's code in tag characters, and an end tag.
var subdivisionFlag = regexp.MustCompile(blackFlag + `[\x{e0030}-\x{e0039}\x{e0061}-\x{e007a}]{3,7}\x{e007f}`)

// at returns runes[i], or a space beyond either end.
func at(runes []rune, i int) rune {
	if i < 0 || i >= len(runes) {
		return ' '
	}
	return runes[i]
}

// isEmoji reports whether r is Extended_Pictographic, which includes the code points reserved for future emoji.
// uniseg does not export the property, but only such a character forms one cluster with a joiner and an emoji.
func isEmoji(r rune) bool {
	return uniseg.GraphemeClusterCount(string(r)+"\u200d🐍") == 1
}

func isSkinTone(r rune) bool { return 0x1f3fb <= r && r <= 0x1f3ff }

func isSelector(r rune) bool { return unicode.Is(unicode.Variation_Selector, r) }

// isLoneJamo reports whether r is a Korean letter as a keyboard types it outside a syllable.
func isLoneJamo(r rune) bool { return 0x3131 <= r && r <= 0x318e }

func isVirama(r rune) bool {
	const viramaClass = 9
	return norm.NFD.PropertiesString(string(r)).CCC() == viramaClass
}

// isInvisible is close to Unicode's Default_Ignorable_Code_Point.
func isInvisible(r rune) bool {
	return isSelector(r) || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) ||
		unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}

// isBlank reports whether r is drawn as empty space. Beside the spaces, those are the empty Braille pattern,
// the Hangul and Khitan fillers, the object placeholder, the null notehead and the blank hieroglyphs.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) ||
		strings.ContainsRune("\u2800\u115f\u1160\u3164\uffa0\U00016fe4\ufffc\U0001d159\U00013441\U00013442", r)
}

func isVisible(r rune) bool { return !isBlank(r) && !isInvisible(r) && !unicode.IsMark(r) }

// selects reports whether a variation selector can change the shape of the character before it.
func selects(base, selector, next rune) bool {
	switch {
	case selector == textSelector || selector == emojiSelector:
		return isEmoji(base) || next == keycap && strings.ContainsRune("#*0123456789", base)
	case unicode.Is(unicode.Mongolian, selector):
		return unicode.IsLetter(base) && unicode.Is(unicode.Mongolian, base)
	default:
		return unicode.Is(unicode.Unified_Ideograph, base)
	}
}

// joins reports whether runes[i] is an invisible character that builds an emoji or shapes the letters around it.
func joins(runes []rune, i int) bool {
	before, after := at(runes, i-1), at(runes, i+1)
	switch runes[i] {
	case zeroWidthJoiner:
		if before == emojiSelector || isSkinTone(before) {
			before = at(runes, i-2)
		}
		if isEmoji(before) && isEmoji(after) {
			return true
		}
		fallthrough
	case zeroWidthNonJoiner, mongolianVowelSeparator:
		return isVirama(before) || isShaped(before) && isShaped(after)
	}
	return false
}

// isShaped reports whether r may belong to a script whose letters change shape with their neighbours.
func isShaped(r rune) bool {
	return unicode.IsGraphic(r) && !unicode.In(r, unicode.Common, unicode.Latin, unicode.Greek, unicode.Cyrillic,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}
