package replay_test

import (
	"bytes"
	"encoding/json"
	"io"
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/snakeproof/snakeproof/replay"
)

func addDocuments(f *testing.F) {
	for _, v := range readVectors[readingVector](f, "testdata/reading.jsonl") {
		f.Add(v.document())
	}
	for document := range refusals {
		f.Add([]byte(document))
	}
	f.Add([]byte(with(`"claim":{"score":4,"length":4,"apples":1,"ticks":13,"last_apple_tick":8,"outcome":"wall","apple_ticks":[8]}`)))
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
			if malformed := got == string(replay.Malformed); isJSON == malformed && (!malformed || !strings.Contains(err.Error(), "given twice")) {
				t.Errorf("json.Valid is %t, but Parse gives %v", isJSON, err)
			}
		}
		if err != nil {
			checkMessage(t, err.Error())
			return
		}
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
		if r, _, err := replay.Parse(data); err == nil && len(whole) < 2 && !slices.Equal(whole, []string{string(r.Canonical())}) {
			t.Errorf("as a file: %q\nas a body: %s", whole, r.Canonical())
		}
	})
}

var (
	logGrammar = regexp.MustCompile(`^[UDLRudlr0-9\s\v,]*$`)
	twoCounts  = regexp.MustCompile(`[0-9][\s\v,]+[0-9]`)
	logToken   = regexp.MustCompile(`[UDLR]|[1-9][0-9]*`)
)

// FuzzParseLog holds the log reader against the grammar as regular expressions.
func FuzzParseLog(f *testing.F) {
	for _, text := range []string{"R7D6", "0R07,d6 ", "R1\n2", "RRR", "R10000001", "R99U99L99D10R1U20L3D40UL5", "R12U12L12D123R1U1L1D01"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tokens := logToken.FindAllString(strings.ToUpper(text), -1)
		ticks, presses := new(big.Int), 0
		for _, token := range tokens {
			if count, isCount := new(big.Int).SetString(token, 10); isCount {
				ticks.Add(ticks, count)
			} else {
				presses++
			}
		}
		valid := logGrammar.MatchString(text) && !twoCounts.MatchString(text) &&
			ticks.Sign() > 0 && ticks.Cmp(big.NewInt(replay.MaxTicks)) <= 0

		log, err := replay.ParseLog(text)
		if valid != (err == nil) {
			t.Fatalf("valid is %t, but ParseLog gives %v", valid, err)
		}
		if !valid {
			checkMessage(t, err.Error())
			return
		}
		var yielded []string
		for input := range log.All() {
			if input.Ticks == 0 {
				yielded = append(yielded, input.Key.String())
			} else {
				yielded = append(yielded, big.NewInt(int64(input.Ticks)).String())
			}
		}
		if log.String() != strings.Join(tokens, "") || int64(log.Ticks()) != ticks.Int64() || log.Presses() != presses || !slices.Equal(yielded, tokens) {
			t.Errorf("got %s with %d ticks and %d presses, yielding %q; want %q", log, log.Ticks(), log.Presses(), yielded, tokens)
		}
	})
}
