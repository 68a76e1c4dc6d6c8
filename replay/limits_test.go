package replay_test

import (
	"encoding/binary"
	"io"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/snakeproof/snakeproof/replay"
)

const mebibyte = 1 << 20

func allocated(job func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	job()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestLimitsAreExact(t *testing.T) {
	nested := func(depth int) string {
		return with(`"x":` + strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1))
	}
	padded := func(size int) string { return clean + strings.Repeat(" ", size-len(clean)) }
	laps := strings.Repeat("R50U50", replay.MaxTicks/100)
	for name, documents := range map[string][2]string{
		"depth":          {nested(32), nested(33)},
		"ticks in one":   {withInputs(`"R10000000"`), withInputs(`"R10000001"`)},
		"ticks in all":   {withInputs(`"` + laps + `"`), withInputs(`"` + laps + `R1"`)},
		"bytes":          {padded(replay.MaxBytes), padded(replay.MaxBytes + 1)},
		"unzipped bytes": {gzipPadded(clean, ' ', replay.MaxBytes), gzipPadded(clean, ' ', replay.MaxBytes+1)},
	} {
		if got := readBothWays(t, []byte(documents[0])); !strings.HasPrefix(got, "{") {
			t.Errorf("%s at the limit: %s", name, got)
		}
		if got := readBothWays(t, []byte(documents[1])); got != string(replay.TooLarge) {
			t.Errorf("%s past the limit: %.80s", name, got)
		}
	}
}

func TestParseLimitCountsDecodedText(t *testing.T) {
	for _, document := range []string{clean, gzipped(clean), inUTF16("\ufeff"+clean, binary.BigEndian)} {
		for limit, want := range map[int]string{len(clean): canonical, len(clean) - 1: "too_large", -1: "too_large"} {
			if got := reading(replay.ParseLimit([]byte(document), limit)); got != want {
				t.Errorf("%q with a limit of %d: %s", document, limit, got)
			}
		}
	}
}

// gzipPadded returns a gzip file of start, filled up to size. Such a file may be
// several, end to end, so only one mebibyte has to be compressed.
func gzipPadded(start string, filler byte, size int) string {
	fill := func(n int) string { return gzipped(strings.Repeat(string(filler), n)) }
	size -= len(start)
	return gzipped(start) + fill(size%mebibyte) + strings.Repeat(fill(mebibyte), size/mebibyte)
}

// bomb returns a small file that unpacks to 1 GiB of one log.
var bomb = sync.OnceValue(func() string { return gzipPadded(`{"inputs":"`, 'R', 1<<30) })

func TestEndlessNestingIsRefusedAtOnce(t *testing.T) {
	for _, document := range []string{strings.Repeat("[", mebibyte), strings.Repeat(`{"a":`, mebibyte/5)} {
		if got := readBothWays(t, []byte(document)); got != string(replay.TooLarge) {
			t.Errorf("%.10s...: %s", document, got)
		}
	}
}

// The service holds many bodies at once, so the limit must bound what reading one costs.
func TestTheLimitBoundsWhatParseAllocates(t *testing.T) {
	const limit = mebibyte
	// Unpacking gathers the text in pieces and then joins them, which costs more under the race detector.
	text := strings.NewReader(strings.Repeat(" ", limit))
	decoding := float64(allocated(func() { _, _ = io.ReadAll(text) }))/limit + 0.1
	fill := func(unit string) string { return strings.Repeat(unit, (limit-100)/len(unit)) }
	for _, c := range []struct {
		name, document string
		code           replay.Code
		limits         float64 // the most that may be allocated after decoding, in multiples of limit
	}{
		{"canonical log", withInputs(`"` + fill("R1U1") + `"`), "", 1.1},
		{"spaced log", withInputs(`"` + fill("r1 u1 ") + `"`), "", 2.1},
		{"escaped log", withInputs(`"` + fill(`R1\n`) + `"`), "", 2.1},
		{"array log", withInputs("[" + fill(`"R",null,["up"],"\u0055",`) + `""]`), "", 1.1},
		{"unknown value", with(`"x":[` + fill(`{"a":[1,"b"]},`) + "0]"), "", 0.1},
		{"unknown keys", with(distinctKeys(limit / 11)), "", 2.1},
		{"one key many times", with(fill(`"inputs":["R"],`) + `"x":0`), replay.Malformed, 3.5},
		{"apple ticks", with(`"claim":{"apple_ticks":[` + fill("1,") + "1]}"), replay.InvalidField, 0.1},
		{"snake", with(`"rules":{"snake":[` + fill("[1,1],") + "[1,1]]}"), replay.InvalidField, 0.1},
		{"long word", with(`"clock":"` + fill("x") + `"`), replay.InvalidField, 0.1},
		{"gzip", gzipped(withInputs(`"` + fill("R1U1") + `"`)), "", 1.1},
		{"gzip bomb", bomb(), replay.TooLarge, 0.1},
		{"too long", fill("    ") + fill("    "), replay.TooLarge, 0.1},
	} {
		data := []byte(c.document)
		var err error
		bytes := allocated(func() { _, _, err = replay.ParseLimit(data, limit) })
		if got := float64(bytes)/limit - decoding; got > c.limits {
			t.Errorf("%s: allocated %.2f times the limit after decoding, want at most %.1f", c.name, got, c.limits)
		}
		if (err == nil) != (c.code == "") || err != nil && reading(replay.Replay{}, nil, err) != string(c.code) {
			t.Errorf("%s: got %v, want the code %q", c.name, err, c.code)
		}
	}
}
