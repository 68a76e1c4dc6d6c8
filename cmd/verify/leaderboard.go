package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/fromlog"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
)

// softMemoryLimit has the collector work harder before a leaderboard of a million takes a gigabyte.
const softMemoryLimit = 800 << 20

// topEntries is how many entries are printed, unless the address asks for certain ones.
const topEntries = 10

type leaderboardCommand struct {
	common
	Season   int             `placeholder:"N" help:"An earlier season."`
	Division client.Division `placeholder:"bot" help:"The division. By default, human."`
	Period   string          `placeholder:"today" help:"today, this-week, a day or an ISO week. By default, all time."`
	Player   string          `placeholder:"NAME" help:"Print the entries around this player, not the top."`
	Trust    trust           `embed:""`
	Table    string          `arg:"" name:"mode" help:"A mode's name, a competition's id, or the URL of either's table."`
}

func (*leaderboardCommand) Help() string {
	return "Print the top of a leaderboard, or of a competition's standings. Then work all of it out from the " +
		"public log, simulate its replays, and show each difference."
}

type leaderboardReport struct {
	fromlog.Report
	// Top has the entries or the standings, as the service shows them.
	Top any `json:"top,omitempty"`
}

func (c *leaderboardCommand) run(ctx context.Context, _ streams, out *console.Console) (status, error) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	var report leaderboardReport
	view, err := c.view(ctx)
	if err == nil {
		report.Top, err = writeTop(ctx, c.words(out), view)
	}
	if err == nil {
		report.Report, err = c.check(ctx, view, showProgress(out))
	}
	switch {
	case logclient.IsUnsound(err):
		fault := remote.Mismatch{Field: "log", Shown: err.Error(), Expected: "sound"}
		report.Report = fromlog.Report{
			Leaderboard: c.Table, Differences: []fromlog.Difference{{Mismatch: fault}},
			Proof: c.Trust.reportUnsound(c.words(out), err),
		}
	case err != nil:
		return invalid, fmt.Errorf("the leaderboard could not be checked: %w", err)
	default:
		writeReport(c.words(out), report.Report)
	}
	if len(report.Differences) > 0 {
		return differs, c.printJSON(out, report)
	}
	return allWell, c.printJSON(out, report)
}

// view lets the flags outrank the address's parameters.
func (c *leaderboardCommand) view(ctx context.Context) (remote.Leaderboard, error) {
	view, err := c.Server.FindLeaderboard(ctx, c.Table)
	if view.CompetitionID != "" && (c.Season != 0 || c.Division != "" || c.Period != "" || c.Player != "") {
		return view, errors.New("a competition takes no --season, --division, --period or --player")
	}
	q := &view.Query
	q.Season, q.Division, q.Period = cmp.Or(c.Season, q.Season), cmp.Or(c.Division, q.Division), cmp.Or(c.Period, q.Period)
	if err == nil && c.Player != "" {
		view.Around = cmp.Or(view.Around, topEntries/2)
		view.PlayerID, err = view.Service.PlayerID(ctx, c.Player)
	}
	return view, err
}

// writeTop puts the names last, since a terminal gives some letters two columns.
func writeTop(ctx context.Context, w io.Writer, view remote.Leaderboard) (top any, err error) {
	rows := table{{"rank", "score", "run", "player"}}
	if view.CompetitionID != "" {
		var page client.Standings
		page, err = view.Service.Standings(ctx, view.CompetitionID, client.Page{Limit: topEntries})
		top, rows[0][2] = page.Entries, "rounds"
		for _, s := range page.Entries {
			rows.add(s.Rank, s.Score, s.RoundsPlayed, s.Player.Name)
		}
	} else {
		var page client.Leaderboard
		if page, err = view.Fetch(ctx); view.Query.Limit == 0 && view.Query.Players == nil && view.PlayerID == "" {
			page.Entries = page.Entries[:min(len(page.Entries), topEntries)]
		}
		top = page.Entries
		for _, e := range page.Entries {
			rows.add(e.Rank, e.Score, e.RunID, e.Player.Name)
		}
	}
	if err == nil {
		fmt.Fprintln(w, rows.or("Nobody is ranked here."))
	}
	return top, err
}

func (c *leaderboardCommand) check(
	ctx context.Context, view remote.Leaderboard, progress fromlog.Progress,
) (report fromlog.Report, err error) {
	log, err := c.Trust.follower(view.Service.Client)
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
