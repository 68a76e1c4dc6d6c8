package httpapi

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/internal/store"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
	"github.com/snakeproof/snakeproof/replay"
)

// decodeDraft reads the request for a new competition.
func decodeDraft(tx *store.Tx, c *call) (competitions.Draft, error) {
	var fields struct {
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
	}
	if err := c.decode(&fields); err != nil {
		return competitions.Draft{}, err
	}
	mode, err := modeNamedBy(tx, fields.Mode, fields.Board)
	if err != nil {
		return competitions.Draft{}, err
	}
	startsAt, startErr := parseTime("starts_at", fields.StartsAt)
	endsAt, endErr := parseTime("ends_at", fields.EndsAt)
	shared, games, dealsErr := parseDeals(fields.Deals)
	return competitions.Draft{
		Name: fields.Name, Mode: *mode, StartsAt: startsAt, EndsAt: endsAt,
		Clock: fields.Clock, Division: fields.Division, Require: fields.Require, Shared: shared, Games: games,
		Rounds: (*int)(fields.Rounds), Attempts: (*int)(fields.Attempts), GraceSeconds: (*int)(fields.GraceSeconds),
	}, cmp.Or(startErr, endErr, dealsErr)
}

// parseTime returns the zero time for no text.
func parseTime(field, text string) (time.Time, error) {
	t, err := time.Parse(time.RFC3339, text)
	if err != nil && text != "" {
		return t, model.Refuse(model.InvalidParameter, "%s must be a time with its zone, such as 2026-12-25T18:00:00Z", field)
	}
	return t, nil
}

func parseDeals(raw json.RawMessage) (shared bool, games []uint32, err error) {
	var (
		kind    string
		numbers []whole
	)
	switch {
	case raw == nil:
		return false, nil, nil
	case json.Unmarshal(raw, &kind) == nil && slices.Contains([]string{"", "fresh", "shared"}, kind):
		return kind == "shared", nil, nil
	case json.Unmarshal(raw, &numbers) == nil && len(numbers) > 0 && slices.Min(numbers) > 0:
		return true, xslices.Map(numbers, func(game whole) uint32 { return uint32(game) }), nil
	}
	return false, nil, model.Refuse(model.InvalidParameter,
		"deals must be fresh, shared, or a list with a game number from 1 to %d for each round", uint32(math.MaxUint32))
}
