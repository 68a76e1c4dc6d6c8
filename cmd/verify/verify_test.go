package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

func TestJSONLines(t *testing.T) {
	inFolderWith(t, map[string]string{"run.json": good, "bad.json": strings.Replace(inflated, "{", `{"<x>":1,`, 1)})
	const result = `"result":{"score":4,"length":4,"apples":1,"ticks":13,"last_apple_tick":8,"outcome":"wall"}`
	want := `{"source":"run.json","verdict":"verified",` + result + "}\n" +
		`{"source":"bad.json","verdict":"rejected","code":"claim_mismatch",` +
		`"detail":"the claim differs from the simulation (score: claimed 99, simulated 4)",` + result +
		`,"warnings":["unknown key \"<x>\" is ignored"]}` + "\n" +
		`{"source":"gone.json","verdict":"invalid","code":"unreadable","detail":"no such file or folder"}` + "\n"
	if got := verify(t, "", "--json", "run.json", "bad.json", "gone.json"); got != (outcome{invalid, want, ""}) {
		t.Errorf("got %+v, want:\n%s", got, want)
	}
}

func TestReadableReport(t *testing.T) {
	want := `- #1: verified: score 4, length 4, 1 apple, hit a wall on tick 13
- #2: rejected (claim_mismatch): the claim differs from the simulation (score: claimed 99, simulated 4)
  by the rules: score 4, length 4, 1 apple, hit a wall on tick 13

2 replays: 1 verified, 1 rejected, 0 invalid
To see where a rejected run parts from the rules: verify audit SOURCE
`
	if got := verify(t, good+"\n"+inflated, "-"); got != (outcome{differs, want, ""}) {
		t.Errorf("got %+v, want:\n%s", got, want)
	}
}

func TestSources(t *testing.T) {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	fmt.Fprintln(w, good+"\n"+good)
	w.Close()
	inFolderWith(t, map[string]string{
		"lines": inflated + "\n" + cutShort + "\n" + good, "array": "[" + good + "," + inflated + "]",
		"zipped":      zipped.String(),
		"empty-array": " [ ]", "empty-file": "", "empty/": "", "hollow/inner/": "", "hollow/.DS_Store": "\x00",
		"tree/b": good, "tree/a/z": good, "tree/c.txt": good, "tree/none/": "", "tree/.git/HEAD": "ref",
		"tree/Thumbs.db": "\x00", ".hidden": good,
	})
	for _, tc := range []struct {
		sources string
		status  status
		want    []string
	}{
		{"-", allWell, []string{"-#0 verified"}},
		{"lines", invalid, []string{"lines#1 rejected claim_mismatch", "lines#2 invalid malformed", "lines#3 verified"}},
		{"array -", differs, []string{"array#1 verified", "array#2 rejected claim_mismatch", "-#0 verified"}},
		{"zipped", allWell, []string{"zipped#1 verified", "zipped#2 verified"}},
		{"tree", allWell, []string{"tree/a/z#0 verified", "tree/b#0 verified", "tree/c.txt#0 verified"}},
		{"tree/a/ .hidden", allWell, []string{"tree/a/z#0 verified", ".hidden#0 verified"}},
		{"empty-file", invalid, []string{"empty-file#0 invalid malformed"}},
		{"empty-array empty hollow -", invalid, []string{
			"empty-array#0 invalid unreadable", "empty#0 invalid unreadable", "hollow#0 invalid unreadable", "-#0 verified",
		}},
	} {
		o := verify(t, good, strings.Fields("--json "+tc.sources)...)
		if got := o.verdicts(t); !slices.Equal(got, tc.want) || o.status != tc.status {
			t.Errorf("%s: status %d and %q, want %d and %q", tc.sources, o.status, got, tc.status, tc.want)
		}
	}
}

func TestAnEmptyNameIsNotTheCurrentFolder(t *testing.T) {
	verify(t, "", "").want(t, invalid, "invalid (unreadable)")
}

func TestALargeBatchKeepsItsOrder(t *testing.T) {
	var batch strings.Builder
	var want []string
	for i := 1; i <= 3000; i++ {
		laps := 1
		if i%100 == 0 { // slow enough to be overtaken
			laps = 5000
		}
		fmt.Fprintf(&batch, `{"board":64,"game":1,"inputs":"%s","claim":{"ticks":%d}}`+"\n",
			strings.Repeat("U1L1D1R1", laps), 4*laps+i%2)
		want = append(want, fmt.Sprintf("-#%d %s", i, []string{"verified", "rejected claim_mismatch"}[i%2]))
	}
	if got := verify(t, batch.String(), "--json", "-").verdicts(t); !slices.Equal(got, want) {
		t.Errorf("got %d lines, not the %d wanted in their order", len(got), len(want))
	}
}

func TestVerdictsComeBeforeTheInputEnds(t *testing.T) {
	stdin, feed := io.Pipe()
	printed, stdout := io.Pipe()
	done := make(chan status)
	go func() { done <- run(t.Context(), []string{"-"}, streams{in: stdin, out: stdout, err: io.Discard}) }()

	fmt.Fprint(feed, strings.Repeat(good+"\n", 3))
	if line, err := bufio.NewReader(printed).ReadString('\n'); !strings.HasPrefix(line, "- #1: verified") {
		t.Errorf("got %q, %v", line, err)
	}
	go io.Copy(io.Discard, printed) //nolint:errcheck // only drains the pipe
	feed.Close()
	if s := <-done; s != allWell {
		t.Errorf("exit status %d", s)
	}
	stdout.Close()
}

// Short replays show the command's own overhead: splitting, scheduling and printing.
func BenchmarkShortReplays(b *testing.B) {
	const replays = 10_000
	batch := strings.Repeat(good+"\n", replays)
	b.ReportAllocs()
	for b.Loop() {
		if s := run(b.Context(), []string{"--json", "-"},
			streams{in: strings.NewReader(batch), out: io.Discard, err: io.Discard}); s != allWell {
			b.Fatalf("exit status %d", s)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*replays), "ns/replay")
}
