package httpapi

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
	"github.com/snakeproof/snakeproof/replay"
)

// decodeDraft lays a request's fields over a draft, which is empty for a new competition.
func decodeDraft(tx *store.Tx, c *call, d *competitions.Draft) error {
	fields := struct {
		Name         string            `json:"name"`
		Mode         string            `json:"mode"`
		Board        string            `json:"board"`
		StartsAt     string            `json:"starts_at"`
		EndsAt       string            `json:"ends_at"`
		Clock        replay.Clock      `json:"clock"`
		Division     model.Division    `json:"division"`
		Rounds       *whole            `json:"rounds"`
		Deals        json.RawMessage   `json:"deals"`
		Attempts     *whole            `json:"attempts"`
		Require      model.Requirement `json:"require"`
		GraceSeconds *whole            `json:"grace_seconds"`
		Private      bool              `json:"private"`
	}{Name: d.Name, Attempts: (*whole)(d.Attempts), Private: d.Private}
	if err := c.decode(&fields); err != nil {
		return err
	}
	if fields.Mode != "" || fields.Board != "" || d.Mode.Name == "" {
		mode, err := modeNamedBy(tx, fields.Mode, fields.Board)
		if err != nil {
			return err
		}
		if d.Mode = *mode; mode.Rules.TickMS != 0 {
			d.Clock = ""
		}
	}
	var startErr, endErr, dealsErr error
	if fields.Deals != nil {
		if d.Shared, d.Games, dealsErr = parseDeals(fields.Deals); d.Games != nil {
			d.Rounds = nil
		}
	}
	d.StartsAt, startErr = parseTime("starts_at", fields.StartsAt, d.StartsAt)
	if d.EndsNow = fields.EndsAt == "now"; !d.EndsNow {
		d.EndsAt, endErr = parseTime("ends_at", fields.EndsAt, d.EndsAt)
	}
	d.Name, d.Attempts, d.Private = fields.Name, (*int)(fields.Attempts), fields.Private
	d.Clock, d.Division = cmp.Or(fields.Clock, d.Clock), cmp.Or(fields.Division, d.Division)
	d.Require, d.Rounds = cmp.Or(fields.Require, d.Require), cmp.Or((*int)(fields.Rounds), d.Rounds)
	d.GraceSeconds = cmp.Or((*int)(fields.GraceSeconds), d.GraceSeconds)
	return cmp.Or(startErr, endErr, dealsErr)
}

func parseTime(field, text string, fallback time.Time) (time.Time, error) {
	if text == "" {
		return fallback, nil
	}
	t, err := time.Parse(time.RFC3339, text)
	if err != nil {
		err = model.Refuse(model.InvalidParameter,
			"%s must be a time with its zone, such as 2026-12-25T18:00:00Z", field)
	}
	return t, err
}

func parseDeals(raw json.RawMessage) (shared bool, games []uint32, err error) {
	var (
		kind    string
		numbers []whole
	)
	switch {
	case json.Unmarshal(raw, &kind) == nil && slices.Contains([]string{"", "fresh", "shared"}, kind):
		return kind == "shared", nil, nil
	case json.Unmarshal(raw, &numbers) == nil && len(numbers) > 0 && slices.Min(numbers) > 0:
		return true, xslices.Map(numbers, func(game whole) uint32 { return uint32(game) }), nil
	}
	return false, nil, model.Refuse(model.InvalidParameter,
		"deals must be fresh, shared, or a list with a game number from 1 to %d for each round", uint32(math.MaxUint32))
}
