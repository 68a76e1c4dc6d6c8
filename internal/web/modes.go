package web

import (
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/client"
)

const (
	mostModes    = 1000
	modesPerPage = 50
)

type modesData struct {
	Name  string
	Modes []client.Mode
	// Unlisted counts the modes that match and do not fit on the page.
	Unlisted int
}

// modesPage finds modes by a part of their title or name. It is the only page that reads them all.
func modesPage(v visit) (view, error) {
	name := strings.TrimSpace(v.URL.Query().Get("name"))
	modes, err := v.api.SomeModes(v.Context(), mostModes)
	modes = slices.DeleteFunc(modes, func(m client.Mode) bool {
		return !strings.Contains(strings.ToLower(m.Title+"\n"+m.Name), strings.ToLower(name))
	})
	listed := min(len(modes), modesPerPage)
	return view{template: "modes", data: modesData{name, modes[:listed], len(modes) - listed}}, err
}
