package httpapi

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/store/modes"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
	"github.com/snakeproof/snakeproof/replay"
)

func (s *server) modeRoutes() []route {
	return []route{
		{http.MethodGet, "/v1/boards", anyone, limits.Read, s.boards, []string{"day"}},
		{http.MethodGet, "/v1/modes", anyone, limits.Read, s.modes, []string{"names", "limit"}},
		{http.MethodPost, "/v1/modes", admin, limits.Write, s.createMode, nil},
		{http.MethodGet, "/v1/modes/{name}", anyone, limits.Read, s.mode, []string{"day"}},
		{http.MethodPatch, "/v1/modes/{name}", admin, limits.Write, s.changeMode, nil},
		{http.MethodPost, "/v1/modes/{name}/seasons", admin, limits.Write, s.startSeason, nil},
	}
}

// allModes puts the operator's boards first, in the operator's order.
func (s *server) allModes(tx *store.Tx) (modes.Some, error) {
	all, err := modes.All(tx)
	place := func(m model.Mode) int {
		if i := slices.Index(s.Config.Boards, m.Board); i >= 0 && m.IsBoard() {
			return i
		}
		return len(s.Config.Boards)
	}
	slices.SortStableFunc(all, func(a, b model.Mode) int { return place(a) - place(b) })
	return all, err
}

func (s *server) boards(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		day, dayErr := c.dayOfDeal(tx.Now())
		all, err := s.allModes(tx)
		boards := []client.RankedBoard{}
		for _, m := range all {
			if m.Open && m.IsBoard() {
				boards = append(boards, client.RankedBoard{
					Board: m.Board, MaxScore: m.Board.MaxScore(), DailyGame: s.Dealer.DailyGame(m.Name, day),
				})
			}
		}
		return map[string]any{"boards": boards}, cmp.Or(dayErr, err)
	})
}

func (s *server) modes(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		page, pageErr := c.query.page()
		all, err := s.allModes(tx)
		if names := c.query.list("names"); names != nil {
			slices.Sort(names)
			all = slices.DeleteFunc(all, func(m model.Mode) bool {
				_, named := slices.BinarySearch(names, m.Name)
				return !named
			})
		}
		if page.Limit > 0 {
			open := slices.DeleteFunc(slices.Clone(all), func(m model.Mode) bool { return !m.Open })
			all = slices.Concat(open, slices.DeleteFunc(all, func(m model.Mode) bool { return m.Open }))
			all = all[:min(page.Limit, len(all))]
		}
		now := tx.Now()
		wired := xslices.Map(all, func(m model.Mode) client.Mode { return s.wireMode(&m, now) })
		return map[string]any{"modes": wired}, cmp.Or(pageErr, err)
	})
}

func (s *server) mode(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		m, err := modes.Named(tx, c.request.PathValue("name"), model.NotFound)
		if err != nil {
			return nil, err
		}
		day, err := c.dayOfDeal(tx.Now())
		return s.wireMode(m, day), err
	})
}

func (c *call) dayOfDeal(now time.Time) (time.Time, error) {
	day, err := leaderboards.ParseDay(cmp.Or(c.query.Get("day"), "today"), now)
	switch {
	case err != nil:
		return day, model.Refuse(model.InvalidParameter, "day %v", err)
	case day.After(now):
		return day, model.Refuse(model.InvalidParameter, "day is in the future: a deal is secret until its UTC day begins")
	}
	return day, nil
}

func (s *server) createMode(c *call) error {
	var fields struct {
		Name  string          `json:"name"`
		Title string          `json:"title"`
		Board string          `json:"board"`
		Rules json.RawMessage `json:"rules"`
	}
	if err := c.decode(&fields); err != nil {
		return err
	}
	m := model.Mode{Name: fields.Name, Title: fields.Title}
	var err error
	if m.Board, err = engine.ParseBoard(fields.Board); err == nil && fields.Rules != nil {
		m.Rules, err = replay.ParseRules(fields.Rules, m.Board)
	}
	if err != nil {
		return model.Refuse(model.InvalidParameter, "%s", strings.TrimPrefix(err.Error(), "invalid_field: "))
	}
	return s.writeMode(c, http.StatusCreated, func(tx *store.Tx) (*model.Mode, error) { return modes.Create(tx, m) })
}

func (s *server) changeMode(c *call) error {
	var change client.ModeChange
	if err := c.decode(&change); err != nil {
		return err
	}
	return s.writeMode(c, http.StatusOK, func(tx *store.Tx) (*model.Mode, error) {
		return modes.Change(tx, c.request.PathValue("name"), change.Title, change.Open)
	})
}

func (s *server) startSeason(c *call) error {
	var fields struct {
		Season whole `json:"season"`
	}
	if err := c.decodeOptional(&fields); err != nil {
		return err
	}
	return s.writeMode(c, http.StatusCreated, func(tx *store.Tx) (*model.Mode, error) {
		return modes.StartSeason(tx, c.request.PathValue("name"), int(fields.Season))
	})
}

func (s *server) writeMode(c *call, status int, write func(*store.Tx) (*model.Mode, error)) error {
	return s.write(c, func(tx *store.Tx) (o service.Outcome, err error) {
		m, err := write(tx)
		if err != nil {
			return o, err
		}
		if o.Status, o.Body = status, s.wireMode(m, tx.Now()); status == http.StatusCreated {
			o.Location = "/v1/modes/" + m.Name
		}
		return o, nil
	})
}

func (s *server) wireMode(m *model.Mode, day time.Time) client.Mode {
	flagsOff := evidence.FlagsOff(m.Board, m.Rules)
	return client.Mode{
		ModeRequest: client.ModeRequest{Name: m.Name, Title: m.Title, Board: m.Board, Rules: m.Rules},
		Season:      m.Season.Number, Open: m.Open, MaxScore: m.Rules.MaxScore(m.Board),
		DailyGame: s.Dealer.DailyGame(m.Name, day),
		FlagsOff:  xslices.Map(flagsOff, func(f evidence.Off) client.FlagOff { return client.FlagOff(f) }),
	}
}

// modeNamedBy reads a request's fields "mode" and "board", of which it must have one. A board may be spelt as in a
// replay.
func modeNamedBy(tx *store.Tx, name, board string) (*model.Mode, error) {
	size, err := engine.ParseBoard(board)
	if err != nil && (name == "" || board != "") {
		return nil, model.Refuse(model.InvalidParameter,
			`give mode, or a board such as "12x12": GET /v1/modes lists the modes and their boards`)
	}
	m, err := modes.Named(tx, cmp.Or(name, size.String()), model.BoardNotRanked)
	if err == nil && board != "" && size != m.Board {
		return nil, model.Refuse(model.InvalidParameter, "the mode %s is played on %v: leave out board", m.Name, m.Board)
	}
	return m, err
}
