package names

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

func TestFold(t *testing.T) {
	for name, want := range map[string]string{
		"aDDER": "adder", "Straße": "strasse", "Οφις": "οφισ", "E\u0301": "é", "ＢＯＡ": "boa",
	} {
		if got := Fold(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestLookalikesShareASkeleton(t *testing.T) {
	for _, group := range [][]string{
		{
			"marlow", "MARLOW", "m\u0430rlow", "\u041c\u0410RLOW", "marlow\u2800", "\u2800marlow",
			"mar\u200dlow\ufe0f", "rnarlow", "marIow", "mar1ow", "marl0w", "marl\u03bfw", "𝐦arlow",
			"mar\u04cfow", "mar\u04c0ow",
		},
		{"king cobra", "king\u2800cobra", "king \U0001d159 cobra"},
		{"tim", "ti\u0307m", "t\u0131m"},
		{"José", "Jose\u0301\u0301"},
		{"❤\ufe0f Tess", "❤ Tess"},
		{"安娜·李", "安娜・李"},
		{"葛\U000e0100城", "葛城"},
		{blackFlag, blackFlag + "\U000e0061\U000e0061\U000e0061\U000e007f"},
	} {
		for _, name := range group[1:] {
			if Skeleton(name) != Skeleton(group[0]) {
				t.Errorf("%+q gives %+q, but %+q gives %+q", name, Skeleton(name), group[0], Skeleton(group[0]))
			}
		}
	}
}

func TestDistinctNamesHaveDistinctSkeletons(t *testing.T) {
	seen := map[string]string{}
	for _, name := range []string{
		"mail", "mall", "Ali", "All", "Jose", "José", "king cobra", "kingcobra", "king_cobra",
		"Ana", "Anna", "adder1", "adder2", "adder11",
		"Гля", "Уля", "민수", "민수ㅎ", "민수ㅎㅎ", "민숳", "はな", "ばな", "ハナ",
		"👍", "👍🏽", "🇺🇦", "🇦🇺", scotland, wales, blackFlag,
	} {
		if other, ok := seen[Skeleton(name)]; ok {
			t.Errorf("%q clashes with %q", name, other)
		}
		seen[Skeleton(name)] = name
	}
}

// Skeletons are stored. If a new table of confusables or of Unicode fails this test, a migration must clear
// name_indexed, so that the service works them out again.
func TestSkeletonsNeverChange(t *testing.T) {
	for name, want := range map[string]string{
		"Marlow": "rnarlow", "Ian 10": "lan lo", "José": "jose\u0301", "Вася": "bac\u1d19", "❤\ufe0f Tess": "❤ tess",
	} {
		if got := Skeleton(name); got != want {
			t.Errorf("%q: got %+q, want %+q", name, got, want)
		}
	}
	hash := sha256.New()
	for r := range rune(0x20000) {
		fmt.Fprintln(hash, Skeleton(string(r)))
	}
	if got, want := fmt.Sprintf("%x", hash.Sum(nil)[:8]), "cd97bcb4d0db7d99"; got != want {
		t.Errorf("the skeletons of the first two planes hash to %s, want %s", got, want)
	}
}
