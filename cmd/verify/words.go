package main

import (
	"fmt"
	"strconv"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

var endings = map[engine.Outcome]string{
	engine.Won:        "filled the board",
	engine.Wall:       "hit a wall",
	engine.Self:       "hit itself",
	engine.Unfinished: "still alive",
}

func (o origin) String() string {
	if o.Index == 0 {
		return console.Escape(o.Source)
	}
	return console.Escape(o.Source) + " #" + strconv.Itoa(o.Index)
}

// describeVerdict gives one line that begins with the source, and indents any others.
func describeVerdict(from origin, report replay.Report, warnings []string) []byte {
	var text []byte
	if report.Verdict == replay.Verified {
		text = fmt.Appendf(text, "%s: verified: %s\n", from, describeResult(report.Result))
	} else {
		text = fmt.Appendf(text, "%s: %s (%s): %s\n", from, report.Verdict, report.Code, console.Escape(report.Detail))
	}
	if report.Verdict == replay.Rejected {
		text = fmt.Appendf(text, "  by the rules: %s\n", describeResult(report.Result))
	}
	for _, warning := range warnings {
		text = fmt.Appendf(text, "  warning: %s\n", console.Escape(warning))
	}
	return text
}

func describeResult(r engine.Result) string {
	return fmt.Sprintf("score %d, length %d, %s, %s on tick %d",
		r.Score, r.Length, count(r.Apples, "apple", "apples"), endings[r.Outcome], r.Ticks)
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
