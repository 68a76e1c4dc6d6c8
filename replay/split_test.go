package replay_test

import (
	"encoding/binary"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/snakeproof/snakeproof/replay"
)

// verdicts sums up each document of a source as "ok" or its code.
func verdicts(t *testing.T, source io.Reader) string {
	t.Helper()
	var words []string
	var indexes, counted []int
	for d, err := range replay.Split(source) {
		if err != nil {
			words = append(words, err.Error())
			continue
		}
		words = append(words, strings.Replace(reading(d.Parse()), canonical, "ok", 1))
		indexes, counted = append(indexes, d.Index), append(counted, len(counted)+1)
	}
	if len(counted) == 1 {
		counted[0] = 0
	}
	if !slices.Equal(indexes, counted) {
		t.Errorf("the indexes are %v", indexes)
	}
	return strings.Join(words, " ")
}

// In these layouts C stands for a replay on one line, and P for one on several.
var layouts = map[string]string{
	"C\nC\n\n \nC":           "ok ok ok",
	"C\r\nC\rC\r":            "ok ok ok",
	"CC C":                   "ok ok ok",
	"PPC\nP":                 "ok ok ok ok",
	"\ufeffC\n\ufeffC\n":     "ok ok",
	"```\nP```\n```\nP```\n": "ok ok",
	"```jsonl\nC\nC\n```\n":  "ok ok",
	"[C,C]":                  "ok ok",
	"```\n[\nP,\nP]\n```":    "ok ok",
	"[\nC\n]\n":              "ok",
	"[C,\nC\n]":              "ok ok",
	" [ ] ":                  "",
	"":                       "malformed",

	// A bad line spoils no other.
	"C\n{\"board\":\"12\nC\n":    "ok malformed ok",
	"{\"board\":\"12\n\nC\nC":    "malformed ok ok",
	"[1,2]\nC\n{}\nCC\nC":        "malformed ok invalid_field malformed ok",
	"Here is my run:\nC\n":       "malformed ok",
	"Here are my runs:\nPPjunkP": "malformed ok malformed",
	"P{\n\"board\":12,}\nP":      "ok malformed ok",

	// Nor does a bad element, and a bad array does not pass for a good one.
	"[C,5,\"]\",[C],{},C]": "ok malformed malformed malformed invalid_field ok",
	"[C,]":                 "ok malformed",
	"[C,,C]":               "ok malformed ok",
	"[C C]":                "malformed",
	"[C,C":                 "ok ok malformed",
	"[C,":                  "ok malformed",
	"[C,{\"board\"":        "ok malformed",
	"[C]]":                 "ok malformed",
	"[":                    "malformed",
}

var expandLayout = strings.NewReplacer("C", clean, "P", pretty).Replace

func TestSplitFindsEachReplay(t *testing.T) {
	for layout, want := range layouts {
		file := expandLayout(layout)
		for form, source := range map[string]io.Reader{
			"plain":            strings.NewReader(file),
			"a byte at a time": iotest.OneByteReader(strings.NewReader(file)),
			"gzip of UTF-16":   strings.NewReader(gzipped(inUTF16("\ufeff"+file, binary.LittleEndian))),
		} {
			if got := verdicts(t, source); got != want {
				t.Errorf("%q, %s: got %q, want %q", layout, form, got, want)
			}
		}
	}
}

func TestSplitGivesPositionsInTheFile(t *testing.T) {
	for layout, want := range map[string]string{
		"C\r\n\r\nC\r\n {?}\r\n": "line 4, column 3",
		"P\n{\n  ?}":             "line 8, column 3",
		"[C,{?}]":                "line 1, column 48",
	} {
		var last error
		for d, err := range replay.Split(strings.NewReader(expandLayout(layout))) {
			_, _, last = must(d, err).Parse()
		}
		if last == nil || !strings.Contains(last.Error(), want) {
			t.Errorf("%q: got %v, want %s", layout, last, want)
		}
	}
}

func TestSplitReportsASourceThatBreaksOff(t *testing.T) {
	for layout, want := range map[string]string{
		"": "broken", "C\n": "ok broken", "C\nC\n{\"bo": "ok ok broken", "[C,C,": "ok ok broken", "PP{": "ok ok broken",
	} {
		source := io.MultiReader(strings.NewReader(expandLayout(layout)), iotest.ErrReader(errors.New("broken")))
		if got := verdicts(t, source); got != want {
			t.Errorf("%q: got %q, want %q", layout, got, want)
		}
	}
	cutShort := gzipped(expandLayout("C\nC\n{")) + gzipped(clean)[:12]
	if got := verdicts(t, strings.NewReader(cutShort)); got != "ok ok malformed" {
		t.Errorf("gzip data cut short: got %q", got)
	}
}

func TestSplitReadsOnPastAnOversizedReplay(t *testing.T) {
	huge := withInputs(`"R1` + strings.Repeat("R", replay.MaxBytes+mebibyte) + `"`)
	for layout, want := range map[string]string{
		"H\nC\n{\nC": "too_large ok malformed ok",
		"C\nH\nC":    "ok too_large ok",
		"[C,H,C]":    "ok too_large ok",
	} {
		if got := verdicts(t, strings.NewReader(strings.Replace(expandLayout(layout), "H", huge, 1))); got != want {
			t.Errorf("%q: got %q, want %q", layout, got, want)
		}
	}
}

func TestSplitGivesUpOnAGzipBomb(t *testing.T) {
	source := strings.NewReader(bomb())
	var got string
	bytes := allocated(func() { got = verdicts(t, source) })
	unread := float64(source.Len()) / float64(source.Size())
	if got != "too_large" || bytes > 4*replay.MaxBytes || unread < 0.8 {
		t.Errorf("got %q, with %d MiB allocated and %.2f of the file unread", got, bytes/mebibyte, unread)
	}
}

// endless repeats its text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestSplitStreamsInConstantMemory(t *testing.T) {
	inUse := func() int {
		runtime.GC()
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		return int(m.HeapAlloc)
	}
	long := withInputs(`"` + strings.Repeat("R1U1", 10_000) + `"`)
	for _, c := range []struct{ start, each string }{{"", long + "\n"}, {"[", long + ","}, {"", "{\n" + long[1:]}} {
		before := inUse()
		for d, err := range replay.Split(io.MultiReader(strings.NewReader(c.start), &endless{text: c.each})) {
			if d.Index*len(long) < 2*replay.MaxBytes {
				continue
			}
			_, _, parseErr := d.Parse()
			if grown := inUse() - before; err != nil || parseErr != nil || grown > mebibyte {
				t.Errorf("%.20q...: %d bytes in use after %d replays; errors %v, %v",
					c.start+c.each, grown, d.Index, err, parseErr)
			}
			break
		}
	}
}
