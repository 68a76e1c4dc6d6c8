package replay_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/snakeproof/snakeproof/replay"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// reading sums up a parse as the canonical form or the code of the refusal.
func reading(r replay.Replay, _ []string, err error) string {
	if refusal, ok := errors.AsType[*replay.Error](err); ok {
		return string(refusal.Code)
	}
	if err != nil {
		return "not a *replay.Error: " + err.Error()
	}
	return string(r.Canonical())
}

// readBothWays reads a document as a body and as a file, which must agree.
func readBothWays(t *testing.T, document []byte) string {
	t.Helper()
	asBody := reading(replay.Parse(document))
	count := 0
	for d, err := range replay.Split(bytes.NewReader(document)) {
		count++
		if asFile := reading(d.Parse()); err != nil || d.Index != 0 || asFile != asBody {
			t.Errorf("as a file: index %d, %.200s, error %v; as a body: %.200s", d.Index, asFile, err, asBody)
		}
	}
	if count != 1 {
		t.Errorf("as a file it holds %d documents", count)
	}
	return asBody
}

const (
	clean     = `{"board":"12x12","game":914,"inputs":"R7D6"}`
	canonical = `{"version":1,"board":"12x12","game":914,"clock":"steady","inputs":"R7D6"}`
	pretty    = "{\n  \"board\": \"12x12\",\n  \"game\": 914,\n  \"inputs\": \"R7D6\"\n}\n"
)

// with returns the clean document with more members.
func with(members string) string { return strings.TrimSuffix(clean, "}") + "," + members + "}" }

// withInputs returns the clean document with other JSON for its inputs.
func withInputs(inputs string) string { return strings.Replace(clean, `"R7D6"`, inputs, 1) }

func parse(document string) replay.Replay {
	r, _, err := replay.Parse([]byte(document))
	return must(r, err)
}

func gzipped(text string) string {
	var b strings.Builder
	w := must(gzip.NewWriterLevel(&b, gzip.BestSpeed))
	must(io.WriteString(w, text))
	must(0, w.Close())
	return b.String()
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		b = order.AppendUint16(b, unit)
	}
	return string(b)
}

// checkMessage fails unless a message is short and safe on a terminal.
func checkMessage(t *testing.T, message string) {
	t.Helper()
	unprintable := func(r rune) bool { return !unicode.IsPrint(r) }
	if message == "" || len(message) > 500 || !utf8.ValidString(message) || strings.ContainsFunc(message, unprintable) {
		t.Errorf("the message is not one short, printable line: %.600q", message)
	}
}
