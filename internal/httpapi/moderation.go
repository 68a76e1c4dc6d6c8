package httpapi

import (
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/service/moderation"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func (s *server) moderationRoutes() []route {
	return []route{
		{http.MethodPost, "/v1/runs/{id}/disputes", players, s.openDispute, nil},
		{http.MethodGet, "/v1/me/disputes", players, s.myDisputes, paged()},
		{http.MethodGet, "/v1/disputes", moderators, s.disputes, paged("status", "player", "run")},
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
	return s.write(c, func(tx *store.Tx) (outcome, error) {
		d, created, err := disputes.Complain(tx, c.caller, c.subject(), fields.Reason)
		if err != nil {
			return outcome{}, err
		}
		return outcome{status: createdOrOK(created), body: wireDispute(d), about: d.Run.Player.ID}, nil
	})
}

func (s *server) dispute(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		d, err := disputes.ByID(tx, c.caller, c.subject())
		if err != nil {
			return nil, err
		}
		return wireDispute(d), nil
	})
}

func (s *server) myDisputes(c *call) error { return s.listDisputes(c, disputes.Own) }

func (s *server) disputes(c *call) error {
	status, byPlayer, byRun := client.DisputeStatus(c.query.Get("status")), c.query.Has("player"), c.query.Has("run")
	switch {
	case status != "" && status != client.Open && status != client.Closed:
		return model.Refuse(model.InvalidParameter, "status must be open or closed")
	case byPlayer && byRun, status == client.Closed && (byPlayer || byRun):
		return model.Refuse(model.InvalidParameter, "player, run and status=closed exclude one another: give at most one")
	case status == client.Closed:
		return s.listDisputes(c, disputes.Closed)
	case byPlayer:
		return s.listDisputes(c, func(tx *store.Tx, reader model.Caller, page paging.Request) (disputes.Page, error) {
			player, err := accounts.ByID(tx, c.query.Get("player"), accounts.NoLock)
			if err != nil {
				return disputes.Page{}, err
			}
			return disputes.QueueOf(tx, reader, player, page)
		})
	case byRun:
		return s.listDisputes(c, func(tx *store.Tx, reader model.Caller, _ paging.Request) (disputes.Page, error) {
			run, err := runs.ByID(tx, c.query.Get("run"))
			if err != nil {
				return disputes.Page{}, err
			}
			return disputes.OpenAbout(tx, reader, run)
		})
	}
	return s.listDisputes(c, disputes.Queue)
}

func (s *server) listDisputes(c *call, list func(*store.Tx, model.Caller, paging.Request) (disputes.Page, error)) error {
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := list(tx, c.caller, page)
		return client.DisputePage{Disputes: xslices.Map(found.Items, wireDispute), NextCursor: client.Cursor(found.Next)}, err
	})
}

// rulingFields is the body of a ruling: on a dispute with Decision, and on a run with Status.
type rulingFields struct {
	Decision    client.Decision `json:"decision"`
	Status      model.Status    `json:"status"`
	Reason      string          `json:"reason"`
	ReasonsSeen *int            `json:"reasons_seen"`
	RulingsSeen *int            `json:"rulings_seen"`
	Ban         bool            `json:"ban"`
	MoveToBot   bool            `json:"move_to_bot"`
}

func (f rulingFields) ruling(by model.Caller, status model.Status) moderation.Ruling {
	return moderation.Ruling{
		By: by, Status: status, Reason: f.Reason, Ban: f.Ban, MoveToBot: f.MoveToBot,
		Seen: moderation.Seen{Reasons: f.ReasonsSeen, Rulings: f.RulingsSeen},
	}
}

func (s *server) rule(c *call) error {
	var fields rulingFields
	if err := c.decode(&fields); err != nil {
		return err
	}
	status, known := map[client.Decision]model.Status{client.Keep: model.Verified, client.Disqualify: model.Disqualified}[fields.Decision]
	switch {
	case fields.Status != "":
		return model.Refuse(model.InvalidParameter, "a ruling on a dispute takes decision, not status")
	case !known:
		return model.Refuse(model.InvalidParameter, "decision must be keep or disqualify")
	}
	return s.write(c, func(tx *store.Tx) (outcome, error) {
		d, err := s.Moderation.Rule(tx, c.subject(), fields.ruling(c.caller, status))
		if err != nil {
			return outcome{}, err
		}
		return rulingOutcome(d.Run, wireDispute(d)), nil
	})
}

func (s *server) setRunStatus(c *call) error {
	var fields rulingFields
	if err := c.decode(&fields); err != nil {
		return err
	}
	if fields.Decision != "" {
		return model.Refuse(model.InvalidParameter, "a ruling on a run takes status, not decision")
	}
	return s.write(c, func(tx *store.Tx) (outcome, error) {
		run, err := s.Moderation.SetRunStatus(tx, c.subject(), fields.ruling(c.caller, fields.Status))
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
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := accounts.History(tx, c.query.Get("player"), page)
		return client.HistoryPage{History: xslices.Map(found.Items, wireHistoryEntry), NextCursor: client.Cursor(found.Next)}, err
	})
}

func wireHistoryEntry(e accounts.HistoryEntry) client.Action {
	action := wireAction(e.Action)
	action.SubjectName, action.FormerName, action.Undoable = e.SubjectName, e.FormerName, e.Undoable
	return action
}

func (s *server) addModerator(c *call) error {
	var fields struct {
		Name string `json:"name"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	return s.write(c, func(tx *store.Tx) (outcome, error) {
		m, token, err := accounts.AddModerator(tx, c.caller, fields.Name)
		moderator := wireModerator(m)
		moderator.Token = token
		return outcome{status: http.StatusCreated, body: moderator}, err
	})
}

func (s *server) moderators(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		all, err := accounts.Moderators(tx)
		return map[string]any{"moderators": xslices.Map(all, wireModerator)}, err
	})
}

func (s *server) revokeModerator(c *call) error {
	return s.writeEmpty(c, func(tx *store.Tx) error { return accounts.RevokeModerator(tx, c.caller, c.subject()) })
}
