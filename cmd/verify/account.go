package main

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

const lineWidth = 80

var (
	directions = [...]string{engine.Up: "up", engine.Right: "right", engine.Down: "down", engine.Left: "left"}
	refusals   = map[engine.Fate]string{
		engine.Reverse:   "reverse: the snake cannot turn back on itself",
		engine.QueueFull: "queue_full: two turns were already waiting",
	}
)

// describeAudit puts the long lists first and the findings last, where a
// terminal leaves them in sight.
func describeAudit(line auditLine, r replay.Replay) []byte {
	verdict := newVerdictLine(line.origin, reportOf(line.Audit), line.Warnings).describe()
	if line.Verdict == replay.Invalid {
		return verdict
	}
	w := new(bytes.Buffer)
	fmt.Fprintf(w, "Audit of %s: game %d on %s", line.origin, r.Game, r.Board)
	if r.Clock != "" {
		fmt.Fprintf(w, ", %s clock", r.Clock)
	}
	fmt.Fprintln(w)
	for _, rule := range r.Rules.Diff(engine.Rules{}, r.Board) {
		fmt.Fprintf(w, "  %s: %s\n", rule.Key, rule.Got)
	}
	writeApples(w, line.Apples)
	writeRefusals(w, line.Refused, line.RefusedTotal)
	fmt.Fprintf(w, "\nThe board after tick %d:\n%s", line.Position.Tick, line.Position.draw())
	writeSection(w, "End", describeEnd(line.End, line.Result))
	if len(line.Flags) == 0 {
		fmt.Fprintln(w, "\nFlags: none")
	}
	for _, flag := range line.Flags {
		writeSection(w, "Flag "+flag.Name+" (evidence, not proof)", flag.Detail)
	}
	if d := line.Divergence; d != nil {
		writeSection(w, divergenceTitle(d), d.Detail)
	}
	fmt.Fprintf(w, "\n%s", verdict)
	return w.Bytes()
}

func writeApples(w io.Writer, apples []audit.Apple) {
	if len(apples) == 0 {
		fmt.Fprintln(w, "\nApples: none")
		return
	}
	fmt.Fprintf(w, "\nApples: %d\n%7s %8s  %-8s %6s %8s\n", len(apples), "apple", "tick", "cell", "points", "score")
	score := 0
	for i, apple := range apples {
		score += apple.Points
		fmt.Fprintf(w, "%7d %8d  %-8s %6d %8d\n", i+1, apple.Tick, apple.Cell, apple.Points, score)
	}
}

func writeRefusals(w io.Writer, refused []audit.Refusal, total int) {
	if total == 0 {
		fmt.Fprintln(w, "\nRefused presses: none")
		return
	}
	fmt.Fprintf(w, "\nRefused presses: %d\n", total)
	for _, press := range refused {
		fmt.Fprintf(w, "  before tick %d: %s, %s\n", press.Tick, press.Key, refusals[press.Fate])
	}
	if more := total - len(refused); more > 0 {
		fmt.Fprintf(w, "  and %d more\n", more)
	}
}

func describeEnd(end audit.End, result engine.Result) string {
	where := fmt.Sprintf("at %s, heading %s", end.Head, directions[end.Heading])
	switch result.Outcome {
	case engine.Wall:
		return fmt.Sprintf("On tick %d the snake was %s, and hit the wall.", result.Ticks, where)
	case engine.Self:
		return fmt.Sprintf("On tick %d the snake was %s, and hit its own body at %s.", result.Ticks, where, end.Hit)
	case engine.Won:
		return fmt.Sprintf("On tick %d the snake ate the last apple %s, and filled the board.", result.Ticks, where)
	default:
		return fmt.Sprintf("After tick %d the snake is alive %s.", result.Ticks, where)
	}
}

func divergenceTitle(d *audit.Divergence) string {
	title := "Divergence"
	if d.Tick != nil {
		title += fmt.Sprintf(" on tick %d", *d.Tick)
	}
	if d.LikelyCause != nil {
		title += fmt.Sprintf(" (likely cause: %s)", *d.LikelyCause)
	}
	return title
}

// writeSection writes a title and an indented paragraph, which may be a server's.
func writeSection(w io.Writer, title, paragraph string) {
	fmt.Fprintf(w, "\n%s:\n", title)
	line := " "
	for word := range strings.FieldsSeq(console.Escape(paragraph)) {
		if line != " " && len(line)+1+len(word) > lineWidth {
			fmt.Fprintln(w, line)
			line = " "
		}
		line += " " + word
	}
	fmt.Fprintln(w, line)
}
