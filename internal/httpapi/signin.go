package httpapi

import (
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
)

func (s *server) signInRoutes() []route {
	return []route{
		{http.MethodPost, "/v1/players/{id}/sign-in-link", thatPlayerOrModerators, limits.Write, s.playerLink, nil},
		{http.MethodPost, "/v1/moderators/{id}/sign-in-link", admin, limits.Write, s.moderatorLink, nil},
		{http.MethodPost, "/v1/sign-ins", anyone, limits.Write, s.signIn, nil},
		// This is a POST so that the code is in no address, and so in no proxy's log.
		{http.MethodPost, "/v1/sign-ins/preview", anyone, limits.Read, s.previewSignIn, nil},
	}
}

func (s *server) playerLink(c *call) error {
	return s.write(c, func(tx *store.Tx) (_ service.Outcome, err error) {
		var link accounts.Link
		if c.caller.Moderates() {
			link, err = accounts.PlayerLink(tx, c.caller, c.subject(), accounts.SentLinkLifetime)
		} else {
			link, err = accounts.OwnLink(tx, c.token, accounts.OwnLinkLifetime)
		}
		return service.Outcome{Status: http.StatusCreated, Body: client.SignInLink(link), About: c.subject()}, err
	})
}

func (s *server) moderatorLink(c *call) error {
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		link, err := accounts.ModeratorLink(tx, c.subject(), accounts.SentLinkLifetime)
		return service.Outcome{Status: http.StatusCreated, Body: client.SignInLink(link)}, err
	})
}

func (c *call) linkCode() (string, error) {
	const maxLength = 100
	var fields struct {
		Code string `json:"code"`
	}
	if err := c.decode(&fields); err != nil {
		return "", err
	}
	return fields.Code, model.CheckText("code", fields.Code, maxLength)
}

func (s *server) signIn(c *call) error {
	code, err := c.linkCode()
	if err != nil {
		return err
	}
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		holder, token, err := s.Accounts.UseLink(tx, code)
		return service.Outcome{Status: http.StatusCreated, Body: wireSignIn(holder, token), About: holder.ID}, err
	})
}

func (s *server) previewSignIn(c *call) error {
	code, err := c.linkCode()
	if err != nil {
		return err
	}
	return s.read(c, func(tx *store.Tx) (any, error) {
		holder, err := accounts.FindLink(tx, code)
		return wireSignIn(holder, ""), err
	})
}

func wireSignIn(h accounts.LinkHolder, token string) client.SignIn {
	return client.SignIn{Role: string(h.Role), ID: h.ID, Name: h.Name, Token: token}
}
