package httpapi_test

import (
	"encoding/csv"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

var spreadsheet = flag.String("soffice", "", "LibreOffice's program, in which to open a CSV file too")

// table returns the rows of a CSV answer, each by its headings.
func table(s Instance, target string) []map[string]string {
	s.T.Helper()
	return rowsOf(s, s.Get(target).Is(s.T, http.StatusOK).Body)
}

func rowsOf(s Instance, file string) (rows []map[string]string) {
	s.T.Helper()
	text, marked := strings.CutPrefix(file, "\uFEFF")
	Equal(s.T, "whether there is a byte order mark", marked, true)
	Equal(s.T, "lines that end in CRLF", strings.Count(text, "\r\n"), strings.Count(text, "\n"))
	records := Try(csv.NewReader(strings.NewReader(text)).ReadAll()).Must(s.T)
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
	return Each(rows, func(row map[string]string) string { return row[heading] })
}

func TestALeaderboardAsCSVTakesItsFilters(t *testing.T) {
	s := Start(t)
	adder, run := s.Entrant("adder", Eat(1))
	mamba, _ := s.Entrant("mamba", Plan{Game: 2, Apples: 2}.Play())
	s.Submit(s.RegisterIn(client.Bot, "tourist"), Eat(3))

	const path = "/v1/leaderboards/12x12?format=csv"
	Equal(t, "a row", table(s, path)[1], map[string]string{
		"rank": "2", "name": "adder", "score": "4", "length": "4", "last_apple_tick": "8",
		"outcome": "unfinished", "game": "914", "live": "false",
		"refereed": "false", "reviewed": "false", "flags": "", "submitted_at": "2026-12-25 12:00:00",
		"player_id": adder.ID, "run_id": run.ID,
	})
	for q, want := range map[string]string{
		"&limit=1": "mamba adder", "&game=914": "adder", "&division=bot": "tourist", "&live=true": "",
		"&players=" + mamba.ID: "mamba",
	} {
		Equal(t, q, strings.Join(column(table(s, path+q), "name"), " "), want)
	}
	header := s.Get(path + "&period=today").Header
	Equal(t, "the type", header.Get("Content-Type"), "text/csv; charset=utf-8")
	Equal(t, "the file's name", header.Get("Content-Disposition"),
		"attachment; filename=snakeproof-12x12-human-2026-12-25.csv")
	for _, bad := range []string{
		"?format=xlsx", "?format=csv&period=never",
		"?format=csv&cursor=" + string(s.Leaderboard(Query{Limit: 1}).NextCursor),
	} {
		s.Get("/v1/leaderboards/12x12"+bad).Refused(t, http.StatusBadRequest, "invalid_parameter")
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	s := Start(t)
	var want []string
	for i, c := range [][2]string{
		{"=1+1", "'=1+1"}, {"+a", "'+a"}, {"-2+3", "'-2+3"}, {"@SUM(A1)", "'@SUM(A1)"}, {"'quoted", "''quoted"},
		{"b;=1+1;", "b;'=1+1;"}, {`c,"d"`, `c,"d"`}, {"安娜", "安娜"}, {"Zoë مرحبا", "Zoë مرحبا"}, {"x=1", "x=1"},
		{"007", "'007"}, {"1e5", "'1e5"}, {"3/4", "'3/4"}, {"2fast", "2fast"}, {"Ee", "Ee"},
	} {
		s.Entrant(c[0], Plan{Laps: i, Apples: 1}.Play())
		want = append(want, c[1])
	}
	const path = "/v1/leaderboards/12x12?format=csv"
	Equal(t, "the names", column(table(s, path), "name"), want)
	if *spreadsheet == "" {
		return
	}

	dir := t.TempDir()
	Did(os.WriteFile(filepath.Join(dir, "table.csv"), []byte(s.Get(path).Body), 0o600)).Must(t)
	const inUTF8 = "--infilter=CSV:44,34,76" // without its import dialog, LibreOffice 7.4 ignores the byte order mark
	Try(exec.CommandContext(s.Ctx, *spreadsheet, "--headless", inUTF8, "--convert-to", "fods",
		"--outdir", dir, filepath.Join(dir, "table.csv")).Output()).Must(t)
	sheet := string(Try(os.ReadFile(filepath.Join(dir, "table.fods"))).Must(t))
	Lacks(t, "the sheet", sheet, "table:formula")
	for _, name := range want {
		Contains(t, strings.NewReplacer("&apos;", "'", "&quot;", `"`).Replace(sheet), "<text:p>"+name+"</text:p>")
	}
}

func TestALongCSVIsOneSnapshotAndHoldsNoConnection(t *testing.T) {
	s := Start(t)
	const entrants, workers = paging.MaxLimit + 8, 8
	for _, o := range AtOnce(workers, func(worker int) (_ struct{}, err error) {
		for i := worker; i < entrants && err == nil; i += workers {
			var p client.Player
			if p, err = s.Client.Register(s.Ctx, client.Registration{Name: fmt.Sprint("snake ", i)}); err == nil {
				_, err = s.Client.As(p.Token).Submit(s.Ctx, Plan{Laps: i % 7, Apples: 1}.Play(), "")
			}
		}
		return struct{}{}, err
	}) {
		o.Must(t)
	}
	want := Each(All(t, s.Client.AllEntries(s.Ctx, Small, Query{Limit: 600})), func(e client.Entry) string {
		return fmt.Sprint(e.Rank, " ", e.RunID)
	})
	// While the reader is slow to take the first part, a player from the second part rises into it.
	reader := &slowReader{httptest.NewRecorder(), sync.OnceFunc(func() {
		Contains(t, s.Metrics(), `snakeproof_pool_connections_in_use{pool="reads"} 0`)
		last := s.Leaderboard(Query{Cursor: s.Leaderboard(Query{Limit: paging.MaxLimit}).NextCursor}).Entries[0]
		token := Try(s.Admin().ReplaceToken(s.Ctx, last.Player.ID)).Must(t)
		Try(s.Client.As(token).Submit(s.Ctx, Eat(3), "")).Must(t)
	})}
	s.Handler.ServeHTTP(reader, httptest.NewRequest(http.MethodGet, "/v1/leaderboards/12x12?format=csv", nil))
	got := Each(rowsOf(s, reader.Body.String()), func(row map[string]string) string {
		return row["rank"] + " " + row["run_id"]
	})
	Equal(t, "the number of rows", len(got), entrants)
	Equal(t, "the rows", got, want)
	Equal(t, "the leader's length afterwards", s.Leaderboard(Query{}).Entries[0].Length, 6)
}

type slowReader struct {
	*httptest.ResponseRecorder
	meanwhile func()
}

func (r *slowReader) Write(part []byte) (int, error) {
	r.meanwhile()
	return r.ResponseRecorder.Write(part)
}

func TestStandingsAsCSV(t *testing.T) {
	s := Start(t)
	c, formula, mamba := s.Cup(Rules{Games: []uint32{914, 915}}), s.Register("=1+1"), s.Register("mamba")
	path := "/v1/competitions/" + c.ID + "/standings?format=csv"
	Equal(t, "the rows before any run", len(table(s, path)), 0)
	c.Play(formula, 1, Plan{Apples: 1})
	c.Play(mamba, 1, Plan{Apples: 2})

	Equal(t, "the second row", table(s, path)[1], map[string]string{
		"rank": "2", "name": "'=1+1", "score": "4", "ticks": "8", "rounds_played": "1",
		"round_1": "4", "round_2": "", "player_id": formula.ID,
	})
	Equal(t, "a chosen player", column(table(s, path+"&players="+mamba.ID), "name"), []string{"mamba"})
	s.Get("/v1/competitions/nothing/standings?format=csv").Refused(t, http.StatusNotFound, "not_found")
}
