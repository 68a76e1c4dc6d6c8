package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// table lays a report out for people.
func (r report) table() string {
	var text strings.Builder
	numbers := message.NewPrinter(language.English)
	compared := slices.ContainsFunc(r.Agents, func(m measurement) bool { return m.Published != nil })

	fmt.Fprintf(&text, "Ticks in a game on %s, games %d-%d\n\n", cmp.Or(r.Mode, r.Board.String()), r.FirstGame, r.LastGame)
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(columns, "agent\tmean\tsd\tmin\tmax\tlost\tCPU ms\t")
	if compared {
		fmt.Fprint(columns, "  published")
	}
	for _, m := range r.Agents {
		numbers.Fprintf(columns, "\n%s\t%.0f\t%.0f\t%d\t%d\t%d\t%.1f\t%s", printable(m.Agent),
			m.MeanTicks, m.SDTicks, m.MinTicks, m.MaxTicks, m.Losses, m.CPUMillis, m.Published.cell(numbers))
	}
	fmt.Fprintln(columns)
	columns.Flush()

	var notes []string
	for _, m := range r.Agents {
		if m.Losses > 0 {
			notes = append(notes, numbers.Sprintf(
				"%s ended at a mean length of %.1f; it hit itself in %d of its games and the wall in %d.",
				printable(m.Agent), m.MeanLength, m.HitSelf, m.HitWall))
		}
	}
	for _, s := range r.Skipped {
		notes = append(notes, s.Reason+".")
	}
	if compared {
		notes = append(notes, publishedSource)
	}
	if len(notes) > 0 {
		fmt.Fprintf(&text, "\n%s\n", strings.Join(notes, "\n"))
	}
	return text.String()
}

// cell is the table's last column, which is aligned left and so brings its own padding.
func (p *published) cell(numbers *message.Printer) string {
	if p == nil {
		return ""
	}
	text := numbers.Sprintf("  %7d", p.MeanTicks)
	if p.SDTicks > 0 {
		text += numbers.Sprintf(" (sd %d)", p.SDTicks)
	}
	if p.PercentLost > 0 {
		text += numbers.Sprintf(", %d%% lost", p.PercentLost)
	}
	return text
}
