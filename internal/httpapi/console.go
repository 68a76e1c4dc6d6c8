package httpapi

import (
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func (s *server) consoleRoutes() []route {
	return []route{
		{http.MethodGet, "/v1/moderator", moderators, limits.Read, s.currentModerator, nil},
		{http.MethodGet, "/v1/cases", moderators, limits.Read, s.cases, paged()},
		{http.MethodGet, "/v1/runs/{id}/evidence", moderators, limits.Analysis, s.evidence, nil},
	}
}

func (s *server) currentModerator(c *call) error {
	answer := struct {
		client.Actor
		HeldRuns int `json:"held_runs"`
	}{Actor: client.Actor{Role: string(c.caller.Role), ID: c.caller.ID}}
	return s.read(c, func(tx *store.Tx) (_ any, err error) {
		if answer.HeldRuns, err = disputes.CountHeld(tx); err == nil && c.caller.Role != model.AdminRole {
			answer.Name, err = accounts.ModeratorName(tx, answer.ID)
		}
		return answer, err
	})
}

type wiredCase struct {
	Player       client.PlayerRef `json:"player"`
	OpenDisputes int              `json:"open_disputes"`
	Dispute      client.Dispute   `json:"dispute"`
}

func (s *server) cases(c *call) error {
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := disputes.Cases(tx, c.caller, page)
		cases := xslices.Map(found.Items, func(one disputes.Case) wiredCase {
			return wiredCase{wirePlayerRef(one.Best.Run.Player), one.Open, wireDispute(one.Best)}
		})
		return map[string]any{"cases": cases, "next_cursor": client.Cursor(found.Next)}, err
	})
}
