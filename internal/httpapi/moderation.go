package httpapi

import (
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/service/moderation"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func (s *server) moderationRoutes() []route {
	return []route{
		{http.MethodPost, "/v1/runs/{id}/disputes", players, limits.Write, s.openDispute, nil},
		{http.MethodGet, "/v1/me/disputes", players, limits.Read, s.myDisputes, paged()},
		{http.MethodGet, "/v1/disputes", moderators, limits.Read, s.disputes, paged("status", "player", "run")},
		{http.MethodGet, "/v1/disputes/{id}", signedIn, limits.Read, s.dispute, nil},
		{http.MethodPost, "/v1/disputes/{id}/ruling", moderators, limits.Write, s.rule, nil},
		{http.MethodPut, "/v1/runs/{id}/status", moderators, limits.Write, s.setRunStatus, nil},
		{http.MethodGet, "/v1/history", moderators, limits.Read, s.history, paged("player")},
		{http.MethodPost, "/v1/history/{id}/undo", moderators, limits.Write, s.undo, nil},
		{http.MethodPost, "/v1/moderators", admin, limits.Write, s.addModerator, nil},
		{http.MethodGet, "/v1/moderators", admin, limits.Read, s.moderators, nil},
		{http.MethodDelete, "/v1/moderators/{id}", admin, limits.Write, s.revokeModerator, nil},
		{http.MethodPost, "/v1/moderators/{id}/resume", admin, limits.Write, s.resumeModerator, nil},
	}
}

func (s *server) openDispute(c *call) error {
	var fields struct {
		Reason string `json:"reason"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	return s.writeDispute(c, func(tx *store.Tx) (model.Dispute, bool, error) {
		return disputes.Complain(tx, c.caller, c.subject(), fields.Reason)
	})
}

// writeDispute answers with the dispute that work changes. The answer is never stored, since it quotes complainants,
// whose words must go when they are deleted.
func (s *server) writeDispute(c *call, work func(*store.Tx) (_ model.Dispute, created bool, _ error)) error {
	return s.carryOut(c, service.Write{
		Do: func(tx *store.Tx) (service.Outcome, error) {
			d, created, err := work(tx)
			if err != nil {
				return service.Outcome{}, err
			}
			return service.Outcome{Status: createdOrOK(created), Subject: d.ID, About: d.Run.Player.ID}, nil
		},
		Describe: func(tx *store.Tx, id string) (any, error) { return readDispute(tx, c.caller, id) },
		Afresh:   true,
	})
}

func (s *server) dispute(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) { return readDispute(tx, c.caller, c.subject()) })
}

func readDispute(tx *store.Tx, reader model.Caller, id string) (client.Dispute, error) {
	d, err := disputes.ByID(tx, reader, id)
	if err != nil {
		return client.Dispute{}, err
	}
	return wireDispute(d), nil
}

func (s *server) myDisputes(c *call) error {
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := disputes.Own(tx, c.caller, page)
		answer := wireDisputes(found)
		if err == nil && page.Cursor == "" {
			var erased []disputes.ErasedRun
			erased, err = disputes.Erased(tx, c.caller.Seq)
			answer.Erased = xslices.Map(erased, func(e disputes.ErasedRun) client.ErasedRun { return client.ErasedRun(e) })
		}
		return answer, err
	})
}

func wireDisputes(page disputes.Page) client.DisputePage {
	return client.DisputePage{Disputes: xslices.Map(page.Items, wireDispute), NextCursor: client.Cursor(page.Next)}
}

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

type disputeList func(*store.Tx, model.Caller, paging.Request) (disputes.Page, error)

func (s *server) listDisputes(c *call, list disputeList) error {
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := list(tx, c.caller, page)
		return wireDisputes(found), err
	})
}

// rulingFields is the body of a ruling: on a dispute with Decision and Also, and on a run with Status.
type rulingFields struct {
	Decision    client.Decision      `json:"decision"`
	Also        []moderation.Subject `json:"also"`
	Status      model.Status         `json:"status"`
	Reason      string               `json:"reason"`
	ReasonsSeen *int                 `json:"reasons_seen"`
	RulingsSeen *int                 `json:"rulings_seen"`
	Ban         bool                 `json:"ban"`
	MoveToBot   bool                 `json:"move_to_bot"`
}

func (f rulingFields) ruling(c *call, status model.Status) (moderation.Ruling, moderation.Subject) {
	return moderation.Ruling{By: c.caller, Status: status, Reason: f.Reason, Ban: f.Ban, MoveToBot: f.MoveToBot},
		moderation.Subject{ID: c.subject(), ReasonsSeen: f.ReasonsSeen, RulingsSeen: f.RulingsSeen}
}

var decisions = map[client.Decision]model.Status{client.Keep: model.Verified, client.Disqualify: model.Disqualified}

func (s *server) rule(c *call) error {
	var fields rulingFields
	if err := c.decode(&fields); err != nil {
		return err
	}
	status, known := decisions[fields.Decision]
	switch {
	case fields.Status != "":
		return model.Refuse(model.InvalidParameter, "a ruling on a dispute takes decision, not status")
	case !known:
		return model.Refuse(model.InvalidParameter, "decision must be keep or disqualify")
	}
	ruling, subject := fields.ruling(c, status)
	return s.writeDispute(c, func(tx *store.Tx) (model.Dispute, bool, error) {
		d, err := s.Moderation.Rule(tx, ruling, append([]moderation.Subject{subject}, fields.Also...))
		return d, false, err
	})
}

func (s *server) setRunStatus(c *call) error {
	var fields rulingFields
	if err := c.decode(&fields); err != nil {
		return err
	}
	if fields.Decision != "" || fields.Also != nil {
		return model.Refuse(model.InvalidParameter, "a ruling on a run takes status, not decision or also")
	}
	ruling, subject := fields.ruling(c, fields.Status)
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		run, err := s.Moderation.SetRunStatus(tx, ruling, subject)
		if err != nil {
			return service.Outcome{}, err
		}
		return service.Outcome{Status: http.StatusOK, Body: wireRun(run), About: run.Player.ID}, nil
	})
}

func (s *server) undo(c *call) error {
	var fields struct {
		Reason string `json:"reason"`
	}
	if err := c.decodeOptional(&fields); err != nil {
		return err
	}
	return s.writeEmpty(c, func(tx *store.Tx) error { return s.Moderation.Undo(tx, c.caller, c.subject(), fields.Reason) })
}

func (s *server) history(c *call) error {
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := accounts.History(tx, c.query.Get("player"), page)
		history := xslices.Map(found.Items, wireHistoryEntry)
		return client.HistoryPage{History: history, NextCursor: client.Cursor(found.Next)}, err
	})
}

func wireHistoryEntry(e accounts.HistoryEntry) client.Action {
	action := wireAction(e.Action)
	action.SubjectName, action.FormerName, action.Mode = e.SubjectName, e.FormerName, e.Mode
	action.RulingID, action.Undoable, action.IsUndo = e.RulingID(), e.Undoable, e.IsUndo
	return action
}

func (s *server) addModerator(c *call) error {
	var fields struct {
		Name string `json:"name"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		m, token, err := accounts.AddModerator(tx, c.caller, fields.Name)
		if err != nil {
			return service.Outcome{}, err
		}
		link, err := accounts.ModeratorLink(tx, m.ID, accounts.SentLinkLifetime)
		moderator := wireModerator(m)
		moderator.Token, moderator.SignInLink = token, new(client.SignInLink(link))
		return service.Outcome{Status: http.StatusCreated, Body: moderator}, err
	})
}

func (s *server) moderators(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		all, err := accounts.Moderators(tx)
		return map[string]any{"moderators": xslices.Map(all, wireModerator)}, err
	})
}

func (s *server) resumeModerator(c *call) error {
	return s.writeEmpty(c, func(tx *store.Tx) error { return accounts.ResumeModerator(tx, c.subject()) })
}

func (s *server) revokeModerator(c *call) error {
	return s.writeEmpty(c, func(tx *store.Tx) error { return accounts.RevokeModerator(tx, c.caller, c.subject()) })
}
