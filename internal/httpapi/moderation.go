package httpapi

import (
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/accounts"
	"github.com/snakeproof/snakeproof/internal/database"
	"github.com/snakeproof/snakeproof/internal/disputes"
	"github.com/snakeproof/snakeproof/internal/history"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/moderation"
	"github.com/snakeproof/snakeproof/internal/paging"
)

func (s *server) moderationRoutes() []route {
	return []route{
		{http.MethodPost, "/v1/runs/{id}/disputes", players, s.openDispute, nil},
		{http.MethodGet, "/v1/me/disputes", players, s.myDisputes, paged()},
		{http.MethodGet, "/v1/disputes", moderators, s.disputes, paged("status")},
		{http.MethodGet, "/v1/disputes/{id}", signedIn, s.dispute, nil},
		{http.MethodPost, "/v1/disputes/{id}/ruling", moderators, s.rule, nil},
		{http.MethodPut, "/v1/runs/{id}/status", moderators, s.setRunStatus, nil},
		{http.MethodGet, "/v1/history", moderators, s.history, paged("player")},
		{http.MethodPost, "/v1/moderators", admin, s.addModerator, nil},
		{http.MethodGet, "/v1/moderators", admin, s.moderators, nil},
		{http.MethodDelete, "/v1/moderators/{id}", admin, s.revokeModerator, nil},
	}
}

func (s *server) openDispute(c *call) error {
	var fields struct {
		Reason string `json:"reason"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	return s.write(c, func(tx *database.Tx) (outcome, error) {
		d, created, err := disputes.Complain(tx, c.caller, c.subject(), fields.Reason)
		if err != nil {
			return outcome{}, err
		}
		return outcome{status: createdOrOK(created), body: wireDispute(d), about: d.Run.Player.ID}, nil
	})
}

func (s *server) dispute(c *call) error {
	return s.read(c, func(tx *database.Tx) (any, error) {
		d, err := disputes.ByID(tx, c.caller, c.subject())
		if err != nil {
			return nil, err
		}
		return wireDispute(d), nil
	})
}

func (s *server) myDisputes(c *call) error { return s.listDisputes(c, disputes.Own) }

func (s *server) disputes(c *call) error {
	switch client.DisputeStatus(c.query.Get("status")) {
	case "", client.Open:
		return s.listDisputes(c, disputes.Queue)
	case client.Closed:
		return s.listDisputes(c, disputes.Closed)
	}
	return model.Refuse(model.InvalidParameter, "status must be open or closed")
}

func (s *server) listDisputes(c *call, list func(*database.Tx, model.Caller, paging.Request) (disputes.Page, error)) error {
	return s.readPage(c, func(tx *database.Tx, page paging.Request) (any, error) {
		found, err := list(tx, c.caller, page)
		return client.DisputePage{Disputes: wireAll(found.Items, wireDispute), NextCursor: client.Cursor(found.Next)}, err
	})
}

func (s *server) rule(c *call) error {
	var fields struct {
		Decision client.Decision `json:"decision"`
		Reason   string          `json:"reason"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	status, known := map[client.Decision]model.Status{client.Keep: model.Verified, client.Disqualify: model.Disqualified}[fields.Decision]
	if !known {
		return model.Refuse(model.InvalidParameter, "decision must be keep or disqualify")
	}
	return s.write(c, func(tx *database.Tx) (outcome, error) {
		d, err := moderation.Rule(tx, c.subject(), moderation.Ruling{By: c.caller, Status: status, Reason: fields.Reason})
		if err != nil {
			return outcome{}, err
		}
		return rulingOutcome(d.Run, wireDispute(d)), nil
	})
}

func (s *server) setRunStatus(c *call) error {
	var fields struct {
		Status model.Status `json:"status"`
		Reason string       `json:"reason"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	return s.write(c, func(tx *database.Tx) (outcome, error) {
		run, err := moderation.SetRunStatus(tx, c.subject(), moderation.Ruling{By: c.caller, Status: fields.Status, Reason: fields.Reason})
		if err != nil {
			return outcome{}, err
		}
		return rulingOutcome(run, wireRun(run)), nil
	})
}

func rulingOutcome(run *model.Run, body any) outcome {
	return outcome{status: http.StatusOK, body: body, about: run.Player.ID, settle: run.Player.Seq}
}

func (s *server) history(c *call) error {
	return s.readPage(c, func(tx *database.Tx, page paging.Request) (any, error) {
		found, err := history.List(tx, c.query.Get("player"), page)
		return client.HistoryPage{History: wireAll(found.Items, wireAction), NextCursor: client.Cursor(found.Next)}, err
	})
}

func (s *server) addModerator(c *call) error {
	var fields struct {
		Name string `json:"name"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	return s.write(c, func(tx *database.Tx) (outcome, error) {
		m, token, err := accounts.AddModerator(tx, c.caller, fields.Name)
		moderator := wireModerator(m)
		moderator.Token = token
		return outcome{status: http.StatusCreated, body: moderator}, err
	})
}

func (s *server) moderators(c *call) error {
	return s.read(c, func(tx *database.Tx) (any, error) {
		all, err := accounts.Moderators(tx)
		return map[string]any{"moderators": wireAll(all, wireModerator)}, err
	})
}

func (s *server) revokeModerator(c *call) error {
	return s.writeEmpty(c, func(tx *database.Tx) error { return accounts.RevokeModerator(tx, c.caller, c.subject()) })
}
