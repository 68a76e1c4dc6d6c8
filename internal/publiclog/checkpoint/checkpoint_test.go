package checkpoint_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
)

// key returns the nth of a fixed series of keys.
func key(tb testing.TB, n byte) (signerKey, verifierKey string, signer *checkpoint.Signer) {
	tb.Helper()
	signerKey, verifierKey, err := note.GenerateKey(strings.NewReader(strings.Repeat(string(n), 32)), "snakeproof")
	if err == nil {
		signer, err = checkpoint.NewSigner(signerKey)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return signerKey, verifierKey, signer
}

func rotation(tb testing.TB, from, to byte) string {
	tb.Helper()
	old, _, _ := key(tb, from)
	_, next, _ := key(tb, to)
	signed, err := checkpoint.SignRotation(old, next)
	if err != nil {
		tb.Fatal(err)
	}
	return signed
}

func TestOnlyAnUnbrokenChainIsFollowed(t *testing.T) {
	rotations, err := checkpoint.SplitRotations(rotation(t, 1, 2) + rotation(t, 9, 8) + rotation(t, 2, 3) +
		rotation(t, 4, 5))
	if err != nil {
		t.Fatal(err)
	}
	for pinned, successors := range map[byte][]byte{1: {1, 2, 3}, 2: {2, 3}, 3: {3}} {
		var want []checkpoint.Key
		for _, n := range successors {
			_, _, signer := key(t, n)
			want = append(want, signer.Key)
		}
		if got := want[0].Successors(rotations); !slices.Equal(got, want) {
			t.Errorf("key %d has %d successors, want %v", pinned, len(got), successors)
		}
	}
}

func TestRotationsSurviveAnEditorAndDamageIsNamed(t *testing.T) {
	want := []string{rotation(t, 1, 2), rotation(t, 2, 3)}
	clean := strings.Join(want, "")
	for _, text := range []string{
		strings.TrimSpace(clean),
		strings.TrimSpace(want[0]) + want[1],
		"\n" + strings.ReplaceAll(clean, "\n", " \r\n") + "\n",
		strings.ReplaceAll(clean, "\n\n", "\n"),
	} {
		if got, err := checkpoint.SplitRotations(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q splits into %q: %v", text, got, err)
		}
	}
	got, err := checkpoint.SplitRotations(clean[:len(clean)-3])
	if err == nil || !strings.Contains(err.Error(), "rotation 2 is damaged") || !slices.Equal(got, want[:1]) {
		t.Errorf("a file that is cut short splits into %q: %v", got, err)
	}
}

func FuzzNothingButWhatWasSignedOpens(f *testing.F) {
	_, verifierKey, signer := key(f, 1)
	_, _, successor := key(f, 2)
	tree := tlog.Tree{N: 7, Hash: tlog.RecordHash(nil)}
	signed, err := signer.Sign("example.com/log", tree)
	if opened, openErr := signer.Key.Open(signed); err != nil || openErr != nil || opened.Tree != tree {
		f.Fatal(opened, err, openErr)
	}
	f.Add(string(signed))
	f.Add(rotation(f, 1, 2))
	f.Add(verifierKey)
	f.Fuzz(func(t *testing.T, text string) {
		if opened, err := signer.Key.Open([]byte(text)); err == nil &&
			(opened.Origin != "example.com/log" || opened.Tree != tree) {
			t.Errorf("%q opens as %+v", text, opened)
		}
		rotations, _ := checkpoint.SplitRotations(text)
		if again, err := checkpoint.SplitRotations(strings.Join(rotations, "")); !slices.Equal(again, rotations) {
			t.Errorf("%q splits into %q, and those into %q: %v", text, rotations, again, err)
		}
		for _, k := range signer.Key.Successors(rotations)[1:] {
			if k != successor.Key {
				t.Errorf("%q leads to a key that was never signed", text)
			}
		}
		if k, err := checkpoint.ParseKey(text); err == nil {
			if again, err := checkpoint.ParseKey(k.Named("other")); again != k || err != nil {
				t.Errorf("%q is another key under another name: %v", text, err)
			}
		}
	})
}
