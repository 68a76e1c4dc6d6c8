package batch_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/batch"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
)

const examples = "../../../../examples"

func TestOffsetsReachTheSize(t *testing.T) {
	sources := []string{examples, "missing", examples + "/run.json"}
	var last int64
	for item := range batch.Items(sources, nil) {
		last = item.Offset
	}
	if size := batch.Size(t.Context(), sources); size == 0 || last != size {
		t.Errorf("the last offset is %d, and the size %d", last, size)
	}
	if size := batch.Size(t.Context(), append(sources, batch.Stdin)); size != 0 {
		t.Errorf("with standard input the size is %d, want it unknown", size)
	}
}

func TestAFailureToReadEndsOnlyItsSource(t *testing.T) {
	const line = `{"board":12,"game":1,"inputs":"R1"}` + "\n"
	stdin := io.MultiReader(strings.NewReader(line+line+line[:9]), iotest.ErrReader(errors.New("bad sector")))
	var got []string
	for item := range batch.Items([]string{batch.Stdin, examples + "/run.json"}, stdin) {
		report := item.Load(t.Context(), remote.Server{}).Verify()
		got = append(got, strings.TrimSpace(string(report.Verdict)+" "+report.Detail))
	}
	if want := "verified, verified, invalid bad sector, verified"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}
