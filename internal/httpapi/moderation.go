package httpapi

import (
	"net/http"

	"github.com/snakeproof/snakeproof/client"
)

func (s *server) openDispute(c *call) error {
	var fields struct {
		Reason string `json:"reason"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	dispute, created, err := s.ledger.OpenDispute(c.context(), c.caller, c.subject(), fields.Reason)
	if err != nil {
		return err
	}
	return c.sendJSON(createdOrOK(created), dispute)
}

func (s *server) disputes(c *call) error {
	page, err := c.query.page()
	if err != nil {
		return err
	}
	return c.reply(s.ledger.Disputes(c.context(), client.DisputeStatus(c.query.Get("status")), page))
}

func (s *server) rule(c *call) error {
	var fields struct {
		Decision client.Decision `json:"decision"`
		Reason   string          `json:"reason"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	return c.reply(s.ledger.Rule(c.context(), c.caller, c.subject(), fields.Decision, fields.Reason))
}

func (s *server) setRunStatus(c *call) error {
	var fields struct {
		Status client.Status `json:"status"`
		Reason string        `json:"reason"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	return c.reply(s.ledger.SetRunStatus(c.context(), c.caller, c.subject(), fields.Status, fields.Reason))
}

func (s *server) history(c *call) error {
	page, err := c.query.page()
	if err != nil {
		return err
	}
	return c.reply(s.ledger.History(c.context(), c.query.Get("player"), page))
}

func (s *server) addModerator(c *call) error {
	var fields struct {
		Name string `json:"name"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	moderator, err := s.ledger.AddModerator(c.context(), c.caller, fields.Name)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusCreated, moderator)
}

func (s *server) moderators(c *call) error {
	all, err := s.ledger.Moderators(c.context())
	return c.reply(map[string]any{"moderators": all}, err)
}

func (s *server) revokeModerator(c *call) error {
	return c.replyEmpty(s.ledger.RevokeModerator(c.context(), c.caller, c.subject()))
}
