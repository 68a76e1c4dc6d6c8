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
	Title, CSVPath string
	// Rows and Embedded say which entries the file and the embedded table have.
	Rows, Embedded string
	embedURL       string
	query          url.Values
}

// shareTable takes the table's paths in the API and as an embed, and any parameters that choose it.
func (v visit) shareTable(title, apiPath, embedPath string, query url.Values) sharedTable {
	csv := url.Values{"format": {"csv"}}
	maps.Copy(csv, query)
	csv.Del("friends") // Only the pages know this parameter.
	return sharedTable{
		Title: title, CSVPath: apiPath + "?" + csv.Encode(), Rows: "Every entry", Embedded: "the top ten",
		embedURL: v.serviceURL + embedPath, query: query,
	}
}

// Snippet is the HTML that embeds the table. Its height fits the default number of rows.
func (t sharedTable) Snippet(colours theme) string {
	query := url.Values{"theme": {string(colours)}}
	maps.Copy(query, t.query)
	return fmt.Sprintf(
		`<iframe src="%s" title="%s" width="480" height="520" style="max-width:100%%;border:0" loading="lazy"></iframe>`,
		html.EscapeString(t.embedURL+"?"+query.Encode()), html.EscapeString(t.Title))
}
