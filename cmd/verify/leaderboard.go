package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/fromlog"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
)

// softMemoryLimit has the collector work harder before a leaderboard of a million takes a gigabyte.
const softMemoryLimit = 800 << 20

type leaderboardCommand struct {
	JSON  bool   `help:"Print the report as one JSON object."`
	Trust trust  `embed:""`
	URL   string `arg:"" help:"A leaderboard's or a competition's address, the API's or the page's, with any parameters."`
}

func (*leaderboardCommand) Help() string {
	return "Work out a leaderboard, or a competition's standings, from the public log, " +
		"simulate its replays, and show each difference."
}

func (c *leaderboardCommand) run(ctx context.Context, _ streams, out *console.Console) (status, error) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	report, err := c.check(ctx, showProgress(out))
	switch {
	case logclient.IsUnsound(err) && !c.JSON:
		return c.Trust.reportUnsound(out, err)
	case logclient.IsUnsound(err):
		proof, saveErr := c.Trust.saveProof(err)
		if saveErr != nil {
			proof = nil
		}
		fault := remote.Mismatch{Field: "log", Shown: err.Error(), Expected: "sound"}
		report = fromlog.Report{Leaderboard: c.URL, Differences: []fromlog.Difference{{Mismatch: fault}}, Proof: proof}
	case err != nil:
		return invalid, fmt.Errorf("the leaderboard could not be checked: %w", err)
	}

	result := allWell
	if len(report.Differences) > 0 {
		result = differs
	}
	if !c.JSON {
		writeReport(out, report)
		return result, nil
	}
	line, err := console.JSON(report)
	if err == nil {
		_, err = out.Write(line)
	}
	return result, err
}

func (c *leaderboardCommand) check(ctx context.Context, progress fromlog.Progress) (report fromlog.Report, err error) {
	view, err := remote.ParseLeaderboard(c.URL)
	if err != nil {
		return report, err
	}
	log, err := c.Trust.follower(view.Service)
	if err != nil {
		return report, err
	}
	if view.CompetitionID != "" {
		report, err = fromlog.Competition(ctx, view.CompetitionID, log, progress)
	} else {
		report, err = fromlog.Leaderboard(ctx, view, log, progress)
	}
	if err != nil {
		return report, err
	}
	return report, c.Trust.save(log)
}

func writeReport(w io.Writer, report fromlog.Report) {
	for _, d := range report.Differences {
		line, player := d.String(), cmp.Or(d.Player.Name, d.Player.ID)
		if d.RunID != "" {
			line = fmt.Sprintf("run %s by %s: %s", d.RunID, player, line)
		} else if player != "" {
			line = player + ": " + line
		}
		fmt.Fprintln(w, console.Escape(line))
	}
	finding := "no differences"
	if n := len(report.Differences); n > 0 {
		finding = count(n, "difference", "differences") + " confirmed by a second pass"
	}
	fmt.Fprintf(w, "%s: %s recomputed, %s\n",
		console.Escape(report.Leaderboard), count(report.Entries, "entry", "entries"), finding)
	if log := report.Log; log != nil {
		fmt.Fprintf(w, "  compared with the %s of the public log %s\n",
			count(int(log.Size), "entry", "entries"), console.Escape(log.Origin))
		if log.Moved > 0 {
			fmt.Fprintf(w, "  %s moved meanwhile, and could have been shown before or after that\n",
				count(log.Moved, "player", "players"))
		}
	}
	for _, what := range report.NotChecked {
		fmt.Fprintf(w, "  not checked: %s\n", console.Escape(what))
	}
}
