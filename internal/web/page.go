package web

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"log/slog"
	"net/http"
	"strconv"

	"github.com/snakeproof/snakeproof/client"
)

//go:embed templates
var templateFiles embed.FS

// page answers a visit. An error becomes the error page, with a [*client.Problem]'s status and words.
type page func(visit) (view, error)

// view is a template with its data, or else a redirect.
type view struct {
	template *template.Template
	data     any
	redirect string
}

var errorTemplate = parseTemplate("error")

// parseTemplate returns the layout, filled in by the named files.
func parseTemplate(names ...string) *template.Template {
	files := []string{"templates/layout.html", "templates/parts.html"}
	for _, name := range names {
		files = append(files, "templates/"+name+".html")
	}
	return template.Must(template.New("layout.html").Funcs(formats).ParseFS(templateFiles, files...))
}

// shell is a page that its script fills in. It loads even while the database is down.
func shell(name string) page {
	t := parseTemplate(name)
	return func(visit) (view, error) { return view{template: t}, nil }
}

func missingPage(visit) (view, error) {
	return view{}, &client.Problem{Status: http.StatusNotFound, Detail: "there is no page at this address"}
}

func (p page) handler(api http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := p.serve(w, r, api); err != nil {
			serveError(w, r, err)
		}
	}
}

func (p page) serve(w http.ResponseWriter, r *http.Request, api http.Handler) error {
	v, err := newVisit(r, api)
	if err != nil {
		return err
	}
	answer, err := p(v)
	if err != nil {
		return err
	}
	if answer.redirect != "" {
		http.Redirect(w, r, answer.redirect, http.StatusFound)
		return nil
	}
	return answer.write(w, http.StatusOK)
}

// write renders all of the page before sending any, so that a failure can still change the status.
func (v view) write(w http.ResponseWriter, status int) error {
	var html bytes.Buffer
	if err := v.template.Execute(&html, v.data); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w)
	return nil
}

func serveError(w http.ResponseWriter, r *http.Request, err error) {
	problem, ok := errors.AsType[*client.Problem](err)
	if !ok {
		slog.ErrorContext(r.Context(), "a page failed", "page", r.Pattern, "error", err)
		problem = &client.Problem{Status: http.StatusInternalServerError, Detail: "the page could not be shown; try again"}
	}
	if problem.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(problem.RetryAfter.Seconds())))
	}
	problem.Title = http.StatusText(problem.Status)
	if err := (view{template: errorTemplate, data: problem}).write(w, problem.Status); err != nil {
		http.Error(w, problem.Title, problem.Status)
	}
}
