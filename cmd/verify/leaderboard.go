package main

import (
	"context"
	"fmt"
	"io"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/recount"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
)

type leaderboardCommand struct {
	JSON bool   `help:"Print the report as one JSON object."`
	URL  string `arg:"" help:"A leaderboard's address, the API's or the page's, with any parameters."`
}

func (*leaderboardCommand) Help() string {
	return "Download every ranked replay of a leaderboard, recompute its results, order, ranks and total, and show each difference."
}

func (c *leaderboardCommand) run(ctx context.Context, _ streams, out *console.Console) (status, error) {
	view, err := remote.ParseLeaderboard(c.URL)
	if err != nil {
		return invalid, err
	}
	report, err := recount.Leaderboard(ctx, view, func(done, total int) {
		out.Show(console.Progress{Count: done, Noun: "runs", Done: int64(done), Total: int64(total)})
	})
	if err != nil {
		return invalid, fmt.Errorf("the leaderboard could not be checked: %w", err)
	}

	result := allWell
	if len(report.Differences) > 0 {
		result = differs
	}
	if !c.JSON {
		writeRecount(out, report)
		return result, nil
	}
	line, err := console.JSON(report)
	if err == nil {
		_, err = out.Write(line)
	}
	return result, err
}

func writeRecount(w io.Writer, report recount.Report) {
	for _, d := range report.Differences {
		line := d.String()
		if d.RunID != "" {
			line = fmt.Sprintf("run %s by %s: %s", d.RunID, d.Player.Name, line)
		}
		fmt.Fprintln(w, console.Escape(line))
	}
	finding := "no differences"
	if n := len(report.Differences); n > 0 {
		finding = count(n, "difference", "differences") + " confirmed by a second pass"
	}
	fmt.Fprintf(w, "%s: %s recomputed, %s\n", console.Escape(report.Leaderboard), count(report.Entries, "entry", "entries"), finding)
	if report.Unsettled > 0 {
		fmt.Fprintf(w, "  warning: the leaderboard kept moving, so %s could be neither confirmed nor cleared; try again when it is quieter\n",
			count(report.Unsettled, "possible difference", "possible differences"))
	}
}
