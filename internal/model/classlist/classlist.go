// Package classlist reads a list of people as it is typed, pasted from a spreadsheet or saved as CSV.
//
// The simplest list has one name on each line. A list with more columns needs a row of headings, which says where the
// names are, and perhaps the ids. Titles may come above that row, and other columns are ignored.
package classlist

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/names"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// MaxRows is the most people that one list may have.
const MaxRows = 500

// Row is a person on the list. ID is the organiser's own for them, or empty.
type Row struct {
	Line     int
	Name, ID string
}

func (r Row) String() string {
	return strings.TrimSuffix(fmt.Sprintf("line %d, %.50q", r.Line, r.Name), `, ""`)
}

// record is a line that is not empty, with its cells trimmed.
type record struct {
	line  int
	cells []string
}

func (r record) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r record) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// column returns the first that has a heading, or -1.
func (r record) column(heading *regexp.Regexp) int {
	return slices.IndexFunc(r.cells, heading.MatchString)
}

func (r record) isHeader() bool { return r.column(fullName) >= 0 || r.column(firstName) >= 0 }

func heading(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(` + strings.ReplaceAll(pattern, " ", `[\s_-]*`) + `)\s*[:*]?$`)
}

const whose = `(student|pupil|player|entrant|learner)`

var (
	fullName  = heading(`(` + whose + `('s)? |full |display |nick )?names?|` + whose + `s?|nom(bre|e)?|naam`)
	firstName = heading(`(first|given|fore|vor) names?|prénom`)
	lastName  = heading(`(last|family|sur|nach) name|apellidos?`)
	ownID     = heading(`(` + whose + ` |external |sis (user )?|user )?id( number)?|` + whose + ` (number|no\.?)`)
)

func refuse(format string, args ...any) error {
	return model.Refuse(model.InvalidParameter, format, args...)
}

// Parse returns the people on a list, or names the line that it cannot read.
func Parse(file []byte) ([]Row, error) {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file) // It replaces what is wrong.
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
	if at := strings.IndexAny(text, string(utf8.RuneError)+"\x00"); at >= 0 {
		return nil, refuse("line %d is not text in UTF-8: save the sheet as “CSV UTF-8”, or copy and paste its cells",
			1+strings.Count(text[:at], "\n"))
	}
	var (
		rows []Row
		err  error
	)
	text = remark.ReplaceAllString(text, "")
	header, below := findHeader(text)
	if header.cells != nil {
		rows, err = readColumns(header, below)
	} else {
		rows, err = readNames(text)
	}
	return rows, cmp.Or(err, check(rows))
}

// remark matches a line that is no row: Excel's note of the separator, a comment, or the fence of a block of code.
var remark = regexp.MustCompile("(?m)^(sep=.?|# .*:.*|```.*)$")

// separators are those of pasted cells, and of CSV files in any country.
const separators = "\t;,|"

func split(text string, separator rune) (records []record) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	// A reader that is this lenient fails only at the end.
	for cells, err := reader.Read(); err == nil; cells, err = reader.Read() {
		line, _ := reader.FieldPos(0)
		if r := (record{line, xslices.Map(cells, strings.TrimSpace)}); len(r.filled()) > 0 {
			records = append(records, r)
		}
	}
	return records
}

// findHeader returns the row of headings and those below it, split at the separator that gives it the most cells.
func findHeader(text string) (header record, below []record) {
	const mostTitles = 10
	for _, separator := range separators {
		records := split(text, separator)
		for i, r := range records[:min(len(records), mostTitles+1)] {
			if r.isHeader() && len(r.cells) > len(header.cells) {
				header, below = r, records[i+1:]
			}
		}
	}
	return header, below
}

func readColumns(header record, below []record) (rows []Row, err error) {
	first, last, id := header.column(firstName), header.column(lastName), header.column(ownID)
	if full := header.column(fullName); full >= 0 && first < 0 {
		first = full // Beside a surname, "Name" is the first name.
	} else if full >= 0 && last < 0 {
		last = full // Beside a first name, it is the surname.
	}
	for _, r := range below {
		if strings.Contains(r.cell(first)+r.cell(last)+r.cell(id), "\n") {
			return nil, refuse("line %d has a quotation mark that is not closed, or a line break in a cell", r.line)
		}
		if len(r.cells) > len(header.cells) && r.cells[len(r.cells)-1] != "" {
			return nil, refuse("line %d has more cells than the headings: put a name with a comma in quotes", r.line)
		}
		if !fullName.MatchString(r.cell(first)) && !firstName.MatchString(r.cell(first)) { // Headings may repeat.
			rows = append(rows, Row{r.line, strings.TrimSpace(r.cell(first) + " " + r.cell(last)), r.cell(id)})
		}
	}
	return rows, nil
}

// readNames reads a list that has no headings, and so must have one name on each line.
func readNames(text string) (rows []Row, err error) {
	for i, line := range strings.Split(text, "\n") {
		name := bullet.ReplaceAllString(strings.Trim(line, separators+" \u00a0"), "")
		if quoted, isQuoted := strings.CutPrefix(name, `"`); isQuoted && wholeCell.MatchString(name) {
			name = strings.ReplaceAll(strings.TrimSuffix(quoted, `"`), `""`, `"`)
		} else if isQuoted || strings.ContainsAny(name, separators) {
			return nil, refuse("line %d is not one plain name: if the list has more columns, add a row of headings "+
				"with “name” above the names; if a name has a comma, put it in quotes", i+1)
		}
		if name != "" {
			rows = append(rows, Row{Line: i + 1, Name: name})
		}
	}
	if beginsWithTitle(rows) {
		return nil, refuse("%v: this may be a title: write “name” on the line above the first name", rows[0])
	}
	return rows, nil
}

// beginsWithTitle reports whether the first row alone stands apart, or alone reads like a title.
func beginsWithTitle(rows []Row) bool {
	n, isTitle := len(rows), func(r Row) bool { return title.MatchString(r.Name) }
	return n > 2 && rows[1].Line > rows[0].Line+1 && rows[n-1].Line-rows[1].Line == n-2 ||
		n > 1 && isTitle(rows[0]) && !slices.ContainsFunc(rows[1:], isTitle)
}

var (
	title     = regexp.MustCompile(`(?i)(^|\s)\d|:$|\b(class|club|cup|form|group|list|names|` + whose + `s)\b`)
	bullet    = regexp.MustCompile(`^(\d+[.)]|[-*•])\s+`)
	wholeCell = regexp.MustCompile(`^"([^"]|"")*"$`)
)

// check refuses a list that is empty or too long, or has someone twice.
func check(rows []Row) error {
	if len(rows) == 0 || len(rows) > MaxRows {
		return refuse("the list has %d names: give from 1 to %d, one on each line", len(rows), MaxRows)
	}
	byName, byID := map[string]int{}, map[string]int{}
	for _, row := range rows {
		name, err := names.Clean(row.Name) // A bad name is left to whoever makes the accounts.
		switch name = names.Skeleton(name); {
		case byName[name] != 0 && err == nil:
			return refuse("%v: line %d has this name, or one that looks the same: add an initial", row, byName[name])
		case byID[row.ID] != 0 && row.ID != "":
			return refuse("%v: line %d has the same id", row, byID[row.ID])
		}
		byName[name], byID[row.ID] = row.Line, row.Line
	}
	return nil
}
