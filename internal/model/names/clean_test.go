package names

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/secure/precis"
)

const (
	scotland = blackFlag + "\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	wales    = blackFlag + "\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
	family   = "👨\u200d👩\u200d👧\u200d👦"
)

var ordinary = []string{
	"a", "_", "Adder 🐍", "Гадюка", "أفعى", "साँप", `<b>"adder"</b>`,
	strings.Repeat("🐍", 32), "\u2801", "marlow\u2800",
	"민수ㅎㅎ", "ㅋㅋㅠㅠ", "安娜·李", "Anna・Lee", "Gal·la", "葛\U000e0100城",
	"محـــمد", "علی\u200cرضا", "١۲", "ג׳ון", "Jo׳",
	"ශ්\u200dරී", "র\u200d্যাব", "ᠨᠠᠷ\u180eᠠ", "ᠠ\u180b",
	"❤\ufe0f Tess", "☺\ufe0e", "1\ufe0f\u20e3", "™\ufe0f", "㊗\ufe0f", "🇺🇦", "👍🏽", family, scotland,
	"🏳\ufe0f\u200d🌈", "👩🏽\u200d🚀", "🙂\u200d↔\ufe0f", "⛓\ufe0f\u200d💥",
	"\U0001fae9", "\U0001faea", "\U0001f6d8", "🧑\u200d\U0001faef\u200d🧑", // newer than Unicode 15
}

func TestOrdinaryNamesAreKeptAsTyped(t *testing.T) {
	for _, name := range ordinary {
		if got, err := Clean(name); got != name {
			t.Errorf("%+q: got %+q, %v", name, got, err)
		}
	}
}

func TestNamesAreTidied(t *testing.T) {
	for given, want := range map[string]string{
		"  king \u3000 cobra  ": "king cobra", "ＢＯＡ": "BOA", "e\u0301": "é", "™": "TM",
		"\ufe0fTess\ufe0f": "Tess", "❤\ufe0f\ufe0f": "❤\ufe0f", "e\ufe0f\u0301": "é",
	} {
		if got, err := Clean(given); got != want {
			t.Errorf("%+q: got %+q, %v", given, got, err)
		}
	}
}

var refusals = map[string]string{
	"":                          "is missing",
	" \n":                       "is missing",
	"a\xffb":                    "not valid Unicode",
	"\u2800 \u2800":             "would show as blank",
	"\u0301":                    "would show as blank",
	"\ufe0f":                    "would show as blank",
	"a\nb":                      "a line break (U+000A) after “a”",
	"a\tb":                      "a tab",
	"\x1b[31m":                  "a control character (U+001B) at the start",
	"ab\u202ec":                 "changes the direction of text (U+202E) after “ab”",
	"安娜·李\u200b":                "an invisible character (U+200B) after “安娜·李”",
	"mar\u200dlow":              "an invisible character (U+200D) after “mar”",
	"🐍\u200d":                   "an invisible character (U+200D)",
	"\u3164":                    "an invisible character (U+3164)",
	"a\U000e0067":               "an invisible character (U+E0067)",
	blackFlag + "\U000e0067":    "an invisible character (U+E0067)",
	"\uf8ff fan":                "“\uf8ff”, a private symbol",
	"a\u0378":                   "“\u0378”, a character that this service does not know",
	"\u0600":                    "the formatting character “\u0600”",
	strings.Repeat("a", 33):     "has 33 characters: shorten it to 32",
	strings.Repeat(family, 5):   "has 35 characters, counting each part",
	strings.Repeat("\ufdfa", 2): "has 36 characters",
	strings.Repeat("a", 2000):   "has 2000 bytes",
}

func TestARefusalGivesItsTrueReason(t *testing.T) {
	for given, want := range refusals {
		if _, err := Clean(given); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+q: got %v, want %s", given, err, want)
		}
	}
}

// checkProfile checks that a name which the PRECIS Nickname profile allows, as the first release did, is still allowed.
func checkProfile(t *testing.T, given string) {
	t.Helper()
	old, err := precis.Nickname.String(given)
	if err != nil || strings.ContainsRune(old, utf8.RuneError) || !strings.ContainsFunc(old, isVisible) ||
		utf8.RuneCountInString(old) > MaxLength || len(given) > 32*MaxLength {
		return
	}
	if got, err := Clean(old); got != old {
		t.Errorf("%+q was allowed, but gives %+q, %v", old, got, err)
	}
}

func TestEveryCharacterOfTheProfileIsAllowed(t *testing.T) {
	for r := range rune(0x20000) {
		checkProfile(t, "a"+string(r))
	}
}

func FuzzClean(f *testing.F) {
	for _, name := range ordinary {
		f.Add(name)
	}
	for name := range refusals {
		f.Add(name)
	}
	unsafe := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }
	f.Fuzz(func(t *testing.T, given string) {
		checkProfile(t, given)
		name, err := Clean(given)
		if err != nil {
			if text := err.Error(); !utf8.ValidString(text) || strings.ContainsFunc(text, unsafe) {
				t.Fatalf("the refusal %+q is unsafe to show", text)
			}
			return
		}
		if !utf8.ValidString(name) || strings.ContainsFunc(name, unsafe) || utf8.RuneCountInString(name) > MaxLength {
			t.Fatalf("%+q was allowed", name)
		}
		if again, err := Clean(name); again != name {
			t.Fatalf("%+q becomes %+q, %v when cleaned again", name, again, err)
		}
		if Skeleton(name) == "" || Skeleton(name+"\u2800") != Skeleton(name) {
			t.Fatalf("%+q has the skeleton %+q", name, Skeleton(name))
		}
		if strings.ContainsFunc(Fold(name), unicode.IsLetter) && !NewBlocklist([]string{"*" + name + "*"}).Blocks(name) {
			t.Fatalf("%+q cannot be blocked", name)
		}
	})
}
