package httpapi

import (
	"net/http"

	"github.com/snakeproof/snakeproof/client"
)

func (s *server) register(c *call) error {
	if err := s.limitNewToken(c); err != nil {
		return err
	}
	var registration client.Registration
	if err := c.decode(&registration); err != nil {
		return err
	}
	player, created, err := s.ledger.Register(c.context(), c.caller, registration)
	if err != nil {
		return err
	}
	c.Header().Set("Location", "/v1/players/"+player.ID)
	return c.sendJSON(createdOrOK(created), player)
}

func (s *server) me(c *call) error {
	return c.reply(s.ledger.Player(c.context(), c.caller.ID))
}

func (s *server) player(c *call) error {
	return c.reply(s.ledger.Player(c.context(), c.subject()))
}

func (s *server) changePlayer(c *call) error {
	var change client.PlayerChange
	if err := c.decode(&change); err != nil {
		return err
	}
	return c.reply(s.ledger.ChangePlayer(c.context(), c.caller, c.subject(), change))
}

func (s *server) deletePlayer(c *call) error {
	return c.replyEmpty(s.ledger.DeletePlayer(c.context(), c.caller, c.subject()))
}

func (s *server) replaceToken(c *call) error {
	if err := s.limitNewToken(c); err != nil {
		return err
	}
	token, err := s.ledger.ReplaceToken(c.context(), c.caller, c.subject())
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusCreated, map[string]string{"token": token})
}

func (s *server) playerRuns(c *call) error {
	page, err := c.query.page()
	if err != nil {
		return err
	}
	return c.reply(s.ledger.Runs(c.context(), c.subject(), page))
}
