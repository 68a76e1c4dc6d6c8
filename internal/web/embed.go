package web

import (
	"cmp"
	"net/http"

	"github.com/snakeproof/snakeproof/client"
)

// embedPolicy lets any site frame a page. That is safe because the page has no script and no form.
const embedPolicy = "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'none'; base-uri 'none'"

const defaultEmbeddedRows = 10

// theme is the colour scheme of an embedded table.
type theme string

const (
	autoTheme  theme = "auto"
	lightTheme theme = "light"
	darkTheme  theme = "dark"
)

// embedded is the data of every template in the embed layout.
type embedded struct {
	Theme theme
	Data  any
}

// embedHandler is [site.handler] for a page that may be framed, as may its errors.
func (s *site) embedHandler(p page) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", embedPolicy)
		chosen, err := themeOf(r)
		frame := func(template string, data any) view { return view{template: template, data: embedded{chosen, data}} }
		if err == nil {
			err = s.serve(w, r, func(v visit) (view, error) {
				table, err := p(v)
				return frame(table.template, table.data), err
			})
		}
		if err != nil {
			s.serveError(w, r, err, func(problem *client.Problem) view { return frame("embed-error", problem) })
		}
	}
}

func themeOf(r *http.Request) (theme, error) {
	switch chosen := cmp.Or(theme(r.URL.Query().Get("theme")), autoTheme); chosen {
	case autoTheme, lightTheme, darkTheme:
		return chosen, nil
	default:
		return autoTheme, invalidParameter("theme takes auto, light or dark")
	}
}

func embeddedLeaderboard(v visit) (view, error) {
	if v.URL.Query().Has("records") {
		return view{}, invalidParameter("records cannot be embedded")
	}
	data, err := readLeaderboard(v, defaultEmbeddedRows)
	return view{template: "embed-leaderboard", data: data}, err
}

func embeddedStandings(v visit) (view, error) {
	limit, err := number(v.URL.Query(), "limit", 1, 1000, defaultEmbeddedRows)
	if err != nil {
		return view{}, err
	}
	var data competitionData
	if data.Competition, err = v.api.Competition(v.Context(), v.PathValue("id")); err != nil {
		return view{}, err
	}
	data.Standings, err = v.api.Standings(v.Context(), data.ID, client.Page{Limit: int(limit)})
	return view{template: "embed-standings", data: data}, err
}
