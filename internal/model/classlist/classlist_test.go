package classlist_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/model/classlist"
)

func TestAListIsReadAsPeopleSaveIt(t *testing.T) {
	const names, withIDs = "Red Boa=;Zoë=;", "Red Boa=7;Zoë=8;"
	for file, want := range map[string]string{
		"Red Boa\nZoë":                              names,
		"\ufeff Red Boa \r\r\"Zoë\",,\r,,\r":        names,
		"sep=;\n# Saved: today\n1. Red Boa\n2. Zoë": names,
		"Students\n\nName:\nRed Boa\nZoë\n":         names,
		"\xff\xfeZ\x00o\x00\xeb\x00\r\x00\n\x00":    "Zoë=;",
		"Year 7\nname\nRed Boa\nZoë":                names,
		"boa 1\nboa 2":                              "boa 1=;boa 2=;",
		"boa7\nZoë":                                 "boa7=;Zoë=;",
		"name,id\nRed Boa,7\nZoë,8,\n":              withIDs,
		"sep=;\nYear 7, spring;;\n;;\nNo.;Student ID;Name\n1;7;Red Boa\n;;\n2;8;Zoë": withIDs,
		"Last name\tFirst name\tid\nBoa\tRed\t7\n\tZoë\t8":                           withIDs,
		"name | id\nRed Boa | 7\nname | id\nZoë | 8":                                 withIDs,
		"name, id\n\"Boa, Red\", 7":                                                  "Boa, Red=7;",
		"name;id\nBoa, Red;7":                                                        "Boa, Red=7;",
		"\"Boa, \"\"Red\"\"\"":                                                       `Boa, "Red"=;`,
	} {
		rows, err := classlist.Parse([]byte(file))
		var got string
		for _, row := range rows {
			got += row.Name + "=" + row.ID + ";"
		}
		if got != want || err != nil {
			t.Errorf("%q gives %q and %v, want %q", file, got, err, want)
		}
	}
}

func TestAnUnclearListIsRefusedByItsLine(t *testing.T) {
	var tooLong strings.Builder
	for i := range classlist.MaxRows + 1 {
		fmt.Fprintln(&tooLong, "boa", i)
	}
	for file, want := range map[string]string{
		"":                          "0 names",
		"name\n":                    "0 names",
		tooLong.String():            "501 names",
		"boa\n\nZo\xeb":             "line 3 is not text in UTF-8",
		"boa\nadder,7":              "line 2 is not one plain name",
		"Year 7\n\nboa\nadder":      `line 1, "Year 7": this may be a title`,
		"Year 7\nboa\nadder":        `line 1, "Year 7": this may be a title`,
		"Chess club\nboa":           "this may be a title",
		"My lot:\nboa":              "this may be a title",
		"name,id\nBoa, Red,7":       "line 2 has more cells",
		"boa\nadder\nBOA":           `line 3, "BOA": line 1 has this name`,
		"name,id\nboa,7\nadder,7":   `line 3, "adder": line 2 has the same id`,
		"name,id\n\"boa,7\nadder,8": "line 2 has a quotation mark",
	} {
		if _, err := classlist.Parse([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %q", file, err, want)
		}
	}
}
