package httpapi

import (
	"cmp"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/classlist"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func (s *server) entrants(c *call) error {
	page, err := c.query.page()
	if err != nil {
		return err
	}
	return s.readCompetition(c, func(tx *store.Tx, competition *model.Competition) (any, error) {
		found, err := competitions.Entrants(tx, competition, page)
		entrants := xslices.Map(found.Items, wirePlayerRef)
		return client.EntrantPage{Entrants: entrants, NextCursor: client.Cursor(found.Next)}, err
	})
}

func (s *server) enter(c *call) error {
	var fields struct {
		Invite string `json:"invite"`
	}
	if err := c.decodeOptional(&fields); err != nil {
		return err
	}
	return s.writeEmpty(c, func(tx *store.Tx) error {
		return competitions.Enter(tx, c.subject(), c.caller.ID, fields.Invite)
	})
}

func (s *server) removeEntrant(c *call) error {
	return s.writeEmpty(c, func(tx *store.Tx) error {
		return competitions.Remove(tx, c.caller, c.subject(), chi.URLParam(c.request, "player"))
	})
}

func (s *server) enrolClass(c *call) error {
	rows, err := classlist.Parse(c.body)
	preview, previewErr := c.query.flag("preview")
	if err := cmp.Or(previewErr, err); err != nil || preview {
		return c.reply(map[string]any{"names": xslices.Map(rows, func(r classlist.Row) string { return r.Name })}, err)
	}
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		class, err := competitions.Enrol(tx, s.Accounts, c.caller, c.subject(), rows)
		entrants := xslices.Map(class, func(e competitions.Enrolled) client.Enrolled {
			return client.Enrolled{
				Player: wirePlayerRef(e.Player), ExternalID: e.ExternalID, Created: e.Created,
				SignInLink: client.SignInLink(e.Link),
			}
		})
		return service.Outcome{Status: http.StatusCreated, Body: map[string]any{"entrants": entrants}}, err
	})
}
