package replay_test

import (
	"bytes"
	"errors"
	"testing"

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
