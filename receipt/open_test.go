package receipt_test

import (
	"strings"
	"testing"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/text/encoding/unicode"

	"github.com/snakeproof/snakeproof/receipt"
)

func TestOpenForgivesSavingAndPasting(t *testing.T) {
	signed := signedExample(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(signed)
	if err != nil {
		t.Fatal(err)
	}
	for name, saved := range map[string]string{
		"as issued":         signed,
		"CRLF":              strings.ReplaceAll(signed, "\n", "\r\n"),
		"CR":                strings.ReplaceAll(signed, "\n", "\r"),
		"byte order mark":   "\uFEFF" + signed,
		"UTF-16":            utf16,
		"no final line end": strings.TrimSpace(signed),
		"indented":          "\n    " + strings.ReplaceAll(signed, "\n", " \n    "),
	} {
		if got, err := receipt.Open([]byte(saved), verifierKey); err != nil || got != exampleReceipt() {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestOpenCatchesEachPartCorrupted(t *testing.T) {
	signed := signedExample(t)
	text, _, _ := strings.Cut(signed, "\n—")
	for _, tc := range []struct {
		part, old, new string
		kind           error
		mentions       string
	}{
		{"version", "v1", "v2", receipt.ErrAltered, "changed"},
		{"run", "example-run", "another-run", receipt.ErrAltered, "changed"},
		{"player", "example-player", "another-player", receipt.ErrAltered, "changed"},
		{"score", "score 4", "score 9", receipt.ErrAltered, "changed"},
		{"length", "length 4", "length 5", receipt.ErrAltered, "changed"},
		{"apples", "apples 1", "apples 2", receipt.ErrAltered, "changed"},
		{"ticks", "ticks 13", "ticks 12", receipt.ErrAltered, "changed"},
		{"last apple", "tick 8", "tick 7", receipt.ErrAltered, "changed"},
		{"outcome", "wall", "won", receipt.ErrAltered, "changed"},
		{"time", ".250000Z", ".249999Z", receipt.ErrAltered, "changed"},
		{"hash", "07fb", "17fb", receipt.ErrAltered, "changed"},
		{"a line removed", "length 4\n", "", receipt.ErrAltered, "changed"},
		{"a line added", "wall\n", "wall\nscore 99\n", receipt.ErrAltered, "changed"},
		{"signature", "qh6P9", "qh6P8", receipt.ErrAltered, "changed"},
		{"key name", "— snakeproof", "— snakeproog", receipt.ErrUnknownSigner, "snakeproog+ebe30571"},
		{"key id", " 6+MF", " 6+MG", receipt.ErrUnknownSigner, "snakeproof+ebe30671"},
		{"dash", "—", "\x97", receipt.ErrMalformed, "em dash"},
		{"blank line", "\n\n", "\n", receipt.ErrMalformed, "blank line"},
		{"base64", "AAA=", "AA", receipt.ErrMalformed, "signature line is damaged"},
		{"a control character", "wall", "wa\x1bll", receipt.ErrMalformed, "control character"},
		{"no signature", signed, text, receipt.ErrMalformed, "cut short"},
		{"empty", signed, "", receipt.ErrMalformed, "empty"},
		{"a replay", signed, exampleReplay, receipt.ErrMalformed, "JSON"},
		{"a page", signed, "<!doctype html>", receipt.ErrMalformed, "does not begin"},
	} {
		t.Run(tc.part, func(t *testing.T) {
			_, err := receipt.Open([]byte(strings.Replace(signed, tc.old, tc.new, 1)), verifierKey)
			wantError(t, err, tc.kind, tc.mentions)
		})
	}
}

// A service can sign anything, so a good signature does not make a text a receipt.
func TestOpenRefusesSignedTextsOfAnotherShape(t *testing.T) {
	signer, err := note.NewSigner(signerKey)
	if err != nil {
		t.Fatal(err)
	}
	text, _, _ := strings.Cut(signedExample(t), "\n—")
	for _, tc := range []struct{ old, new, mentions string }{
		{"v1", "v2", "reads only"},
		{"wall\n", "wall\nscore 99\n", "12 lines"},
		{"score 4\nlength 4", "length 4\nscore 4", `line 4 must begin with "score"`},
		{"example-run", "example run", "URL-safe"},
		{"score 4", "score 04", "leading zero"},
		{"score 4", "score +4", "no sign"},
		{"wall", "Wall", "won, wall"},
		{".250000Z", ".25Z", "UTC time"},
		{"07fb", "07FB", "lower-case"},
		{"07fb", "07", "64"},
	} {
		signed, err := note.Sign(&note.Note{Text: strings.Replace(text, tc.old, tc.new, 1)}, signer)
		if err != nil {
			t.Fatal(err)
		}
		_, err = receipt.Open(signed, verifierKey)
		wantError(t, err, receipt.ErrMalformed, tc.mentions)
	}
}

func TestOpenWithKeys(t *testing.T) {
	signed, newer := []byte(signedExample(t)), freshSigner(t).VerifierKey()
	if _, err := receipt.Open(signed, newer, verifierKey, " "+verifierKey); err != nil {
		t.Errorf("after a rotation: %v", err)
	}
	for _, tc := range []struct {
		keys     []string
		kind     error
		mentions string
	}{
		{[]string{newer}, receipt.ErrUnknownSigner, "snakeproof+ebe30571"},
		{nil, receipt.ErrInvalidKey, "no verifier key"},
		{[]string{newer, verifierKey[:40]}, receipt.ErrInvalidKey, "key 2"},
		{[]string{signerKey}, receipt.ErrInvalidKey, "secret"},
	} {
		_, err := receipt.Open(signed, tc.keys...)
		wantError(t, err, tc.kind, tc.mentions)
	}
}

// Only one receipt was ever signed with the key, so no bytes may open as another.
func FuzzOpen(f *testing.F) {
	signed := signedExample(f)
	for i := range len(signed) {
		flipped := []byte(signed)
		flipped[i] ^= 1
		f.Add(flipped)
	}
	f.Fuzz(func(t *testing.T, signed []byte) {
		if got, err := receipt.Open(signed, verifierKey); err == nil && got != exampleReceipt() {
			t.Errorf("%q opens as %+v", signed, got)
		}
	})
}
