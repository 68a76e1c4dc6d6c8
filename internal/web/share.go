package web

import (
	"fmt"
	"html"
	"maps"
	"net/url"
)

// linkCard is what the template "open-graph" tells a chat about a link to the page.
type linkCard struct {
	Title, Description, URL string
	// Image may be nil.
	Image *cardImage
}

type cardImage struct {
	URL           string
	Width, Height int
}

func (v visit) linkCard(title, description string) linkCard {
	return linkCard{Title: title, Description: description, URL: v.serviceURL + v.URL.RequestURI()}
}

// sharedTable is what the template "share-table" offers of a leaderboard or of standings.
type sharedTable struct {
	// Rows and Embedded say which entries the file and the embedded table have.
	Rows, Embedded string
	CSVPath        string
	Snippets       []snippet
}

// snippet is the HTML that embeds a table in one theme.
type snippet struct{ Label, HTML string }

// shareTable takes the table's paths in the API and as an embed, and the parameters that choose it in both. query may be nil.
func (v visit) shareTable(title, apiPath, embedPath string, query url.Values) sharedTable {
	// frameHeight fits the default number of rows.
	const frameHeight = 520
	with := func(name, value, without string) string {
		values := url.Values{name: {value}}
		maps.Copy(values, query)
		values.Del(without)
		return "?" + values.Encode()
	}
	table := sharedTable{Rows: "Every entry", Embedded: "the top ten", CSVPath: apiPath + with("format", "csv", "friends")}
	for _, choice := range []struct {
		label string
		theme theme
	}{{"As the visitor prefers", autoTheme}, {"Light", lightTheme}, {"Dark", darkTheme}} {
		table.Snippets = append(table.Snippets, snippet{choice.label, fmt.Sprintf(
			`<iframe src="%s" title="%s" width="480" height="%d" style="max-width:100%%;border:0" loading="lazy"></iframe>`,
			html.EscapeString(v.serviceURL+embedPath+with("theme", string(choice.theme), "")), html.EscapeString(title), frameHeight)})
	}
	return table
}
