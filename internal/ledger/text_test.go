package ledger

import "testing"

func TestNamesThatDifferOnlyInCaseOrFormShareAKey(t *testing.T) {
	for _, pair := range [][2]string{{"Adder", "aDDER"}, {"Straße", "STRASSE"}, {"Οφις", "ΟΦΙΣ"}, {"é", "e\u0301"}, {"ＢＯＡ", "boa"}} {
		if nameKey(pair[0]) != nameKey(pair[1]) {
			t.Errorf("%q and %q differ", pair[0], pair[1])
		}
	}
	if nameKey("é") == nameKey("e") {
		t.Error("an accent was lost")
	}
}

func TestBlocklist(t *testing.T) {
	list := newBlocklist([]string{"Asp", "admin*", "*bot", "*venom*", "king cobra", "*", ""})
	for name, want := range map[string]bool{
		"ASP": true, "the asp": true, "a.s.p": true, "ａｓｐ": true, "Administrator": true, "snakebot": true, "antivenoms": true, "King-Cobra": true,
		"wasp": false, "aspen": false, "badminton": false, "bottle": false, "cobra": false, "🐍": false, "...": false,
	} {
		if got := list.blocks(name); got != want {
			t.Errorf("%q: blocked is %v", name, got)
		}
	}
}

func TestANameMustShow(t *testing.T) {
	for name, visible := range map[string]bool{"\u2800 \u2800": false, "\u0301": false, "\u3164": false, "\u2801": true, "e\u0301": true, "_": true} {
		if _, err := cleanName(name); (err == nil) != visible {
			t.Errorf("%+q: got %v", name, err)
		}
	}
}
