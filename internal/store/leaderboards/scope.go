package leaderboards

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"time"
)

// Scope says which runs a leaderboard counts: a digit for the kind, then ten for the date, week, game or competition.
type Scope int64

const kindUnit Scope = 1e10

// AllTime counts every run.
const AllTime Scope = 0

const (
	dayKind Scope = (iota + 1) * kindUnit
	weekKind
	gameKind
	dailyKind
	competitionKind
)

// Day counts the runs accepted on t's UTC day.
func Day(t time.Time) Scope { return dayKind + dateDigits(t) }

// Week counts the runs accepted in the ISO week of t's UTC day.
func Week(t time.Time) Scope {
	year, week := t.UTC().ISOWeek()
	return weekKind + Scope(year*100+week)
}

// Game counts the runs on one game number.
func Game(number uint32) Scope { return gameKind + Scope(number) }

// Daily counts the runs on the deal of t's UTC day that were accepted on that day.
func Daily(t time.Time) Scope { return dailyKind + dateDigits(t) }

func dateDigits(t time.Time) Scope {
	year, month, day := t.UTC().Date()
	return Scope(year*10000 + int(month)*100 + day)
}

func (w Scope) kind() Scope { return w - w%kindUnit }

// SameKind reports whether two scopes differ at most in their date, week or game.
func (w Scope) SameKind(other Scope) bool { return w.kind() == other.kind() }

func (w Scope) parameter() string {
	switch w.kind() {
	case gameKind:
		return "game"
	case dailyKind:
		return "daily"
	case competitionKind:
		return "competition"
	default:
		return "period"
	}
}

// String writes a scope as the API's parameters do.
func (w Scope) String() string {
	digits := int64(w % kindUnit)
	switch w.kind() {
	case dayKind, dailyKind:
		return fmt.Sprintf("%04d-%02d-%02d", digits/10000, digits/100%100, digits%100)
	case weekKind:
		return fmt.Sprintf("%04d-W%02d", digits/100, digits%100)
	case gameKind, competitionKind:
		return strconv.FormatInt(digits, 10)
	default:
		return "all"
	}
}

// ParseDay reads "today" or a date, and returns the start of that UTC day.
func ParseDay(text string, now time.Time) (time.Time, error) {
	if text == "today" {
		return now.UTC().Truncate(24 * time.Hour), nil
	}
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return time.Time{}, errors.New("must be today or a UTC day such as 2026-12-25")
	}
	return day, nil
}

var isoWeek = regexp.MustCompile(`^(\d{4})-W(\d\d)$`)

// ParsePeriod reads "all", "today", "this-week", a UTC day or an ISO week.
func ParsePeriod(text string, now time.Time) (Scope, error) {
	switch text {
	case "all":
		return AllTime, nil
	case "this-week":
		return Week(now), nil
	}
	if day, err := ParseDay(text, now); err == nil {
		return Day(day), nil
	}
	parts := isoWeek.FindStringSubmatch(text)
	if parts == nil {
		return 0, errors.New("must be all, today, this-week, a UTC day such as 2026-12-25 or an ISO week such as 2026-W52")
	}
	year, _ := strconv.Atoi(parts[1])
	week, _ := strconv.Atoi(parts[2])
	// 28 December is always in its year's last week.
	_, lastWeek := time.Date(year, time.December, 28, 0, 0, 0, 0, time.UTC).ISOWeek()
	if week < 1 || week > lastWeek {
		return 0, fmt.Errorf("must be a week that exists: %04d has W01 to W%d", year, lastWeek)
	}
	return weekKind + Scope(year*100+week), nil
}
