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
	// EndsNow, in place of EndsAt, ends a competition early.
	EndsNow         bool
	Clock           replay.Clock
	Division        model.Division
	Require         model.Requirement
	Shared, Private bool
	// Games, if it is not nil, chooses the shared deals.
	Games []uint32

	Rounds, Attempts, GraceSeconds *int
}

// Create stores a competition.
func Create(tx *store.Tx, d Draft) (*model.Competition, error) {
	now := tx.Now()
	c, err := d.competition(&model.Competition{ID: model.NewID(), CreatedAt: now}, now)
	if err != nil {
		return nil, err
	}
	err = tx.Row(`INSERT INTO competitions (`+columns+`) VALUES (`+values+`) RETURNING seq`, row(c, d.Games)...).
		Scan(&c.Seq)
	journal.Public.Append(tx, rulesEvent(tx, event.CompetitionCreated, c))
	return c, err
}

const (
	columns = `id, name, mode, clock, division, admits_people, invite, rounds, games, attempts, require,
		starts_at, ends_at, closes_at, created_at`
	values = `$1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15`
)

// row returns the values of [columns]. It draws the shared deals that games lacks.
func row(c *model.Competition, games []uint32) []any {
	var shared []uint32
	for round := 0; c.Shared && round < c.Rounds; round++ {
		shared = append(shared, tickets.NewGame())
	}
	copy(shared, games)
	return []any{
		c.ID, c.Name, c.Mode.Name, string(c.Clock), string(c.Division), c.AdmitsPeople, c.Invite, c.Rounds, shared,
		c.Attempts, string(c.Require), c.StartsAt, c.EndsAt, c.ClosesAt, c.CreatedAt,
	}
}

func rulesOf(c *model.Competition) event.Rules {
	return event.Rules{
		Mode: c.Mode.Name, Board: c.Mode.Board, Clock: c.Clock, Division: string(c.Division),
		AdmitsPeople: c.AdmitsPeople, Private: c.Private(),
		Rounds: c.Rounds, Deals: c.Deals(), Attempts: c.Attempts, Require: string(c.Require),
		StartsAt: asStored(c.StartsAt), EndsAt: asStored(c.EndsAt), GraceSeconds: int(c.Grace().Seconds()),
	}
}

func rulesEvent(tx *store.Tx, kind event.Type, c *model.Competition) event.Event {
	return event.Event{Type: kind, At: tx.Now(), CompetitionID: c.ID, Rules: new(rulesOf(c))}
}

// competition returns what the draft makes of a competition, which for a new one has only its id and its time.
// It fills in the defaults, and refuses rules that cannot work.
func (d Draft) competition(was *model.Competition, now time.Time) (*model.Competition, error) {
	var (
		c     = *was
		grace int
		errs  [4]error
	)
	c.Rounds, errs[0] = within("rounds", d.Rounds, min(max(1, len(d.Games)), maxRounds), 1, maxRounds)
	c.Attempts, errs[1] = within("attempts", d.Attempts, 0, 1, maxAttempts)
	grace, errs[2] = within("grace_seconds", d.GraceSeconds, defaultGraceSeconds, 0, maxGraceSeconds)
	c.Clock, errs[3] = d.Mode.Clock(d.Clock)
	c.Name, c.Mode, c.Division = strings.TrimSpace(d.Name), d.Mode, cmp.Or(d.Division, model.Human)
	c.Shared = d.Shared || d.Games != nil
	if !c.Begun && c.FinalAt == nil {
		c.AdmitsPeople = c.Division == model.Bot
	}
	if c.Invite = ""; d.Private {
		c.Invite = cmp.Or(was.Invite, model.NewID())
	}
	c.StartsAt, c.EndsAt = asStored(cmp.Or(d.StartsAt, now)), asStored(d.EndsAt)
	if d.EndsNow {
		c.EndsAt = asStored(now)
		c.StartsAt = earlier(c.StartsAt, c.EndsAt)
	}
	c.ClosesAt = c.EndsAt.Add(time.Duration(grace) * time.Second)
	// A program has nothing to hide from a referee, and a shared deal cannot be refereed.
	if c.Require = cmp.Or(d.Require, model.RequireLive); d.Require == "" && c.Division == model.Human && !c.Shared {
		c.Require = model.RequireRefereed
	}
	nameErr := model.CheckLine("name", c.Name, maxNameLength)
	if err := cmp.Or(nameErr, cmp.Or(errs[:]...), c.Division.Check()); err != nil {
		return nil, err
	}
	return &c, d.check(&c, was, now)
}

var requirements = []model.Requirement{model.RequireVerified, model.RequireLive, model.RequireRefereed}

func (d Draft) check(c, was *model.Competition, now time.Time) error {
	refuse := func(format string, args ...any) error { return model.Refuse(model.InvalidParameter, format, args...) }
	keepsEnd := was.Seq != 0 && (d.EndsNow || c.EndsAt.Equal(was.EndsAt))
	switch {
	case c.Mode.Name != was.Mode.Name && !c.Mode.Open:
		return c.Mode.CheckOpen()
	case !slices.Contains(requirements, c.Require):
		return refuse("require must be verified, live or refereed")
	case c.Require == model.RequireRefereed && c.Shared:
		return refuse("require cannot be refereed with shared deals, whose numbers can be known beforehand: " +
			"use fresh deals, or require live")
	case d.Games != nil && len(d.Games) != c.Rounds:
		return refuse("deals has %d game numbers: give one for each of the %d rounds", len(d.Games), c.Rounds)
	case c.Rounds > leaderboards.MaxRounds(&c.Mode):
		return refuse("rounds can be at most %d in %s", leaderboards.MaxRounds(&c.Mode), c.Mode.Name)
	case c.EndsAt.IsZero():
		return refuse("ends_at is missing: give a time such as %s", now.Add(48*time.Hour).Format(time.RFC3339))
	case !keepsEnd && !c.EndsAt.After(now):
		return refuse("ends_at must be in the future; it is now %s", now.Format(time.RFC3339))
	case c.EndsAt.Before(c.StartsAt), !keepsEnd && c.EndsAt.Equal(c.StartsAt):
		return refuse("ends_at must be after starts_at")
	case c.StartsAt.Unix() < 0 || c.EndsAt.Year() > lastYear:
		return refuse("starts_at and ends_at must be in the years 1970 to %d", lastYear)
	}
	return nil
}

func earlier(a, b time.Time) time.Time { return slices.MinFunc([]time.Time{a, b}, time.Time.Compare) }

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
