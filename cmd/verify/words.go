package main

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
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

// describe gives one line that begins with the source, and indents any others.
func (l verdictLine) describe() (text []byte) {
	if l.Verdict == replay.Verified {
		text = fmt.Appendf(text, "%s: verified: %s\n", l.origin, describeResult(l.Result))
	} else {
		text = fmt.Appendf(text, "%s: %s (%s): %s\n",
			l.origin, l.Verdict, console.Escape(string(l.Code)), console.Escape(l.Detail))
	}
	if l.Verdict == replay.Rejected {
		text = fmt.Appendf(text, "  by the rules: %s\n", describeResult(l.Result))
	}
	for _, warning := range l.Warnings {
		text = fmt.Appendf(text, "  warning: %s\n", console.Escape(warning))
	}
	return text
}

func describeSeason(mode string, season int) string {
	if season > 1 {
		return fmt.Sprintf("%s, season %d", mode, season)
	}
	return mode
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

// A table is a row of headings, and then rows of cells that are safe to print.
type table [][]string

func (t *table) add(cells ...any) {
	*t = append(*t, xslices.Map(cells, func(cell any) string { return console.Escape(fmt.Sprint(cell)) }))
}

// or lays the table out, or else gives the line that stands for an empty one.
func (t table) or(empty string) string {
	if len(t) == 1 {
		return empty + "\n"
	}
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range t {
		fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	columns.Flush()
	return text.String()
}
