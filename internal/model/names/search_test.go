package names

import (
	"slices"
	"strings"
	"testing"
)

func finds(typed, name string) bool {
	return slices.ContainsFunc(SearchTerms(name), func(term string) bool {
		return strings.HasPrefix(term, SearchKey(typed))
	})
}

func TestASearchFindsANameAsPeopleTypeIt(t *testing.T) {
	for name, searches := range map[string][]string{
		"José":      {"jose", "JOSÉ", "jose\u0301", "jo"},
		"Jose":      {"josé"},
		"Mary Jane": {"jane", "mary j", " mary  jane ", "maryjane", "mary-jane"},
		"O'Brien":   {"o'brien", "o’brien", "o´brien", "obrien", "brien"},
		"O’Brien":   {"o'brien", "o’b"},
		"xX_asp_Xx": {"asp"},
		"[VIP]boa":  {"boa", "vip", "[vip]"},
		"Łukasz Bø": {"lukasz", "bo"},
		"İpek Işık": {"ipek", "isik"},
		"Straße":    {"strasse"},
		"Ёжик":      {"ежик"},
		"مُحَمَّد":  {"محمد"},
		"大蛇丸asp":    {"蛇", "asp"},
		"민수":        {"민"},
		"🐍 king":    {"🐍", "king"},
		"_":         {"_"},
	} {
		for _, typed := range searches {
			if !finds(typed, name) {
				t.Errorf("%q does not find %q", typed, name)
			}
		}
	}
	for typed, name := range map[string]string{"asp": "wasp", "_": "adder", "%": "adder", "\u200b": "adder", "は": "ばな"} {
		if finds(typed, name) {
			t.Errorf("%q finds %q", typed, name)
		}
	}
}
