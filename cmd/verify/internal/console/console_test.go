package console_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
)

func TestEscaping(t *testing.T) {
	for text, want := range map[string]string{
		`C:\runs\"蛇" é.json`:         `C:\runs\"蛇" é.json`,
		"👩\u200d🚀":                   "👩\u200d🚀",
		"a\x1b]0;title\x07\r\n\x7fb": `a\x1b]0;title\a\r\n\x7fb`,
		"\u009b2J\u202e\u2028":       `\u009b2J\u202e\u2028`,
		"tag\U000e0041":              `tag\U000e0041`,
	} {
		if got := console.Escape(text); got != want {
			t.Errorf("Escape(%q) = %q, want %q", text, got, want)
		}
		line, err := console.JSON(text)
		var back string
		if err == nil {
			err = json.Unmarshal(line, &back)
		}
		if body := strings.TrimSuffix(string(line), "\n"); err != nil || back != text || console.Escape(body) != body {
			t.Errorf("JSON(%q) = %q, %v", text, line, err)
		}
	}
}

// screen returns what a terminal shows after text, in which a carriage return goes back over the line.
func screen(text string) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		var cells []rune
		for stroke := range strings.SplitSeq(line, "\r") {
			over := []rune(stroke)
			cells = append(over, cells[min(len(over), len(cells)):]...)
		}
		lines = append(lines, strings.TrimRight(string(cells), " "))
	}
	return strings.Join(lines, "\n")
}

func TestTheBarStaysBelowTheOutputAndLeavesNoTrace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		c := console.Open(&terminal, &terminal)
		for i, step := range []struct {
			done, total int64
			shows       string
		}{{10, 0, "1 replays"}, {50, 100, "2 replays  50%"}, {500, 100, "3 replays  99%"}, {1, 4, "4 replays  25%"}} {
			fmt.Fprintln(c, "line", i)
			c.Show(console.Progress{Count: i + 1, Noun: "replays", Done: step.done, Total: step.total})
			time.Sleep(time.Second)
			synctest.Wait()
			_, below, _ := strings.Cut(screen(terminal.String()), fmt.Sprintf("line %d\n", i))
			if !strings.Contains(below, step.shows) {
				t.Errorf("below line %d is %q, want %q", i, below, step.shows)
			}
		}
		if err := c.Close(); err != nil || screen(terminal.String()) != "line 0\nline 1\nline 2\nline 3\n" {
			t.Errorf("in the end: %v, %q", err, screen(terminal.String()))
		}
	})
}

func TestAPipeIsNoTerminal(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	defer w.Close()
	if console.Terminal(w) != nil {
		t.Error("a bar would be drawn into a pipe")
	}
}
