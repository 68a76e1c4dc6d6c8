package httpapi

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/service/intake"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/modes"
	"github.com/snakeproof/snakeproof/internal/store/rejections"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
	"github.com/snakeproof/snakeproof/replay"
)

const daysOfActivity = 30

func (s *server) rejectionRoutes() []route {
	return []route{
		{http.MethodGet, "/v1/activity", moderators, limits.Read, s.activity, nil},
		{http.MethodGet, "/v1/runs", moderators, limits.Read, s.allRuns,
			paged("status", "client", "mode", "likely_cause", "rejection")},
		{http.MethodPost, "/v1/runs/{id}/accept", moderators, limits.Analysis, s.acceptRun, nil},
		{http.MethodGet, "/v1/rejections", moderators, limits.Read, s.rejections, paged()},
		{http.MethodPost, "/v1/rejections/{id}/accept", moderators, limits.Write, s.acceptRejections, nil},
	}
}

func (s *server) activity(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		days, err := runs.Activity(tx, daysOfActivity)
		return map[string]any{"days": xslices.Map(days, func(d runs.Day) client.Day { return client.Day(d) })}, err
	})
}

func (s *server) allRuns(c *call) error {
	given := func(name string) *string {
		if !c.query.Has(name) {
			return nil
		}
		return new(c.query.Get(name))
	}
	group, err := c.query.number("rejection", 1, 1<<62)
	filter := runs.Filter{
		Status: given("status"), Client: given("client"), Mode: given("mode"), LikelyCause: given("likely_cause"),
		Group: store.OrNull(int64(group)),
	}
	statuses := []model.Status{"", model.Verified, model.Rejected, model.Held, model.Disqualified}
	switch err := cmp.Or(err, model.CheckClient(c.query.Get("client"))); {
	case err != nil:
		return err
	case !slices.Contains(statuses, model.Status(c.query.Get("status"))):
		return model.Refuse(model.InvalidParameter, "status must be verified, rejected, held or disqualified")
	case model.CheckClient(c.query.Get("likely_cause")) != nil:
		return model.Refuse(model.InvalidParameter, "likely_cause must be one that GET /v1/rejections lists")
	}
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		if filter.Mode != nil {
			if _, err := modes.Named(tx, *filter.Mode, model.InvalidParameter); err != nil {
				return nil, err
			}
		}
		found, err := runs.Matching(tx, c.caller, filter, page)
		return client.RunPage{Runs: xslices.Map(found.Items, wireRun), NextCursor: client.Cursor(found.Next)}, err
	})
}

func (s *server) rejections(c *call) error {
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := rejections.Groups(tx, page)
		groups := xslices.Map(found.Items, func(g rejections.Group) client.Rejection { return client.Rejection(g) })
		return client.RejectionPage{Rejections: groups, NextCursor: client.Cursor(found.Next)}, err
	})
}

// reason reads a body that has only that.
func (c *call) reason() (string, error) {
	var fields struct {
		Reason string `json:"reason"`
	}
	if err := c.decode(&fields); err != nil {
		return "", err
	}
	return fields.Reason, model.CheckReason(fields.Reason)
}

func (s *server) acceptRun(c *call) error {
	reason, err := c.reason()
	if err != nil {
		return err
	}
	var result intake.Result
	err = s.analyse(c, func(attempt *model.Run, r replay.Replay) (err error) {
		result, err = s.Intake.Accept(c.context(), attempt, r, c.caller, reason)
		return err
	})
	if err != nil {
		return err
	}
	return s.sendSubmission(c, result, nil)
}

func (s *server) acceptRejections(c *call) error {
	reason, err := c.reason()
	if err != nil {
		return err
	}
	id, _ := strconv.ParseInt(c.subject(), 10, 64) // Anything but a number gives an id that no group has.
	return s.write(c, func(tx *store.Tx) (none service.Outcome, err error) {
		rejections.OrderAcceptance(tx, id, c.caller, reason)
		group, err := rejections.ByID(tx, id)
		if err != nil {
			return none, err
		} else if group.Code != string(replay.ClaimMismatch) {
			return none, intake.ErrNotAcceptable
		}
		mode, err := modes.Named(tx, group.Mode, model.NotFound)
		if err != nil {
			return none, err
		}
		return service.Outcome{Status: http.StatusAccepted, Body: client.Rejection(group)}, mode.CheckOpen()
	})
}
