package replay_test

import (
	"bytes"
	"encoding/json"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/snakeproof/snakeproof/replay"
)

func addDocuments(f *testing.F) {
	for _, v := range readVectors[readingVector](f, "reading.jsonl") {
		f.Add(v.document())
	}
	for document := range refusals {
		f.Add([]byte(document))
	}
	f.Add([]byte(with(`"claim":{"score":4,"length":4,"apples":1,"ticks":13,"last_apple_tick":8,` +
		`"outcome":"wall","apple_ticks":[8]}`)))
	f.Add([]byte(with(`"claim":[],"apple_cells":[[11,7],[2,4]]`)))
}

// FuzzParse checks that canonical output reads back to itself, that the syntax
// accepted is that of encoding/json, and that every message is safe to show.
func FuzzParse(f *testing.F) {
	addDocuments(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		r, warnings, err := replay.ParseLimit(data, mebibyte)
		for _, warning := range warnings {
			checkMessage(t, warning)
		}
		got := reading(r, warnings, err)
		if bytes.HasPrefix(data, []byte("{")) && bytes.HasSuffix(data, []byte("}")) && got != string(replay.TooLarge) {
			isJSON := json.Valid(data) && utf8.Valid(data)
			malformed := got == string(replay.Malformed)
			if isJSON == malformed && (!malformed || !strings.Contains(err.Error(), "given twice")) {
				t.Errorf("json.Valid is %t, but Parse gives %v", isJSON, err)
			}
		}
		if err != nil {
			checkMessage(t, err.Error())
			return
		}
		r.AppleCells = nil // They are in no canonical form.
		back, warnings, err := replay.Parse([]byte(got))
		if err != nil || warnings != nil || !reflect.DeepEqual(back, r) || !json.Valid([]byte(got)) {
			t.Errorf("%s reads back as %s, %q, %v", got, back.Canonical(), warnings, err)
		}
		if fast, watched := r.Verify(), r.Verify(new(diary)); fast != watched || fast.Verdict == replay.Invalid {
			t.Errorf("%s gives %+v, and %+v when watched", got, fast, watched)
		}
	})
}

// FuzzSplit checks that a file reads alike however its bytes arrive, and that
// what Parse accepts, Split does too.
func FuzzSplit(f *testing.F) {
	addDocuments(f)
	for layout := range layouts {
		f.Add([]byte(expandLayout(layout)))
	}
	readings := func(t *testing.T, source io.Reader) (all []string) {
		for d, err := range replay.Split(source) {
			r, _, parseErr := d.Parse()
			if err != nil {
				t.Fatalf("an error from a source that has none: %v", err)
			}
			if parseErr != nil {
				checkMessage(t, parseErr.Error())
			}
			if all = append(all, reading(r, nil, parseErr)); len(all) == 1000 {
				break
			}
		}
		return all
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		whole := readings(t, bytes.NewReader(data))
		if trickled := readings(t, iotest.OneByteReader(bytes.NewReader(data))); !slices.Equal(whole, trickled) {
			t.Errorf("at once: %q\na byte at a time: %q", whole, trickled)
		}
		// Several documents can only mean that the second line is a whole object.
		r, _, err := replay.Parse(data)
		if err == nil && len(whole) < 2 && !slices.Equal(whole, []string{string(r.Canonical())}) {
			t.Errorf("as a file: %q\nas a body: %s", whole, r.Canonical())
		}
	})
}
