package web

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/snakeproof/snakeproof/client"
)

// tab is one link in a row of alternatives.
type tab struct {
	Label   string
	Path    string
	Current bool
}

func isCurrent(t tab) bool { return t.Current }

// ModeTabs has the first few open modes and the one in view. It leads to the list of all if there are others.
func (d leaderboardData) ModeTabs() (tabs []tab) {
	for _, m := range d.modes[:min(len(d.modes), modesInTabs)] {
		if m.Open {
			tabs = append(tabs, tab{m.Title, d.Filter.on(m.Name).Path(), m.Name == d.Mode.Name})
		}
	}
	others := len(tabs) < len(d.modes)
	if !slices.ContainsFunc(tabs, isCurrent) {
		tabs = append(tabs, tab{d.Mode.Title, d.Filter.Path(), true})
	}
	if others {
		tabs = append(tabs, tab{"All modes", "/modes", false})
	}
	return tabs
}

// SeasonTabs has the current season, the one in view, and their neighbours.
func (d leaderboardData) SeasonTabs() []tab {
	tabs := []tab{{"This season", d.Filter.With("season", ""), !d.IsPast()}}
	for n := min(d.Season+1, d.Mode.Season-1); n >= max(d.Season-1, 1); n-- {
		tabs = append(tabs, tab{fmt.Sprint("Season ", n), d.Filter.With("season", strconv.Itoa(n)), n == d.Season})
	}
	return tabs
}

// PeriodTabs has one more tab for a day, week or game that the usual ones do not cover.
func (d leaderboardData) PeriodTabs() []tab {
	f := d.Filter
	isWhole := cmp.Or(f.Period, "all") == "all" && f.Game == 0 && f.Daily == "" && !f.Records
	tabs := []tab{
		{d.wholePeriod(), f.With("period", ""), isWhole},
		{"This week", f.With("period", "this-week"), f.Period == "this-week"},
		{"Today", f.With("period", "today"), f.Period == "today"},
		{"Daily challenge", f.With("daily", "today"), f.Daily == "today"},
	}
	if d.IsPast() {
		tabs = tabs[:1]
	}
	switch {
	case slices.ContainsFunc(tabs, isCurrent):
		return tabs
	case f.Records:
		return append(tabs, tab{"Former records", f.Path(), true})
	case f.Daily != "":
		return append(tabs, tab{"Challenge of " + f.Daily, f.Path(), true})
	case f.Game != 0:
		return append(tabs, tab{fmt.Sprint("Game #", f.Game), f.Path(), true})
	default:
		return append(tabs, tab{f.Period, f.Path(), true})
	}
}

func (d leaderboardData) DivisionTabs() []tab {
	return []tab{
		{"Humans", d.Filter.With("division", ""), d.Division != client.Bot},
		{"Bots", d.Filter.With("division", string(client.Bot)), d.Division == client.Bot},
	}
}

func (d leaderboardData) TierTabs() []tab {
	f := d.Filter
	return []tab{
		{"All runs", f.With("live", ""), !f.Live && !f.Refereed},
		{"Live", f.With("live", "true"), f.Live && !f.Refereed},
		{"Refereed", f.With("refereed", "true"), f.Refereed},
	}
}

func (d leaderboardData) AudienceTabs() []tab {
	f := d.Filter
	tabs := []tab{
		{"Everyone", f.With("friends", ""), !f.Friends && f.Players == nil},
		{"Friends", f.With("friends", "true"), f.Friends},
	}
	if !f.Friends && f.Players != nil {
		tabs = append(tabs, tab{"Chosen players", f.Path(), true})
	}
	return tabs
}
