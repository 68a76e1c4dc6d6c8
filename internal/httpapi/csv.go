package httpapi

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"iter"
	"mime"
	"net/http"
	"regexp"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// byteOrderMark is how Excel knows that a file is UTF-8.
const byteOrderMark = "\uFEFF"

// wantsCSV reads the format of a list that can also be had whole.
func (q query) wantsCSV() (bool, error) {
	switch format := q.Get("format"); {
	case format == "" || format == "json":
		return false, nil
	case format != "csv":
		return false, model.Refuse(model.InvalidParameter, "format must be json or csv")
	case q.Get("cursor") != "":
		return false, model.Refuse(model.InvalidParameter, "cursor does not go with format=csv, which gives every entry")
	}
	return true, nil
}

// csvColumn is a heading, and what a row has under it.
type csvColumn[Row any] struct {
	heading string
	value   func(Row) any
}

// sendCSV streams a whole list as RFC 4180. It gets the rows a part at a time, and in at least one part.
func sendCSV[Row any](c *call, name string, columns []csvColumn[Row], parts iter.Seq2[[]Row, error]) error {
	text := bytes.NewBufferString(byteOrderMark)
	encoder := csv.NewWriter(text)
	encoder.UseCRLF = true
	encode := func(cell func(csvColumn[Row]) string) {
		_ = encoder.Write(xslices.Map(columns, cell)) // A buffer never fails.
	}
	encode(func(column csvColumn[Row]) string { return column.heading })
	for rows, err := range parts {
		if err != nil {
			return err
		}
		if c.status == 0 {
			file := map[string]string{"filename": "snakeproof-" + name + ".csv"}
			c.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", file))
			c.Header().Set("Content-Type", "text/csv; charset=utf-8")
			c.WriteHeader(http.StatusOK)
		}
		for _, row := range rows {
			encode(func(column csvColumn[Row]) string { return fmt.Sprint(column.value(row)) })
		}
		encoder.Flush()
		if _, err := text.WriteTo(c); err != nil || c.request.Method == http.MethodHead {
			return err
		}
	}
	return nil
}

// formulaSign can begin a formula. The full-width forms are for spreadsheets in East Asian languages.
const formulaSign = `[-=+@＝＋－＠]`

var (
	// notText matches a formula, a number or a date, and what could pass for one of those once escaped.
	notText = regexp.MustCompile(`^(` + formulaSign + `|['\s]|[.(]?\d[\d\s.,:/%()eE+-]*$)`)
	// Where the decimal mark is a comma, Excel splits a line at its semicolons, and so begins a cell after each.
	formulaAfterSemicolon = regexp.MustCompile(`;([" ]*` + formulaSign + `)`)
)

// spreadsheetText keeps a user's text as text, by an apostrophe before whatever a spreadsheet would evaluate.
func spreadsheetText(text string) string {
	if notText.MatchString(text) {
		text = "'" + text
	}
	return formulaAfterSemicolon.ReplaceAllString(text, ";'$1")
}

// spreadsheetTime is a form that spreadsheets read as a time in any language. It is in UTC.
func spreadsheetTime(t time.Time) string { return t.UTC().Format(time.DateTime) }
