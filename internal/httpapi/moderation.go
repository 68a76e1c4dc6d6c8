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
	ReasonsSeen *whole          `json:"reasons_seen"`
	RulingsSeen *whole          `json:"rulings_seen"`
	Ban         bool            `json:"ban"`
	MoveToBot   bool            `json:"move_to_bot"`
}

func (f rulingFields) ruling(by model.Caller, status model.Status) moderation.Ruling {
	return moderation.Ruling{
		By: by, Status: status, Reason: f.Reason, Ban: f.Ban, MoveToBot: f.MoveToBot,
		Seen: moderation.Seen{Reasons: (*int)(f.ReasonsSeen), Rulings: (*int)(f.RulingsSeen)},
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
	return s.writeDispute(c, func(tx *store.Tx) (model.Dispute, bool, error) {
		d, err := s.Moderation.Rule(tx, c.subject(), fields.ruling(c.caller, status))
		return d, false, err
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
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		run, err := s.Moderation.SetRunStatus(tx, c.subject(), fields.ruling(c.caller, fields.Status))
		if err != nil {
			return service.Outcome{}, err
		}
		return service.Outcome{Status: http.StatusOK, Body: wireRun(run), About: run.Player.ID}, nil
	})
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
