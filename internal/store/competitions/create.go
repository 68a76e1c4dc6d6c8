package competitions

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/replay"
)

const (
	maxNameLength       = 100
	maxRounds           = 1000
	maxAttempts         = 1_000_000
	defaultGraceSeconds = 900
	maxGraceSeconds     = 30 * 24 * 60 * 60
	lastYear            = 9000
)

// Draft is what an organiser asks for. A zero field takes its default.
type Draft struct {
	Name             string
	Mode             model.Mode
	StartsAt, EndsAt time.Time
	Clock            replay.Clock
	Division         model.Division
	Require          model.Requirement
	Shared           bool
	// Games, if it is not nil, chooses the shared deals.
	Games []uint32

	Rounds, Attempts, GraceSeconds *int
}

// Create stores a competition.
func Create(tx *store.Tx, d Draft) (*model.Competition, error) {
	c, err := d.competition(tx.Now())
	if err != nil {
		return nil, err
	}
	games := d.Games
	for c.Shared && len(games) < c.Rounds {
		games = append(games, tickets.NewGame())
	}
	err = tx.Row(`
		INSERT INTO competitions (
			id, name, mode, clock, division, rounds, games, attempts, require, starts_at, ends_at, closes_at, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) RETURNING seq`,
		c.ID, c.Name, c.Mode.Name, string(c.Clock), string(c.Division), c.Rounds, games, c.Attempts, string(c.Require),
		c.StartsAt, c.EndsAt, c.ClosesAt, c.CreatedAt).Scan(&c.Seq)
	journal.Public.Append(tx, event.Event{
		Type: event.CompetitionCreated, At: c.CreatedAt, CompetitionID: c.ID,
		Rules: &event.Rules{
			Mode: c.Mode.Name, Board: c.Mode.Board, Clock: c.Clock, Division: string(c.Division),
			Rounds: c.Rounds, Deals: c.Deals(), Attempts: c.Attempts, Require: string(c.Require),
			StartsAt: c.StartsAt, EndsAt: c.EndsAt, GraceSeconds: int(c.Grace().Seconds()),
		},
	})
	return c, err
}

// competition fills in the defaults, and refuses rules that cannot work.
func (d Draft) competition(now time.Time) (*model.Competition, error) {
	rounds, roundsErr := within("rounds", d.Rounds, min(max(1, len(d.Games)), maxRounds), 1, maxRounds)
	attempts, attemptsErr := within("attempts", d.Attempts, 0, 1, maxAttempts)
	grace, graceErr := within("grace_seconds", d.GraceSeconds, defaultGraceSeconds, 0, maxGraceSeconds)
	clock, clockErr := d.Mode.Clock(d.Clock)
	c := &model.Competition{
		ID: model.NewID(), Name: strings.TrimSpace(d.Name), Mode: d.Mode,
		Clock: clock, Division: cmp.Or(d.Division, model.Human),
		Rounds: rounds, Shared: d.Shared || d.Games != nil, Attempts: attempts,
		StartsAt: asStored(cmp.Or(d.StartsAt, now)), EndsAt: asStored(d.EndsAt), CreatedAt: now,
	}
	c.ClosesAt = c.EndsAt.Add(time.Duration(grace) * time.Second)
	// A program has nothing to hide from a referee, and a shared deal cannot be refereed.
	if c.Require = cmp.Or(d.Require, model.RequireLive); d.Require == "" && c.Division == model.Human && !c.Shared {
		c.Require = model.RequireRefereed
	}
	nameErr := model.CheckLine("name", c.Name, maxNameLength)
	if err := cmp.Or(nameErr, roundsErr, attemptsErr, graceErr, clockErr, d.Mode.CheckOpen(), c.Division.Check()); err != nil {
		return nil, err
	}
	refuse := func(format string, args ...any) (*model.Competition, error) {
		return nil, model.Refuse(model.InvalidParameter, format, args...)
	}
	switch {
	case !slices.Contains([]model.Requirement{model.RequireVerified, model.RequireLive, model.RequireRefereed}, c.Require):
		return refuse("require must be verified, live or refereed")
	case c.Require == model.RequireRefereed && c.Shared:
		return refuse("require cannot be refereed with shared deals, whose numbers can be known beforehand: " +
			"use fresh deals, or require live")
	case d.Games != nil && len(d.Games) != rounds:
		return refuse("deals has %d game numbers: give one for each of the %d rounds", len(d.Games), rounds)
	case rounds > leaderboards.MaxRounds(&c.Mode):
		return refuse("rounds can be at most %d in %s", leaderboards.MaxRounds(&c.Mode), c.Mode.Name)
	case d.EndsAt.IsZero():
		return refuse("ends_at is missing: give a time such as %s", now.Add(48*time.Hour).Format(time.RFC3339))
	case !c.EndsAt.After(now):
		return refuse("ends_at must be in the future; it is now %s", now.Format(time.RFC3339))
	case !c.EndsAt.After(c.StartsAt):
		return refuse("ends_at must be after starts_at")
	case c.StartsAt.Unix() < 0 || c.EndsAt.Year() > lastYear:
		return refuse("starts_at and ends_at must be in the years 1970 to %d", lastYear)
	}
	return c, nil
}

func asStored(t time.Time) time.Time { return t.UTC().Truncate(time.Microsecond) }

func within(field string, given *int, fallback, least, most int) (int, error) {
	if given == nil {
		return fallback, nil
	}
	if *given < least || *given > most {
		return 0, model.Refuse(model.InvalidParameter,
			"%s must be a whole number from %d to %d, or be left out", field, least, most)
	}
	return *given, nil
}
