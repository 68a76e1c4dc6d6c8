package web

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"io/fs"
	"log/slog"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/x/version"
)

//go:embed templates
var templateFiles embed.FS

// page answers a visit. An error becomes the error page, with a [*client.Problem]'s status and words.
type page func(visit) (view, error)

// view is the name of a template with its data, or else a path to redirect to.
// A template whose name begins with "embed-" fills the layout of an embedded table.
type view struct {
	template string
	data     any
	redirect string
}

// parseTemplates returns the layout filled in by each page's file, by that file's name.
func parseTemplates(root prefix) map[string]*template.Template {
	shared := template.New("layout.html").Funcs(formats).
		Funcs(template.FuncMap{"root": func() prefix { return root }, "version": version.String})
	template.Must(shared.ParseFS(templateFiles, "templates/shared/*.html"))
	files, _ := fs.Glob(templateFiles, "templates/*.html") // It fails only on a bad pattern.
	all := map[string]*template.Template{}
	for _, file := range files {
		name := strings.TrimSuffix(path.Base(file), ".html")
		all[name] = template.Must(template.Must(shared.Clone()).ParseFS(templateFiles, file))
	}
	return all
}

// shell is a page that its script fills in. It loads even while the database is down.
func shell(name string) page {
	return func(visit) (view, error) { return view{template: name}, nil }
}

func missingPage(visit) (view, error) {
	return view{}, &client.Problem{Status: http.StatusNotFound, Detail: "there is no page at this address"}
}

func (s *site) handler(p page) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := s.serve(w, r, p); err != nil {
			s.serveError(w, r, err, func(problem *client.Problem) view { return view{template: "error", data: problem} })
		}
	}
}

func (s *site) serve(w http.ResponseWriter, r *http.Request, p page) error {
	v, err := s.newVisit(r)
	if err != nil {
		return err
	}
	answer, err := p(v)
	if err != nil {
		return err
	}
	if answer.redirect != "" {
		s.prefix.redirect(w, r, answer.redirect)
		return nil
	}
	return s.render(w, r, http.StatusOK, answer)
}

// render makes all of the page before sending any, so that a failure can still change the status.
func (s *site) render(w http.ResponseWriter, r *http.Request, status int, v view) error {
	layout := "layout.html"
	if strings.HasPrefix(v.template, "embed-") {
		layout = "embed-layout.html"
	}
	var (
		html bytes.Buffer
		err  error
	)
	made := s.inTurn(w, r, func() (time.Duration, int) {
		s.rendering <- struct{}{}
		defer func() { <-s.rendering }()
		began := time.Now()
		err = s.templates[v.template].ExecuteTemplate(&html, layout, v.data)
		return time.Since(began), html.Len()
	})
	if !made || err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w)
	return nil
}

func (s *site) serveError(w http.ResponseWriter, r *http.Request, err error, show func(*client.Problem) view) {
	problem, ok := errors.AsType[*client.Problem](err)
	if !ok {
		slog.ErrorContext(r.Context(), "a page failed", "page", r.Pattern, "error", err)
		problem = &client.Problem{Status: http.StatusInternalServerError, Detail: "the page could not be shown; try again"}
	}
	if problem.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(problem.RetryAfter.Seconds())))
	}
	problem.Title = http.StatusText(problem.Status)
	if err := s.render(w, r, problem.Status, show(problem)); err != nil {
		http.Error(w, problem.Title, problem.Status)
	}
}
