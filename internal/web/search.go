package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/snakeproof/snakeproof/client"
)

const playersPerPage = 25

type searchData struct {
	client.PlayerPage
	Name string
	// Paged is true past the first page.
	Paged bool
	// Refusal says why the API would not search for Name.
	Refusal string
}

// searchPage finds players by name. Its script adds the visitor's friends.
func searchPage(v visit) (view, error) {
	data := searchData{Name: strings.TrimSpace(v.URL.Query().Get("name")), Paged: v.cursor() != ""}
	var err error
	if data.Name != "" {
		page := client.Page{Limit: playersPerPage, Cursor: v.cursor()}
		data.PlayerPage, err = v.api.FindPlayers(v.Context(), data.Name, page)
	}
	if problem, ok := errors.AsType[*client.Problem](err); ok && problem.Status == http.StatusBadRequest {
		data.Refusal, err = problem.Detail, nil
	}
	return view{template: "players", data: data}, err
}
