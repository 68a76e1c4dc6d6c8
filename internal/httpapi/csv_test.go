package httpapi_test

import (
	"encoding/csv"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/paging"
)

var spreadsheet = flag.String("soffice", "", "LibreOffice's program, in which to open a CSV file too")

// table returns the rows of a CSV answer, each by its headings.
func (s instance) table(target string) (rows []map[string]string) {
	s.t.Helper()
	text, marked := strings.CutPrefix(s.get(target).is(s.t, http.StatusOK).body, "\uFEFF")
	equal(s.t, "whether there is a byte order mark", marked, true)
	equal(s.t, "lines that end in CRLF", strings.Count(text, "\r\n"), strings.Count(text, "\n"))
	records := try(csv.NewReader(strings.NewReader(text)).ReadAll()).must(s.t)
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, heading := range records[0] {
			row[heading] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func column(rows []map[string]string, heading string) []string {
	return each(rows, func(row map[string]string) string { return row[heading] })
}

func TestALeaderboardAsCSVTakesItsFilters(t *testing.T) {
	s := start(t)
	adder, run := s.entrant("adder", eat(1))
	mamba, _ := s.entrant("mamba", plan{game: 2, apples: 2}.play())
	s.submit(s.registerIn(client.Bot, "tourist"), eat(3))

	const path = "/v1/leaderboards/12x12?format=csv"
	equal(t, "a row", s.table(path)[1], map[string]string{
		"rank": "2", "name": "adder", "score": "4", "length": "4", "last_apple_tick": "8", "outcome": "unfinished", "game": "914", "live": "false",
		"refereed": "false", "reviewed": "false", "flags": "", "submitted_at": "2026-12-25 12:00:00", "player_id": adder.ID, "run_id": run.ID,
	})
	for q, want := range map[string]string{
		"&limit=1": "mamba adder", "&game=914": "adder", "&division=bot": "tourist", "&live=true": "", "&players=" + mamba.ID: "mamba",
	} {
		equal(t, q, strings.Join(column(s.table(path+q), "name"), " "), want)
	}
	header := s.get(path + "&period=today").header
	equal(t, "the type", header.Get("Content-Type"), "text/csv; charset=utf-8")
	equal(t, "the file's name", header.Get("Content-Disposition"), "attachment; filename=snakeproof-12x12-human-2026-12-25.csv")
	for _, bad := range []string{"?format=xlsx", "?format=csv&period=never", "?format=csv&cursor=" + string(s.leaderboard(query{Limit: 1}).NextCursor)} {
		s.get("/v1/leaderboards/12x12"+bad).refused(t, http.StatusBadRequest, "invalid_parameter")
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	s := start(t)
	var want []string
	for i, c := range [][2]string{
		{"=1+1", "'=1+1"}, {"+a", "'+a"}, {"-2+3", "'-2+3"}, {"@SUM(A1)", "'@SUM(A1)"}, {"'quoted", "''quoted"},
		{"b;=1+1;", "b;'=1+1;"}, {`c,"d"`, `c,"d"`}, {"安娜", "安娜"}, {"Zoë مرحبا", "Zoë مرحبا"}, {"x=1", "x=1"},
		{"007", "'007"}, {"1e5", "'1e5"}, {"3/4", "'3/4"}, {"2fast", "2fast"}, {"Ee", "Ee"},
	} {
		s.entrant(c[0], plan{laps: i, apples: 1}.play())
		want = append(want, c[1])
	}
	const path = "/v1/leaderboards/12x12?format=csv"
	equal(t, "the names", column(s.table(path), "name"), want)
	if *spreadsheet == "" {
		return
	}

	dir := t.TempDir()
	did(os.WriteFile(filepath.Join(dir, "table.csv"), []byte(s.get(path).body), 0o600)).must(t)
	const inUTF8 = "--infilter=CSV:44,34,76" // without its import dialog, LibreOffice 7.4 ignores the byte order mark
	try(exec.CommandContext(s.ctx, *spreadsheet, "--headless", inUTF8, "--convert-to", "fods", "--outdir", dir, filepath.Join(dir, "table.csv")).Output()).must(t)
	sheet := string(try(os.ReadFile(filepath.Join(dir, "table.fods"))).must(t))
	lacks(t, "the sheet", sheet, "table:formula")
	for _, name := range want {
		contains(t, strings.NewReplacer("&apos;", "'", "&quot;", `"`).Replace(sheet), "<text:p>"+name+"</text:p>")
	}
}

func TestCSVHasEveryEntryOfALongLeaderboard(t *testing.T) {
	s := start(t)
	const entrants, workers = paging.MaxLimit + 8, 8
	for _, o := range atOnce(workers, func(worker int) (_ struct{}, err error) {
		for i := worker; i < entrants && err == nil; i += workers {
			var p client.Player
			if p, err = s.Client.Register(s.ctx, client.Registration{Name: fmt.Sprint("snake ", i)}); err == nil {
				_, err = s.Client.As(p.Token).Submit(s.ctx, plan{laps: i % 7, apples: 1}.play(), "")
			}
		}
		return struct{}{}, err
	}) {
		o.must(t)
	}
	want := each(all(t, s.Client.AllEntries(s.ctx, small, query{Limit: 600})), func(e client.Entry) string { return fmt.Sprint(e.Rank, " ", e.RunID) })
	got := each(s.table("/v1/leaderboards/12x12?format=csv"), func(row map[string]string) string { return row["rank"] + " " + row["run_id"] })
	equal(t, "the number of rows", len(got), entrants)
	equal(t, "the rows", got, want)
}

func TestStandingsAsCSV(t *testing.T) {
	s := start(t)
	c, formula, mamba := s.cup(rules{Games: []uint32{914, 915}}), s.register("=1+1"), s.register("mamba")
	path := "/v1/competitions/" + c.ID + "/standings?format=csv"
	equal(t, "the rows before any run", len(s.table(path)), 0)
	c.play(formula, 1, plan{apples: 1})
	c.play(mamba, 1, plan{apples: 2})

	equal(t, "the second row", s.table(path)[1], map[string]string{
		"rank": "2", "name": "'=1+1", "score": "4", "ticks": "8", "rounds_played": "1", "wins": "0", "losses": "1",
		"mean_ticks": "8.000", "sd_ticks": "0.000", "player_id": formula.ID,
	})
	equal(t, "a chosen player", column(s.table(path+"&players="+mamba.ID), "name"), []string{"mamba"})
	s.get("/v1/competitions/nothing/standings?format=csv").refused(t, http.StatusNotFound, "not_found")
}
